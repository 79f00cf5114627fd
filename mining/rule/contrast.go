package rule

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"logatlas/mining/itemset"
	"logatlas/parallel"
)

// A confidence is markedly higher from this many times the other, and this much more.
const (
	markedRatio = 1.25
	markedGap   = 0.1
)

// Contrast is one rule in two groups of baskets.
type Contrast struct {
	Here, Elsewhere Rule
	P               float64 // one-sided, by Fisher's exact test on the two confidences
	Q               float64 // P corrected for every rule that could have been picked
}

// Distinctive finds the rules whose confidence is markedly higher here than elsewhere, the surest first, and says how
// many it tested. The candidates are the telling rules here, by default of up to three items and 50% confidence. Since
// they are picked on the same data, the correction covers all rules over the items of both groups together, and the
// chance of any false finding stays under 5%. A rule that only adds items to the left of another is left out.
func Distinctive(ctx context.Context, here, elsewhere *itemset.Baskets, o Options) ([]Contrast, int, error) {
	o.MaxSize, o.MinLift, o.Telling, o.Varied = cmp.Or(o.MaxSize, 3), max(o.MinLift, 1), true, false
	if o.MinConfidence == nil {
		o.MinConfidence = big.NewRat(1, 2) // else any item that is popular here follows from any other
	}
	used, rules, err := candidates(ctx, here, o, leastEvidence)
	if err != nil {
		return nil, 0, err
	}
	tried := pooledSpace(here, elsewhere, min(used.MinCount, leastEvidence))
	slices.SortStableFunc(rules, parallel.Until(ctx, func(x, y Rule) int { return len(x.If) - len(y.If) }))
	var found []Contrast
	lefts := map[int32][][]int32{} // of those found, by the item on the right
	for _, r := range rules {
		if err := ctx.Err(); err != nil {
			return nil, 0, err
		}
		if slices.ContainsFunc(lefts[r.Then], func(left []int32) bool { return subset(left, r.If) }) {
			continue
		}
		if c := contrast(r, elsewhere, tried); c.Q <= alpha && c.marked() {
			found, lefts[r.Then] = append(found, c), append(lefts[r.Then], r.If)
		}
	}
	slices.SortStableFunc(found, func(x, y Contrast) int { return cmp.Compare(x.Q, y.Q) })
	if o.Limit > 0 {
		found = found[:min(o.Limit, len(found))]
	}
	return found, len(rules), nil
}

// pooledSpace counts the items with enough baskets in both groups together, which does not depend on who is where.
func pooledSpace(here, elsewhere *itemset.Baskets, count int) space {
	n := len(elsewhere.Frequent(count))
	for _, item := range here.Frequent(1) {
		if others := elsewhere.ItemCount(item); others < count && others+here.ItemCount(item) >= count {
			n++
		}
	}
	return space(n)
}

func contrast(r Rule, elsewhere *itemset.Baskets, tried space) Contrast {
	both := elsewhere.Count(append(slices.Clip(r.If), r.Then))
	other := Rule{r.If, r.Then, both, elsewhere.Count(r.If), elsewhere.ItemCount(r.Then), elsewhere.Len()}
	p := fisher(r.Count, r.IfCount, r.Count+other.Count, r.IfCount+other.IfCount)
	return Contrast{r, other, p, min(1, p*tried.correction(len(r.If)))}
}

func (c Contrast) marked() bool {
	other := c.Elsewhere.Confidence()
	return c.Here.Confidence() >= max(other*markedRatio, other+markedGap)
}

func subset(part, whole []int32) bool {
	return !slices.ContainsFunc(part, func(item int32) bool { return !slices.Contains(whole, item) })
}
