package sequence

import "math/big"

// A RuleKind is a form of rule.
type RuleKind string

// The kinds of rule.
const (
	Sequential RuleKind = "sequential" // If is a proper subsequence of Then; the default
	Label      RuleKind = "label"      // If is Then with some items as Any
	Class      RuleKind = "class"      // If implies a class of sequence
)

// A Rule says that sequences which hold If tend to hold Then, or to be of a class.
type Rule struct {
	If, Then   []int32 // Then is nil in a class rule
	Class      int32   // -1 unless it is a class rule
	Count      int     // sequences that satisfy the rule
	IfCount    int     // sequences that hold If
	Sequences  int     // all of them; for a class rule, here and in IfCount, those whose class is known
	ClassCount int     // sequences of the class
}

// Support is the share of sequences that satisfy the rule.
func (r Rule) Support() float64 { return float64(r.Count) / float64(r.Sequences) }

// Confidence is the share of the sequences holding If that satisfy the rule.
func (r Rule) Confidence() float64 { return float64(r.Count) / float64(r.IfCount) }

// Lift is a class rule's confidence over the share of its class. It is 0 for other rules.
func (r Rule) Lift() float64 {
	if r.ClassCount == 0 {
		return 0
	}
	return float64(r.Count) * float64(r.Sequences) / (float64(r.IfCount) * float64(r.ClassCount))
}

// RuleOptions say which rules to find. Limit counts rules.
type RuleOptions struct {
	Options
	Kind          RuleKind
	MinConfidence *big.Rat // nil is no limit
	Classes       []int32  // by sequence; -1 is unknown
	OnlyClass     int32    // -1 is any
	MinLift       float64  // a class rule's lift must be above it
}
