// Package sequence mines sequential patterns and rules.
//
// A sequence, and a pattern too, is a slice of item ids from 0 with Break between its elements.
// Its size counts elements and its length items. A pattern's count is the number of sequences that hold it.
package sequence

import (
	"errors"

	"logatlas/mining/batch"
)

// The marks that stand among the items of a sequence.
const (
	Break int32 = -1 // between two elements
	Any   int32 = -2 // a label rule's *: one further item of its element
)

// Input is what a Database is made from. It is never modified.
type Input struct {
	Sequences [][]int32 // an element's items may come in any order, and repeat
	Times     [][]int64 // seconds, one for each element, never falling; may be nil
	Parents   []int32   // by item: its category, which is an item too, or -1; may be nil
}

// Gaps limit how far apart the matches of a pattern's consecutive elements may lie. Zero is no limit.
type Gaps struct {
	Elements int   // 1 means adjacent
	Seconds  int64 // needs Input.Times
}

func (g Gaps) limited() bool { return g.Elements > 0 || g.Seconds > 0 }

// An Algorithm is a way to find the frequent patterns.
type Algorithm string

// The algorithms. All give the same patterns, but AprioriSome only the maximal ones.
const (
	Fast        Algorithm = "prefixspan" // the default
	GSP         Algorithm = "gsp"
	AprioriAll  Algorithm = "aprioriall"
	AprioriSome Algorithm = "apriorisome"
)

// Options say which patterns to find.
type Options struct {
	MinCount  int // at least 1
	Algorithm Algorithm
	Gaps      Gaps
	Maximal   bool // only patterns that no added item, anywhere, leaves frequent and within MaxLength
	MaxLength int  // in items; 0 is no limit
	Limit     int  // in patterns; 0 is no limit
}

// A Batch is a list of patterns with their counts.
type Batch = batch.Batch

// A Level is one pass of a level-wise algorithm. Size is in items for GSP, and in elements for the others.
type Level = batch.Level

// A Report says how a search went.
type Report struct {
	Found   int
	Partial bool // there are more than the limit, or the search passed one of its bounds; what was found is right
	Levels  []Level
}

// Errors in options.
var (
	ErrAlgorithm = errors.New("unknown sequence algorithm")
	ErrRuleKind  = errors.New("unknown kind of sequence rule")
	ErrNoTimes   = errors.New("a time gap needs a time for every element")
	ErrNoClasses = errors.New("class rules need a class for every sequence")
)
