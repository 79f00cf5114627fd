package nearest

import "math"

// A seeker looks for the lightest bridge from one point to another component. Weights are squared.
type seeker struct {
	from, component int32
	to              int32   // or none
	floor           float64 // no bridge from this point is lighter
	bound           float64 // the weight to beat
	passed          float64 // nothing that was ruled out is lighter
}

// settled reports that the bound cannot be beaten.
func (s *seeker) settled() bool { return s.floor >= s.bound }

// rulesOut reports whether bridges of at least some weight are of no use.
func (s *seeker) rulesOut(weight float64) bool {
	if weight < s.bound && !s.settled() {
		return false
	}
	if weight < s.passed {
		s.passed = weight
	}
	return true
}

// offer takes a bridge whose weight is the greater of its length and the core distance at its far end.
func (s *seeker) offer(to int32, weight float64) {
	if !s.rulesOut(weight) {
		s.to, s.bound = to, max(weight, s.floor)
	}
}

func (f *forest) seek(point int32) seeker {
	c := f.component[point]
	return seeker{point, c, none, f.floor[point], f.lightestOf(c), math.Inf(1)}
}

// record keeps what a search learnt, even if it failed: a higher floor spares later rounds the search.
func (f *forest) record(s *seeker) {
	if s.to == none {
		f.floor[s.from] = max(s.floor, s.passed)
		return
	}
	f.bridge[s.from], f.floor[s.from] = s.to, s.bound
	f.lower(s.component, s.bound)
}

func (f *forest) lightestOf(component int32) float64 {
	return math.Float64frombits(f.lightest[component].Load())
}

// lower notes a bridge out of a component. Weights are not negative, so their bits are in the same order.
func (f *forest) lower(component int32, weight float64) {
	lightest, bits := &f.lightest[component], math.Float64bits(weight)
	for old := lightest.Load(); bits < old && !lightest.CompareAndSwap(old, bits); {
		old = lightest.Load()
	}
}
