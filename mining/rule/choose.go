package rule

import (
	"context"
	"math"
	"math/big"
	"slices"

	"logatlas/mining/itemset"
	"logatlas/parallel"
)

const (
	fewRules  = 20
	manyRules = 60
	crowd     = 5 * manyRules // from so many rules on, variants of a few would fill the list
	poolSets  = 100_000       // how many sets to look through for rules, when no count is given
)

// Choose fills in MinCount if it is 0, and MinConfidence if it is nil, so that Mine gives a few dozen telling rules that
// say as much as they can. It also sets Telling, and MinLift to 1 or more; and Varied, if it picks the count and
// there are hundreds of rules to pick from.
func Choose(ctx context.Context, b *itemset.Baskets, o Options) (Options, error) {
	o.Telling, o.MinLift = true, max(o.MinLift, 1)
	plain := o
	plain.Varied = false
	loosest, pool, err := candidates(ctx, b, plain, leastEvidence)
	if err != nil {
		return o, err
	}
	o.Varied = o.Varied || o.MinCount == 0 && len(pool) > crowd
	best, bestWorth := o, math.Inf(-1)
	byCount := rate(pool, Rule.strength)
	slices.SortFunc(byCount, parallel.Until(ctx, func(x, y rated) int { return y.Count - x.Count }))
	for _, trial := range trials(o) {
		if err := ctx.Err(); err != nil {
			return o, err
		}
		if o.MinCount == 0 {
			trial.MinCount = readableCount(byCount, trial, loosest.MinCount)
		}
		if w := worth(byCount, trial); w > bestWorth {
			best, bestWorth = trial, w
		}
	}
	return best, nil
}

// rated is a rule with a score that is costly to work out.
type rated struct {
	Rule
	score float64
}

func rate(rules []Rule, score func(Rule) float64) []rated {
	all := make([]rated, len(rules))
	for i, r := range rules {
		all[i] = rated{r, score(r)}
	}
	return all
}

// candidates mines rules, from about poolSets sets unless there is a MinCount, and returns the options used.
func candidates(ctx context.Context, b *itemset.Baskets, o Options, floor int) (Options, []Rule, error) {
	if o.MinCount == 0 {
		var err error
		if o.MinCount, err = itemset.ChooseCount(ctx, b, itemset.Options{MaxSize: o.MaxSize}, poolSets, floor); err != nil {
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
	for _, lift := range lifts {
		for _, confidence := range confidences {
			o.MinLift, o.MinConfidence = lift, confidence
			all = append(all, o)
		}
	}
	return all
}

// readableCount raises MinCount from floor until the rules are few enough to read, unless that leaves none.
func readableCount(byCount []rated, o Options, floor int) int {
	listed, top, seen := 0, 0, map[int32]bool{}
	for _, r := range byCount {
		if !o.admits(r.Rule) || o.Varied && seen[r.Then] {
			continue
		}
		listed, top, seen[r.Then] = listed+1, max(top, r.Count), true
		if listed > manyRules {
			return min(r.Count+1, top)
		}
	}
	return floor
}

// worth rates the rules that Mine would give. Each item adds the strength of the best rule that predicts it, so that
// variants of one rule add nothing. The root favours many findings over a few huge ones, and the factors favour rules
// that seldom fail and whose item is not one that everybody has.
func worth(byCount []rated, o Options) float64 {
	rules, places, best := 0, map[int32]int{}, []*rated{}
	for i := 0; i < len(byCount) && byCount[i].Count >= o.MinCount; i++ {
		r := &byCount[i]
		if !o.admits(r.Rule) {
			continue
		}
		rules++
		if at, ok := places[r.Then]; !ok {
			places[r.Then], best = len(best), append(best, r)
		} else if r.score > best[at].score {
			best[at] = r
		}
	}
	if o.Varied {
		rules = len(best)
	}
	sum := 0.0
	for _, r := range best {
		sum += math.Pow(r.score, 0.25) * math.Pow(r.Confidence(), 3) * (1 - 1/r.Lift())
	}
	return sum * min(1, ratio(rules, fewRules), ratio(manyRules, rules))
}
