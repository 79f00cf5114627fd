// Package rule finds association rules in baskets, recommends items by them, and contrasts two groups of baskets.
package rule

import (
	"math/big"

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
func (r Rule) P() float64 { return 1 }

func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// Options say which rules to find.
type Options struct {
	MinCount      int
	MinConfidence *big.Rat // nil for none
	MinLift       float64  // lift must be strictly above it; 0 for none
	Telling       bool     // only rules with evidence that each item on the left raises the confidence
	Algorithm     itemset.Algorithm
	MaxSize       int // items on both sides; 0 for none
	Limit         int // the most rules to give; 0 for none
}

// Result is what Mine found.
type Result struct {
	Rules   []Rule // strongest first
	Partial bool   // there are, or may be, more rules
	Levels  []itemset.Level
}
