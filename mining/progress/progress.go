// Package progress tells how far some work has come, across its steps.
package progress

// A Func is told the share of some work that is done. It may be nil.
type Func func(done float64)

// Report calls p, if there is one.
func (p Func) Report(done float64) {
	if p != nil {
		p(done)
	}
}

// Part is the Func of a step that takes p from one share to another.
func (p Func) Part(from, to float64) Func {
	return func(done float64) { p.Report(min(to, from+done*(to-from))) }
}
