package sequence

import (
	"context"
	"maps"
	"slices"

	"logatlas/parallel"
)

// classRules mines each class alone, since a rule's support counts only the sequences that satisfy it.
func (r *ruler) classRules(ctx context.Context) error {
	if len(r.Classes) != r.Len() {
		return ErrNoClasses
	}
	if err := r.check(r.Database); err != nil { // even if no class is large enough to mine
		return err
	}
	members, known := map[int32][]int32{}, 0
	for s, class := range r.Classes {
		if class >= 0 {
			members[class], known = append(members[class], int32(s)), known+1
		}
	}
	for _, class := range slices.Sorted(maps.Keys(members)) {
		if r.OnlyClass >= 0 && class != r.OnlyClass || len(members[class]) < r.MinCount || r.spent(ctx) {
			continue
		}
		patterns, report, err := collect(ctx, r.Database, r.Options, members[class])
		if err != nil {
			return err
		}
		r.report.add(report)
		r.tryClass(ctx, patterns, Rule{Class: class, Sequences: known, ClassCount: len(members[class])})
	}
	return nil
}

// tryClass completes a rule with each of its class's patterns, a round of them side by side.
func (r *ruler) tryClass(ctx context.Context, patterns *Batch, blank Rule) {
	const round = 32
	for first := 0; first < patterns.Len() && !r.spent(ctx); first += round {
		rules, work := slices.Repeat([]Rule{blank}, min(round, patterns.Len()-first)), make([]int, round)
		_ = parallel.Tasks(ctx, len(rules), func(_ context.Context, i int) error { // if it is cancelled, so is the search
			rules[i].If, rules[i].Count = patterns.Items(first+i), patterns.Count(first+i)
			rules[i].IfCount, work[i] = r.countClassed(rules[i])
			return nil
		})
		for i, rule := range rules {
			r.room, r.size, r.work = r.room-1, r.size+len(rule.If), r.work+work[i]
			if rule.IfCount > 0 && rule.IfCount <= r.mostIf(rule.Count) && rule.Lift() > r.MinLift {
				rule.If = slices.Clone(rule.If)
				r.rules = append(r.rules, rule)
			}
		}
	}
}

// countClassed counts the sequences of any known class that hold a rule's left side, until they are too many.
func (r *ruler) countClassed(rule Rule) (count, work int) {
	m, unknown := matcher{Database: r.Database}, r.Len()-rule.Sequences
	for _, s := range m.holding(nil, rule.If, r.Gaps, r.mostIf(rule.Count)+unknown+1) {
		if r.Classes[s] >= 0 {
			count++
		}
	}
	return count, m.work
}

// add sums the levels of several searches.
func (r *Report) add(other Report) {
	r.Partial = r.Partial || other.Partial
	for i, level := range other.Levels {
		if i == len(r.Levels) {
			r.Levels = append(r.Levels, Level{Size: level.Size})
		}
		r.Levels[i].Candidates += level.Candidates
		r.Levels[i].Frequent += level.Frequent
	}
}
