// Package routine finds areas, daily routines and groups of users in trajectories (Cai, Jia and Sun 2020).
//
// Places that follow one another are joined in a graph and embedded with DeepWalk. Clusters of places are areas, the
// mean vector of an hour's visits is its topic, and an hour whose topic repeats from day to day is routine. A place is
// only a number, so it may be a map cell, a cell tower or a page.
package routine

import (
	"errors"

	"logatlas/mining/progress"
)

// Errors of Learn.
var (
	ErrNoVisits   = errors.New("there are no visits")
	ErrOnePlace   = errors.New("every visit is to the same place")
	ErrTooSparse  = errors.New("fewer than two places have 3 or more visits")
	ErrNoMovement = errors.New("nobody moves from one place to another within 6 hours")
)

// A Visit is a user's presence at a place. A trajectory is one user's visits in order of time.
type Visit struct {
	Time  int64 // Unix
	Place int32
}

// Options tune Learn. The zero value gives the defaults.
type Options struct {
	MaxPlaces      int  // the busiest are kept; 0 is 20,000
	Dimensions     int  // 0 is 128
	Direct         bool // cluster the vectors themselves, as the paper does, and not their layout
	MinClusterSize int  // 0 is max(5, √n / 2)

	// Stays is for GPS tracks, which often fall silent at rest. A visit then weighs as long as it lasts, and a user who
	// is next seen nearby within a day has stayed there. It is wrong for pages, and has no effect on check-ins,
	// whose visits are mostly more than a quarter of an hour apart.
	Stays bool

	Seed     uint64
	Progress progress.Func // of the whole, from any goroutine
}

// Areas that are none.
const (
	Noise  = -1 // in no area
	Unseen = -2 // an hour without a visit
)

// A Model holds the embedded places and their areas. It is safe for concurrent use.
type Model struct {
	Places         []int32      // those embedded, busiest first
	Visits         []int        // by row of Places
	Layout         [][2]float64 // by row
	Areas          []int32      // by row: Noise, or numbered from 0 by falling visits
	AreaCount      int
	MinClusterSize int
	Partitioned    bool // HDBSCAN found no cluster, so the areas are those of k-means

	rows    []int32  // by place
	vectors []vector // by row, less the mean of all
	centres []vector // by area, of unit length
	stays   bool
}

// Row is the index of a place in Places, or -1 if it is not embedded.
func (m *Model) Row(place int32) int {
	if place < 0 || int(place) >= len(m.rows) {
		return -1
	}
	return int(m.rows[place])
}
