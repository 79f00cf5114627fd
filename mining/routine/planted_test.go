package routine

import (
	"math/rand/v2"
	"testing"
	"time"
)

const (
	districts    = 6
	districtSize = 12
)

var (
	beijing = time.FixedZone("UTC+8", 8*3600)
	monday  = time.Date(2026, 3, 2, 0, 0, 0, 0, beijing)
)

// live visits a random place of the scheduled district every 10 minutes. District -1 is an hour unseen.
func live(random *rand.Rand, days int, schedule func(day, clock int) int) []Visit {
	var visits []Visit
	for h := range days * 24 {
		district := schedule(h/24, h%24)
		for i := 0; i < 6 && district >= 0; i++ {
			place := district*districtSize + random.IntN(districtSize)
			visits = append(visits, Visit{monday.Unix() + int64(h*3600+i*600), int32(place)})
		}
	}
	return visits
}

// driver keeps the day of the paper's taxi driver.
func driver(home, work, rest int) func(day, clock int) int {
	return func(_, clock int) int {
		switch {
		case clock < 9:
			return home
		case clock == 14:
			return rest
		}
		return work
	}
}

// town has a week of two kinds of driver, who alternate, and lastly a wanderer.
func town(seed uint64) [][]Visit {
	random := rand.New(rand.NewPCG(seed, 1))
	var trajectories [][]Visit
	for range 3 {
		trajectories = append(trajectories, live(random, 7, driver(0, 1, 2)), live(random, 7, driver(3, 4, 5)))
	}
	return append(trajectories, live(random, 7, func(_, _ int) int { return random.IntN(districts) }))
}

func learn(t testing.TB, trajectories [][]Visit, places int, o Options) *Model {
	t.Helper()
	o.Dimensions = 32
	m, err := Learn(t.Context(), trajectories, places, o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// ideal is a model whose areas are the districts, at right angles, with each place off its centre by some blur.
func ideal(blur float64) *Model {
	random := rand.New(rand.NewPCG(1, 2))
	m := &Model{AreaCount: districts, vectors: newVectors(districts*districtSize, 32)}
	for place, v := range m.vectors {
		for i := range v {
			v[i] = blur * random.NormFloat64()
		}
		v[place/districtSize]++
		m.Places, m.Visits = append(m.Places, int32(place)), append(m.Visits, 1)
		m.Areas = append(m.Areas, int32(place/districtSize))
	}
	m.rows, m.centres = m.Places, centres(m.vectors, m.Areas, districts)
	return m
}
