package interest

import (
	"math"
	"slices"
)

// LeastUsers is how many users with evidence a mean needs to be ranked.
const LeastUsers = 5

// A Mean gathers values, and passes over NaN.
type Mean struct {
	Sum   float64
	Count int
}

// Add takes in one value.
func (m *Mean) Add(value float64) {
	if !math.IsNaN(value) {
		m.Sum, m.Count = m.Sum+value, m.Count+1
	}
}

// Value is NaN with no values.
func (m Mean) Value() float64 { return m.Sum / float64(m.Count) }

// Shrunk is the mean as if LeastUsers more values were the prior. It is NaN with fewer than that of its own.
func (m Mean) Shrunk(prior float64) float64 {
	if m.Count < LeastUsers {
		return math.NaN()
	}
	return (m.Sum + LeastUsers*prior) / float64(m.Count+LeastUsers)
}

// Median sorts the values. It is NaN for none.
func Median(values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
