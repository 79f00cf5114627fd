package sequence

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"testing"
)

func describe(r Rule) string { return fmt.Sprint(r.If, r.Then, r.Class, r.Count, r.IfCount) }

// leftSide keeps the items of y whose bits are set, and drops or stars the others.
func leftSide(y []int32, bits int, kind RuleKind) (x []int32, prefix bool) {
	prefix = kind != Label
	dropped := false
	for _, element := range split(y) {
		var kept, stars []int32
		for _, item := range element {
			if bits&1 == 1 {
				kept = append(kept, item)
			} else if kind == Label {
				stars = append(stars, Any)
			}
			bits >>= 1
		}
		prefix, dropped = prefix && (!dropped || kept == nil), dropped || len(kept) < len(element)
		for i, item := range append(kept, stars...) {
			x = extend(x, item, i > 0)
		}
	}
	return x, prefix
}

// rules lists the rules that are at least two-thirds confident.
func (p *problem) rules(kind RuleKind, classes []int32) map[string]bool {
	all, want := p.frequent(), map[string]bool{}
	for i := range all.Len() {
		y, rules := all.Items(i), map[string]Rule{}
		for bits := 1; kind != Class && bits < 1<<length(y)-1; bits++ {
			x, prefix := leftSide(y, bits, kind)
			if _, seen := rules[key(x)]; prefix || !seen {
				rules[key(x)] = Rule{If: x, Then: y, Class: -1, Count: all.Count(i), IfCount: len(p.holding(x, map[bool]Gaps{true: p.Gaps}[prefix]))}
			}
		}
		for class := int32(0); kind == Class && class < 2; class++ {
			tally := map[int32]int{}
			for _, s := range p.holding(y, p.Gaps) {
				tally[classes[s]]++
			}
			rules[fmt.Sprint(class)] = Rule{If: y, Class: class, Count: tally[class], IfCount: tally[0] + tally[1]}
		}
		for _, r := range rules {
			if r.Count >= p.MinCount && 3*r.Count >= 2*r.IfCount {
				want[describe(r)] = true
			}
		}
	}
	return want
}

func TestRulesAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(200) {
		p := randomProblem(seed)
		p.Algorithm = algorithms()[seed%3]
		classes := []int32{0, 0, 1, -1, 1, 0}[:len(p.Sequences)]
		for _, kind := range []RuleKind{Sequential, Label, Class} {
			rules, report, err := Rules(t.Context(), NewDatabase(p.Input), RuleOptions{p.Options, kind, big.NewRat(2, 3), classes, -1, 0})
			check(t, err)
			got, want := map[string]bool{}, p.rules(kind, classes)
			for i, r := range rules {
				if got[describe(r)] = true; i > 0 && r.Confidence() > rules[i-1].Confidence() {
					t.Fatalf("seed %d: rule %d is out of order", seed, i)
				}
			}
			if !maps.Equal(got, want) || len(rules) != len(want) || report.Partial {
				t.Fatalf("seed %d, %s:\ngot  %v\nwant %v", seed, kind, got, want)
			}
		}
	}
}

// The examples are Akcayol's.
func TestPublishedRules(t *testing.T) {
	for _, c := range []struct {
		kind RuleKind
		last string
		want Rule
	}{
		{Sequential, "1 3 4", Rule{parse("1 7"), parse("1 3 78"), -1, 2, 3, 5, 0}},
		{Label, "1 3 4", Rule{parse("1 * 7*"), parse("1 3 78"), -1, 2, 2, 5, 0}},
		{Class, "1 3 4 78", Rule{parse("1 78"), nil, 1, 2, 3, 5, 2}},
	} {
		d := database("1 3 5 789", "1 3 6 78", "16 7", "1 3 56", c.last)
		rules, _, err := Rules(t.Context(), d, RuleOptions{Options{MinCount: 2}, c.kind, big.NewRat(3, 5), []int32{1, 1, 2, 2, 2}, 1, 1})
		check(t, err)
		if !slices.ContainsFunc(rules, func(r Rule) bool { return fmt.Sprint(r) == fmt.Sprint(c.want) }) {
			t.Errorf("%s: no %v in %v", c.kind, c.want, rules)
		}
	}
}

func TestChosenThresholds(t *testing.T) {
	d := NewDatabase(Input{Sequences: sessions(3000, 5, 200)})
	for gap := range 2 {
		o := Options{MinCount: 5, Gaps: Gaps{Elements: gap}}
		all, _, err := Collect(t.Context(), d, o)
		check(t, err)
		var longer []int
		for i := range all.Len() {
			if len(all.Items(i)) > 1 {
				longer = append(longer, all.Count(i))
			}
		}
		for wanted, want := range map[int]int{1: longer[0], 100: longer[99], 1e6: 5} {
			if got, err := ChooseCount(t.Context(), d, o, wanted, 5); got != want {
				t.Errorf("count for %d patterns: %d, %v; want %d", wanted, got, err, want)
			}
		}
		for n, want := range map[int]int{1: all.Count(0), 2: longer[0]} {
			if got, err := BestCount(t.Context(), d, o, n); got != want {
				t.Errorf("best count of %d items: %d, %v; want %d", n, got, err, want)
			}
		}
		chosen, err := ChooseRules(t.Context(), d, RuleOptions{Options: Options{Gaps: o.Gaps}})
		check(t, err)
		if rules, _, err := Rules(t.Context(), d, chosen); len(rules) < fewRules || len(rules) > manyRules || chosen.MinCount < leastEvidence {
			t.Errorf("%+v gives %d rules, %v", chosen, len(rules), err)
		}
	}
}
