// Package rule finds association rules in baskets, recommends items by them, and contrasts two groups of baskets.
package rule

import (
	"math"
	"math/big"
	"math/bits"

	"logatlas/mining/itemset"
)

// Rule says that baskets with all the items of If tend to hold Then.
type Rule struct {
	If        []int32 // sorted
	Then      int32
	Count     int // baskets with both sides
	IfCount   int
	ThenCount int
	Baskets   int
}

// Support is the share of baskets that hold both sides.
func (r Rule) Support() float64 { return ratio(r.Count, r.Baskets) }

// Confidence is the share of the baskets with If that hold Then.
func (r Rule) Confidence() float64 { return ratio(r.Count, r.IfCount) }

// Lift is how many times likelier Then is with If than in general.
func (r Rule) Lift() float64 { return ratio(r.Count*r.Baskets, r.IfCount*r.ThenCount) }

// P is the one-sided p-value of Fisher's exact test that the sides go together.
func (r Rule) P() float64 { return fisher(r.Count, r.IfCount, r.ThenCount, r.Baskets) }

// strength is the J-measure (Smyth and Goodman 1992) times the baskets: how much the rule tells about Then, over all
// the baskets where it fires. It is negative for a lift under 1.
func (r Rule) strength() float64 {
	lift := r.Lift()
	sum := float64(r.Count) * math.Log(lift)
	if misses := r.IfCount - r.Count; misses > 0 {
		sum += float64(misses) * math.Log(ratio(misses*r.Baskets, r.IfCount*(r.Baskets-r.ThenCount)))
	}
	return math.Copysign(sum, lift-1)
}

func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// nested reports whether the rule leads from an item to a much commoner one that it hardly comes without, as from a file
// to the page that links to it. That shows how a site is built, not how it is used.
func (r Rule) nested() bool {
	return len(r.If) == 1 && r.Confidence() >= 0.98 && ratio(r.Count, r.ThenCount) < 0.75
}

// Options say which rules to find.
type Options struct {
	MinCount      int
	MinConfidence *big.Rat // nil for none
	MinLift       float64  // lift must be strictly above it; 0 for none
	Telling       bool     // only rules with evidence that each item on the left raises the confidence
	Varied        bool     // only the strongest rule for each item on the right, and none that just restates nesting
	Algorithm     itemset.Algorithm
	MaxSize       int // items on both sides; 0 for none
	Limit         int // the most rules to give; 0 for none
}

// admits applies the thresholds.
func (o *Options) admits(r Rule) bool {
	return r.Count >= o.MinCount && r.Lift() > o.MinLift && (!o.Varied || !r.nested()) &&
		reaches(r.Count, r.IfCount, o.MinConfidence)
}

// reaches reports whether part/whole is at least share, exactly.
func reaches(part, whole int, share *big.Rat) bool {
	if share == nil {
		return true
	}
	if !share.Num().IsUint64() || !share.Denom().IsUint64() {
		return big.NewRat(int64(part), int64(whole)).Cmp(share) >= 0
	}
	high, low := bits.Mul64(uint64(part), share.Denom().Uint64())
	needHigh, needLow := bits.Mul64(uint64(whole), share.Num().Uint64())
	return high > needHigh || high == needHigh && low >= needLow
}

// Result is what Mine found.
type Result struct {
	Rules   []Rule // strongest first, by the J-measure, which grows with support, confidence and lift
	Partial bool   // there are, or may be, more rules
	Levels  []itemset.Level
}
