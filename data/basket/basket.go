// Package basket reads the files that patterns are mined from: baskets, sequences, records of use, and catalogues.
//
// Ids count from 0 in the sorted order of the names, so that no result depends on the order of rows.
// An empty encoding means UTF-8, or what a byte order mark says.
package basket

// Baskets are sets of items.
type Baskets struct {
	Names   []string
	Baskets [][]int32 // each ascending, without repeats
	Skipped int       // rows with a blank basket or item, and a last row of totals
}

// Sequences are lists of elements, which are sets of items.
type Sequences struct {
	Names      []string
	Sequences  [][]int32 // -1 between elements; each element ascending, without repeats
	Times      [][]int64 // by element; nil for SPMF without timestamps
	Dated      bool      // Times are Unix seconds, and not the file's own plain numbers
	Classes    []int32   // by sequence, -1 for unknown; nil without the column
	ClassNames []string
	Skipped    int // rows with a blank sequence, time or item, and a last row of totals
}

// Records say who used what, and when.
type Records struct {
	Names, Users []string
	ByUser       [][]Record // in order of time, then of item
	Dated        bool       // times are Unix seconds, and not the file's own plain numbers
	Skipped      int        // rows with a blank user, time or item, and a last row of totals
}

// A Record is one use of an item.
type Record struct {
	Time int64
	Item int32
}

// An Entry is what a catalogue says of an item.
type Entry struct{ Title, Category string }

// A Form is a kind of file that this package reads.
type Form uint8

// The forms that [Sniff] tells apart.
const (
	Unknown Form = iota
	BasketForm
	SequenceForm
	RecordForm
)
