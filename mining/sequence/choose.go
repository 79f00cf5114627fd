package sequence

import (
	"context"
	"math/big"
	"slices"

	"logatlas/mining/batch"
)

// BestCount gives the count of the commonest pattern of 1 or 2 items, or 0 if there is none.
func BestCount(ctx context.Context, d *Database, o Options, length int) (int, error) {
	if err := o.check(d); err != nil {
		return 0, err
	}
	best := int(slices.Max(append(slices.Clip(d.itemCounts()), 0)))
	if length < 2 {
		return best, ctx.Err()
	}
	for count := best / 2; ; count /= 4 {
		counts, _, err := longerCounts(ctx, d, nil, Options{MinCount: count, Gaps: o.Gaps, MaxLength: 2}, -1)
		if err != nil || len(counts) > 0 || count <= 1 {
			return slices.Max(append(counts, 0)), err
		}
	}
}

// ChooseCount gives the highest count, not under floor, that about wanted patterns of two or more items reach.
// It counts patterns whether they are maximal or not.
func ChooseCount(ctx context.Context, d *Database, o Options, wanted, floor int) (int, error) {
	best, err := BestCount(ctx, d, o, 1)
	if err != nil {
		return 0, err
	}
	return chooseCount(ctx, d, o, max(wanted, 1), max(floor, 1), best+1)
}

// chooseCount searches from low up to, but without, high. Among very many sequences it goes by a sample.
func chooseCount(ctx context.Context, d *Database, o Options, wanted, low, high int) (int, error) {
	estimate, err := batch.Estimate(d.Len(), func(sample []int32) (int, error) {
		return countAmong(ctx, d, sample, o, wanted, batch.SampleFloor, 1+max(high*len(sample)/d.Len(), batch.SampleFloor))
	})
	if err != nil || estimate > 0 {
		return max(min(estimate, high-1), low), err
	}
	return countAmong(ctx, d, nil, o, wanted, low, high)
}

// countAmong is chooseCount on the listed sequences, or on all if the list is nil.
func countAmong(ctx context.Context, d *Database, only []int32, o Options, wanted, low, high int) (int, error) {
	few, flooded := 0, false // the patterns that reach high, and whether far too many reach low
	for low < high && (!flooded || low+1 < high) {
		count := max(low, high/3)
		if flooded {
			count = (low + high) / 2
		}
		counts, complete, err := longerCounts(ctx, d, only, Options{MinCount: count, Gaps: o.Gaps, MaxLength: o.MaxLength}, 16*wanted)
		switch {
		case err != nil:
			return 0, err
		case !complete:
			low, flooded = count, true
		case len(counts) >= wanted:
			slices.Sort(counts)
			return counts[len(counts)-wanted], nil
		default:
			high, few = count, len(counts)
		}
	}
	if flooded && few > 0 {
		return high, nil
	}
	return low, nil
}

// longerCounts lists the counts of the patterns of two or more items, unless there are over most; -1 is any number.
func longerCounts(ctx context.Context, d *Database, only []int32, o Options, most int) (counts []int, complete bool, err error) {
	v, limit := newView(d, o, only), 0
	if most >= 0 {
		limit = len(v.frequent) + most
	}
	report, err := stream(ctx, v, limit, func(b *Batch) error {
		for i := range b.Len() {
			if len(b.Items(i)) > 1 {
				counts = append(counts, b.Count(i))
			}
		}
		return nil
	})
	return counts, !report.Partial, err
}

// What ChooseRules aims at.
const (
	fewRules, manyRules = 20, 60
	leastEvidence       = 5 // sequences
	percentStep         = 5
)

// ChooseRules fills in MinCount if it is 0 and MinConfidence if it is nil, for a readable number of rules.
// Class rules must then also have a lift above 1.
func ChooseRules(ctx context.Context, d *Database, o RuleOptions) (RuleOptions, error) {
	if o.Kind == Class {
		o.MinLift = max(o.MinLift, 1)
	}
	if o.MinCount > 0 && o.MinConfidence != nil {
		return o, nil
	}
	if err := o.check(d); err != nil {
		return o, err
	}
	trial, rules, err := enoughRules(ctx, d, o)
	if err != nil {
		return o, err
	}
	if o.MinConfidence == nil {
		o.MinConfidence = trial.MinConfidence
		if len(rules) > 0 {
			weakest := rules[min(fewRules, len(rules))-1]
			percent := 100 * weakest.Count / weakest.IfCount
			if percent >= percentStep {
				percent -= percent % percentStep
			}
			o.MinConfidence = big.NewRat(int64(percent), 100)
			rules = slices.DeleteFunc(rules, func(r Rule) bool { return 100*r.Count < percent*r.IfCount })
		}
	}
	if o.MinCount <= 0 {
		o.MinCount = trial.MinCount
		if len(rules) > manyRules {
			slices.SortFunc(rules, func(a, b Rule) int { return b.Count - a.Count })
			o.MinCount = min(rules[manyRules].Count+1, rules[fewRules-1].Count)
		}
	}
	return o, nil
}

// enoughRules lowers the thresholds that are open, first the count and then the confidence, until they give some rules.
func enoughRules(ctx context.Context, d *Database, o RuleOptions) (trial RuleOptions, rules []Rule, err error) {
	trial = o
	trial.Limit = 0
	if trial.Algorithm != AprioriSome {
		trial.Algorithm = Fast
	}
	if o.MinConfidence == nil {
		trial.MinConfidence = big.NewRat(1, 2)
	}
	for wanted, high := 2*manyRules, d.Len()+1; ; wanted, high = 8*wanted, trial.MinCount+1 {
		if o.MinCount <= 0 {
			if trial.MinCount, err = chooseCount(ctx, d, o.Options, wanted, leastEvidence, high); err != nil {
				return trial, nil, err
			}
		}
		if rules, _, err = Rules(ctx, d, trial); err != nil || len(rules) >= fewRules {
			return trial, rules, err
		}
		if o.MinCount > 0 || trial.MinCount == leastEvidence || wanted > 100*manyRules {
			break
		}
	}
	if o.MinConfidence == nil {
		trial.MinConfidence = new(big.Rat)
		rules, _, err = Rules(ctx, d, trial)
	}
	return trial, rules, err
}
