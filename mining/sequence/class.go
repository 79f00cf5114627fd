package sequence

import (
	"context"
	"maps"
	"slices"
)

// classRules mines each class alone, since a rule's support counts only the sequences that satisfy it.
func (r *ruler) classRules(ctx context.Context) error {
	if len(r.Classes) != r.Len() {
		return ErrNoClasses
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
		for i := 0; i < patterns.Len() && !r.spent(ctx); i++ {
			r.tryClass(Rule{If: patterns.Items(i), Class: class, Count: patterns.Count(i), Sequences: known, ClassCount: len(members[class])})
		}
	}
	return r.check(r.Database)
}

func (r *ruler) tryClass(rule Rule) {
	most, unknown := r.mostIf(rule.Count), r.Len()-rule.Sequences
	r.holders = r.holding(r.holders[:0], rule.If, r.Gaps, most+unknown+1)
	for _, s := range r.holders {
		if r.Classes[s] >= 0 {
			rule.IfCount++
		}
	}
	r.room, r.size = r.room-1, r.size+len(rule.If)
	if rule.IfCount <= most && rule.Lift() > r.MinLift {
		rule.If = slices.Clone(rule.If)
		r.rules = append(r.rules, rule)
	}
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
