// Package itemset finds the sets of items that many baskets hold.
package itemset

import (
	"errors"

	"logatlas/mining/batch"
)

// Algorithm names a way of mining. All find the same sets, and the zero value means FPGrowth.
type Algorithm string

// The algorithms.
const (
	FPGrowth Algorithm = "fpgrowth"
	Apriori  Algorithm = "apriori"
)

// Target says which of the frequent sets are wanted.
type Target uint8

// The targets.
const (
	All     Target = iota
	Closed         // every larger set is in fewer baskets
	Maximal        // no larger set is frequent
)

// ErrOptions is wrapped by the errors for options that make no sense.
var ErrOptions = errors.New("invalid mining options")

// Options say what to mine.
type Options struct {
	MinCount  int // the fewest baskets that make a set frequent; under 1 means 1
	Algorithm Algorithm
	Target    Target
	MaxSize   int // leaves out larger sets, without changing which are closed or maximal; 0 for none
	Limit     int // the most sets to give; 0 for none
}

// Batch is a list of itemsets with their counts.
type Batch = batch.Batch

// Level is one pass of Apriori.
type Level = batch.Level

// Report says how mining went.
type Report struct {
	Found   int
	Partial bool    // more sets exist than Limit, or Apriori met maxCandidates
	Levels  []Level // Apriori only
}
