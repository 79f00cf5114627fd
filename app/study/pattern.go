package study

import (
	"encoding/json"
	"slices"
	"strings"

	"logatlas/app/text"
	"logatlas/mining/clean"
	"logatlas/mining/itemset"
	"logatlas/mining/sequence"
	"logatlas/mining/visit"
)

// A pattern is a set or a sequence of items by name, so that it means the same under any filter.
type pattern struct {
	Recipe
	Steps []string // "" parts the elements of a sequence
	Gaps  sequence.Gaps
}

const wildcard = "*"

// Holding is the condition for the users or sessions whose list holds some items, or under Ordered a sequence of them.
func (c *Corpus) Holding(items []int32, gaps sequence.Gaps) Condition {
	p := pattern{Recipe: c.Recipe, Gaps: gaps, Steps: make([]string, len(items))}
	for i, item := range items {
		if item >= 0 {
			p.Steps[i] = c.Names[item]
		} else if item == sequence.Any {
			p.Steps[i] = wildcard
		}
	}
	value, _ := json.Marshal(p)
	return HasPattern.Is(string(value))
}

func (c Condition) pattern() (p pattern, err error) {
	if json.Unmarshal([]byte(c.Value), &p) != nil || len(p.Steps) == 0 {
		return p, text.Error("error.field", c.Key())
	}
	return p, nil
}

func (s *Selection) compilePattern(c Condition) (test, error) {
	p, err := c.pattern()
	if err != nil {
		return test{}, err
	}
	whole := s.Whole(p.By)
	corpus := whole.Corpus(p.Recipe)
	users := map[int]bool{}
	var sessions []visit.Span
	for _, list := range corpus.holders(p) {
		who := corpus.owners[list]
		users[whole.Users[who.user].Number] = true
		sessions = append(sessions, whole.Sessions[who.session])
	}
	keep := test{user: func(u *User) bool { return users[u.Number] }}
	if p.By == BySession && !corpus.wholeUsers {
		lines := whole.linesOf(sessions...)
		keep.session = func(views []clean.Hit) bool { return lines[views[0].Line] }
	}
	return keep, nil
}

func (c *Corpus) holders(p pattern) []int32 {
	items := make([]int32, len(p.Steps))
	for i, step := range p.Steps {
		switch id := slices.Index(c.Names, step); {
		case step == "":
			items[i] = sequence.Break
		case id >= 0:
			items[i] = int32(id)
		case step == wildcard:
			items[i] = sequence.Any
		default:
			return nil
		}
	}
	if c.Ordered {
		return sequence.NewDatabase(c.Input()).Holding(items, p.Gaps)
	}
	return itemset.NewBaskets(c.Lists).Holding(items)
}

func (s *Selection) describePattern(c Condition) string {
	p, _ := c.pattern()
	var words strings.Builder
	for i, step := range p.Steps {
		switch {
		case step == "":
			words.WriteString(" → ")
			continue
		case i > 0 && p.Steps[i-1] != "":
			words.WriteString(" + ")
		}
		words.WriteString(s.Title(step))
	}
	return words.String()
}
