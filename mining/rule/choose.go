package rule

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"logatlas/mining/itemset"
)

const (
	fewRules  = 20
	manyRules = 60
	poolSets  = 20_000 // how many sets to look through for rules to show
)

// Choose fills in MinCount if it is 0, and MinConfidence if it is nil, so that Mine gives a few dozen telling rules that
// say as much as they can. It also sets Telling, and MinLift to 1 or more.
func Choose(ctx context.Context, b *itemset.Baskets, o Options) (Options, error) {
	o.Telling, o.MinLift = true, max(o.MinLift, 1)
	loosest, pool, err := candidates(ctx, b, o, poolSets, minCount)
	if err != nil {
		return o, err
	}
	best, bestWorth := loosest, math.Inf(-1)
	for _, trial := range trials(o) {
		rules := slices.DeleteFunc(slices.Clone(pool), func(r Rule) bool { return !trial.admits(r) })
		if o.MinCount == 0 {
			trial.MinCount, rules = commonest(rules, loosest.MinCount)
		}
		if w := worth(rules); w > bestWorth {
			best, bestWorth = trial, w
		}
	}
	return best, nil
}

// candidates mines rules, from about the given number of sets unless there is a MinCount, and returns the options used.
func candidates(ctx context.Context, b *itemset.Baskets, o Options, sets, floor int) (Options, []Rule, error) {
	if o.MinCount == 0 {
		var err error
		if o.MinCount, err = itemset.ChooseCount(ctx, b, itemset.Options{MaxSize: o.MaxSize}, sets, floor); err != nil {
			return o, nil, err
		}
	}
	o.Algorithm, o.Limit = itemset.FPGrowth, 0
	result, err := Mine(ctx, b, o)
	if err != nil {
		return o, nil, err
	}
	return o, result.Rules, nil
}

// trials lists round thresholds to try, with the strictest confidence and the loosest lift first.
func trials(o Options) (all []Options) {
	confidences := []*big.Rat{o.MinConfidence}
	if o.MinConfidence == nil {
		confidences = nil
		for percent := int64(90); percent >= 10; percent -= 10 {
			confidences = append(confidences, big.NewRat(percent, 100))
		}
	}
	lifts := []float64{o.MinLift}
	if o.MinLift == 1 {
		lifts = append(lifts, 1.5, 2, 3, 5, 10)
	}
	for _, o.MinLift = range lifts {
		for _, o.MinConfidence = range confidences {
			all = append(all, o)
		}
	}
	return all
}

// commonest raises the count from floor until the rules are few enough to read, unless that leaves none.
func commonest(rules []Rule, floor int) (int, []Rule) {
	if len(rules) <= manyRules {
		return floor, rules
	}
	slices.SortStableFunc(rules, func(x, y Rule) int { return y.Count - x.Count })
	count := min(rules[manyRules].Count+1, rules[0].Count)
	return count, slices.DeleteFunc(rules, func(r Rule) bool { return r.Count < count })
}

// worth rates a list of rules. Each item adds the strength of the best rule that predicts it, so that variants of one
// rule add nothing; the root favours many findings over a few huge ones.
func worth(rules []Rule) float64 {
	best, sum := map[int32]float64{}, 0.0
	for _, r := range rules {
		if w := math.Sqrt(r.strength()) * r.Confidence(); w > best[r.Then] {
			sum += w - best[r.Then]
			best[r.Then] = w
		}
	}
	return sum * min(1, ratio(len(rules), fewRules), ratio(manyRules, len(rules)))
}

// Suggest gives the nearest looser thresholds that find some rules, for options that found none. It lowers the count
// and the confidence by the smallest factor, and as a last resort gives up Telling and MinLift.
func Suggest(ctx context.Context, b *itemset.Baskets, o Options) (Options, bool, error) {
	plain := o
	plain.Telling, plain.MinLift = false, 0
	for _, base := range []Options{o, plain} {
		if found, ok, err := loosen(ctx, b, base); ok || err != nil {
			return found, ok, err
		}
	}
	return o, false, nil
}

func loosen(ctx context.Context, b *itemset.Baskets, o Options) (Options, bool, error) {
	loose := o
	loose.MinCount, loose.MinConfidence = 0, nil
	floor := 1
	if o.Telling { // lower counts would change the correction
		floor = max(1, min(o.MinCount, minCount))
	}
	_, pool, err := candidates(ctx, b, loose, poolSets, floor)
	if err != nil || len(pool) == 0 {
		return o, false, err
	}
	nearness := func(r Rule) float64 {
		near := ratio(min(r.Count, max(o.MinCount, 1)), max(o.MinCount, 1))
		if !reaches(r.Count, r.IfCount, o.MinConfidence) {
			wanted, _ := o.MinConfidence.Float64()
			near *= r.Confidence() / wanted
		}
		return near
	}
	r := slices.MaxFunc(pool, func(x, y Rule) int { return cmp.Compare(nearness(x), nearness(y)) })
	o.MinCount = min(o.MinCount, r.Count)
	if !reaches(r.Count, r.IfCount, o.MinConfidence) {
		o.MinConfidence = big.NewRat(int64(100*r.Count/r.IfCount), 100)
	}
	return o, true, nil
}
