package sequence

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"logatlas/parallel"
)

// maxRules bounds the patterns that rules are made from, and the left sides that are tried, unless the limit is higher.
const maxRules = 1 << 20

// Rules finds rules, by falling confidence and then count. Every count is exact, in a partial result too.
// A label rule keeps at least one item. Under Maximal, rules are made from maximal patterns only.
func Rules(ctx context.Context, d *Database, o RuleOptions) ([]Rule, Report, error) {
	r := &ruler{matcher: matcher{Database: d}, RuleOptions: o, room: max(maxRules, o.Limit)}
	r.Limit = r.room
	var err error
	switch o.Kind {
	case "", Sequential, Label:
		err = r.patternRules(ctx)
	case Class:
		err = r.classRules(ctx)
	default:
		err = fmt.Errorf("%w: %q", ErrRuleKind, o.Kind)
	}
	slices.SortFunc(r.rules, parallel.Until(ctx, stronger))
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, Report{}, err
	}
	if o.Limit > 0 && len(r.rules) > o.Limit {
		r.rules, r.report.Partial = slices.Clone(r.rules[:o.Limit]), true
	}
	r.report.Found = len(r.rules)
	return r.rules, r.report, nil
}

func stronger(a, b Rule) int {
	if c := cmp.Or(b.Count*a.IfCount-a.Count*b.IfCount, b.Count-a.Count, len(a.Then)-len(b.Then), len(a.If)-len(b.If)); c != 0 {
		return c
	}
	return cmp.Or(slices.Compare(a.Then, b.Then), slices.Compare(a.If, b.If), int(a.Class-b.Class))
}

// A ruler makes rules from patterns.
type ruler struct {
	matcher
	RuleOptions
	rules      []Rule
	report     Report
	room, size int // for more left sides, and of those tried

	patterns *Batch
	index    map[string]int32
	counted  map[countKey]int
	holders  []int32
}

type countKey struct {
	pattern string
	gaps    Gaps
}

// spent reports whether the search must stop.
func (r *ruler) spent(ctx context.Context) bool {
	if r.room < 0 || r.size > maxSize || r.work > maxWork {
		r.report.Partial = true
		return true
	}
	return ctx.Err() != nil
}

// mostIf is the highest count of a left side that is confident enough.
func (r *ruler) mostIf(count int) int {
	if r.MinConfidence == nil || r.MinConfidence.Sign() <= 0 {
		return r.Len()
	}
	most := big.NewInt(int64(count))
	most.Mul(most, r.MinConfidence.Denom()).Quo(most, r.MinConfidence.Num())
	if !most.IsInt64() {
		return r.Len()
	}
	return int(min(most.Int64(), int64(r.Len())))
}

func (r *ruler) patternRules(ctx context.Context) (err error) {
	if r.patterns, r.report, err = collect(ctx, r.Database, r.Options, nil); err != nil {
		return err
	}
	r.index, r.counted = indexOf(r.patterns), map[countKey]int{}
	for i := 0; i < r.patterns.Len() && !r.spent(ctx); i++ {
		rule := Rule{Then: r.patterns.Items(i), Class: -1, Count: r.patterns.Count(i), Sequences: r.Len()}
		switch {
		case r.Kind == Label:
			r.weaken(ctx, rule, Gaps{}, starred, nil)
		case r.Gaps.limited():
			r.weaken(ctx, rule, r.Gaps, prefixes, nil)
			r.weaken(ctx, rule, Gaps{}, parts, isPrefix)
		default:
			r.weaken(ctx, rule, Gaps{}, parts, nil)
		}
	}
	return nil
}

// weaken tries ever weaker left sides for a rule, until they are too common. It passes through those to skip.
func (r *ruler) weaken(ctx context.Context, rule Rule, g Gaps, weaker func([]int32) [][]int32, skip func(x, y []int32) bool) {
	most, seen := r.mostIf(rule.Count), map[string]bool{}
	for queue := [][]int32{rule.Then}; len(queue) > 0; queue = queue[1:] {
		for _, x := range weaker(queue[0]) {
			r.work += len(x)
			if seen[key(x)] {
				continue
			}
			if r.spent(ctx) {
				return
			}
			seen[key(x)] = true
			rule.If, rule.IfCount = x, r.count(x, g, most)
			if rule.IfCount > most {
				continue
			}
			queue, r.room, r.size = append(queue, x), r.room-1, r.size+len(x)
			if skip == nil || !skip(x, rule.Then) {
				r.rules = append(r.rules, rule)
			}
		}
	}
}

// count gives a pattern's count, or any number above most if it is. Since most never rises, it can remember both.
func (r *ruler) count(pattern []int32, g Gaps, most int) int {
	if i, ok := r.index[key(pattern)]; ok && (g == r.Gaps || r.patterns.Count(int(i)) > most) {
		return r.patterns.Count(int(i))
	}
	k := countKey{key(pattern), g}
	count, ok := r.counted[k]
	if !ok {
		r.holders = r.holding(r.holders[:0], pattern, g, most+1)
		count, r.size = len(r.holders), r.size+len(pattern)
		r.counted[k] = count
	}
	return count
}

func parts(pattern []int32) (all [][]int32) {
	var scratch []int32
	for part := range shorter(&scratch, pattern, false) {
		all = append(all, slices.Clone(part))
	}
	return all
}

// prefixes gives the patterns with one item less in the last element.
func prefixes(pattern []int32) (all [][]int32) {
	for i := len(pattern) - len(lastElement(pattern)); i < len(pattern) && len(pattern) > 1; i++ {
		all = append(all, without(nil, pattern, i))
	}
	return all
}

// isPrefix reports whether x is the first elements of y, the last of them perhaps in part.
func isPrefix(x, y []int32) bool {
	last := lastElement(x)
	start := len(x) - len(last)
	element, _ := cut(y[start:])
	return slices.Equal(x[:start], y[:start]) && !slices.ContainsFunc(last, func(item int32) bool { return !slices.Contains(element, item) })
}

// starred gives the patterns with one more item as Any, which stands last in its element.
func starred(pattern []int32) (all [][]int32) {
	for i, item := range pattern {
		if item >= 0 {
			element, _ := cut(pattern[i:])
			x := slices.Clone(pattern)
			copy(x[i:], element[1:])
			x[i+len(element)-1] = Any
			all = append(all, x)
		}
	}
	if len(all) == 1 {
		return nil
	}
	return all
}
