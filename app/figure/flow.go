package figure

import "logatlas/app/figure/paint"

// Flow is a left-to-right diagram of paths.
type Flow struct {
	Steps    []Step
	Links    []Link
	Headings []string // by column; may be nil
}

// Step is a labelled box of a Flow.
type Step struct {
	Column       int
	Label, Value string
	Weight       float64
	Tone         Tone
	Mark         Mark
}

// Tone is the part that a Step plays.
type Tone int

// The tones.
const (
	Usual Tone = iota
	Focus      // the chosen page
	Goal       // a download
	Quiet      // an entry, an exit or the rest
)

// Link is a ribbon between steps in neighbouring columns, left to right, given by their indexes.
type Link struct {
	From, To int
	Weight   float64
	Mark     Mark
}

func (f Flow) height(width float64) float64 { return width * 0.7 }
func (f Flow) draw(*scene, paint.Box)       {}
