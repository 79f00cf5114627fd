package routine

import (
	"math"
	"time"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// The parts of the day, of 6 hours each.
const (
	Night = iota
	Morning
	Afternoon
	Evening
	parts

	AllDay = -1
)

// profileAxes bounds the dimensions of a topic in a profile, and so the memory for many users.
const profileAxes = 24

// A habitat is how one user's time is spent.
type habitat struct {
	profile vector           // of unit length; nil when too little is known
	shares  map[slot]float64 // of the hours in which the user was seen
}

// A slot is an area during a part of the day.
type slot struct {
	area int32
	part int
}

// habitatOf profiles a user by their topic over the whole day, then that of each part. The first lets users who do the
// same at different times be more alike than strangers. Each hour counts once, however many visits it has.
func (m *Model) habitatOf(visits []Visit, zone *time.Location, places []vector) habitat {
	if m.known(visits) < minVisits {
		return habitat{}
	}
	var presences []presence
	weights := map[hour]float64{}
	for p := range m.presences(visits, zone) {
		if p.row >= 0 {
			presences = append(presences, p)
			weights[p.hour] += p.weight
		}
	}
	axes := len(places[0])
	h := habitat{make(vector, (parts+1)*axes), map[slot]float64{}}
	for _, p := range presences {
		part, share := p.hour.clock()*parts/hoursPerDay, p.weight/weights[p.hour]/float64(len(weights))
		floats.AddScaled(h.profile[:axes], share, places[p.row])
		floats.AddScaled(h.profile[(part+1)*axes:][:axes], share*math.Sqrt2, places[p.row])
		h.shares[slot{m.Areas[p.row], part}] += share
	}
	if !normalize(h.profile) {
		return habitat{}
	}
	return h
}

// known counts the visits to embedded places.
func (m *Model) known(visits []Visit) int {
	n := 0
	for _, v := range visits {
		if m.Row(v.Place) >= 0 {
			n++
		}
	}
	return n
}

// compactPlaces projects the places on the axes along which visits differ most.
func (m *Model) compactPlaces() []vector {
	dimensions := len(m.vectors[0])
	scatter := mat.NewSymDense(dimensions, nil)
	for row, v := range m.vectors {
		scatter.SymRankOne(scatter, float64(m.Visits[row]), mat.NewVecDense(dimensions, v))
	}
	var eigen mat.EigenSym
	if dimensions <= profileAxes || !eigen.Factorize(scatter, true) {
		return m.vectors
	}
	var axes mat.Dense // by rising eigenvalue
	eigen.VectorsTo(&axes)
	compact := newVectors(len(m.vectors), profileAxes)
	for row, v := range m.vectors {
		for i, x := range v {
			floats.AddScaled(compact[row], x, axes.RawRowView(i)[dimensions-profileAxes:])
		}
	}
	return compact
}
