// Package weights says which places are neighbours, and how much each counts.
// Places are longitude and latitude in degrees; distances are great-circle kilometres.
package weights

import (
	"cmp"
	"errors"
	"slices"
)

// MaxLinks is the most links that a Matrix holds: 800 MB, or 10,000 places that all neighbour each other.
const MaxLinks = 100_000_000

var (
	// ErrTooDense reports that the places would have more than MaxLinks links.
	ErrTooDense = errors.New("the places have more than 100 million neighbours in all: choose a narrower band or fewer neighbours")
	// ErrSetting reports a band, floor or number of neighbours that is out of range.
	ErrSetting = errors.New("invalid neighbourhood")
	// ErrCoordinates reports a place that is not on the globe.
	ErrCoordinates = errors.New("not a longitude and latitude")
)

// Link leads to a neighbour. Its weight is above 0 and at most 1.
type Link struct {
	To     int32
	Weight float32
}

// Matrix lists, for each place, the other places that are its neighbours. A place's own weight is always 1.
type Matrix struct {
	rows [][]Link
	// oneWay is set when a link may lack its reverse. Rows are then sorted by place.
	oneWay bool
}

// Len returns the number of places.
func (m *Matrix) Len() int { return len(m.rows) }

// Row returns the neighbours of place i, in a repeatable order. The caller must not change them.
func (m *Matrix) Row(i int) []Link { return m.rows[i] }

// Reverse returns the weight that place i has for the neighbour that its link l leads to, or 0.
func (m *Matrix) Reverse(i int, l Link) float32 {
	if !m.oneWay {
		return l.Weight
	}
	row := m.rows[l.To]
	if at, found := slices.BinarySearchFunc(row, Link{To: int32(i)}, byPlace); found {
		return row[at].Weight
	}
	return 0
}

func byPlace(a, b Link) int { return cmp.Compare(a.To, b.To) }
