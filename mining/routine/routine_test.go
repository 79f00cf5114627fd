package routine

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"
)

// slowHabit follows the definition, with the calendar and every pair of days.
func slowHabit(m *Model, visits []Visit, weekday, clock int) habit {
	var topics []vector
	last := ""
	for _, v := range visits {
		at := time.Unix(v.Time, 0).In(beijing)
		if at.Hour() != clock || weekday != Daily && int(at.Weekday()) != weekday {
			continue
		}
		if date := at.Format(time.DateOnly); date != last {
			topics, last = append(topics, make(vector, len(m.vectors[0]))), date
		}
		floats.Add(topics[len(topics)-1], m.vectors[m.Row(v.Place)])
	}
	for _, topic := range topics {
		normalize(topic)
	}
	var typical vector
	kept, best := 0, 0.0
	for _, a := range topics {
		agree, total := 0, 0.0
		for _, b := range topics {
			if total += cosine(a, b); m.alike(a, b) {
				agree++
			}
		}
		if typical == nil || total > best {
			typical, kept, best = a, agree, total
		}
	}
	if kept < 3 || float64(kept)/float64(len(topics)) < 0.8 {
		return habit{}
	}
	return habit{typical, kept, len(topics)}
}

func slowPeriods(m *Model, visits []Visit) (found [][3]int) {
	for weekday := Daily; weekday < 7; weekday++ {
		habitAt := func(clock int) habit {
			h := slowHabit(m, visits, weekday, clock)
			if weekday != Daily && m.sameHabit(h, slowHabit(m, visits, Daily, clock)) {
				return habit{}
			}
			return h
		}
		for start, end := 0, 1; start < 24; start, end = end, end+1 {
			run := []habit{habitAt(start)}
			for ; end < 24 && m.sameHabit(run[len(run)-1], habitAt(end)); end++ {
				run = append(run, habitAt(end))
			}
			if run[0].days > 0 && (weekday == Daily || (period{start, run}).chance(m.topics(m.presences(visits, beijing))) <= maxChance) {
				found = append(found, [3]int{weekday, start, end})
			}
		}
	}
	return found
}

func TestRoutinesAgreeWithBruteForce(t *testing.T) {
	found := 0
	for seed := range uint64(25) {
		random := rand.New(rand.NewPCG(seed, 0))
		m, whim := ideal(random.Float64()/2), random.Float64()/2
		visits := live(random, 1+random.IntN(35), func(day, clock int) int {
			if random.Float64() < whim {
				return random.IntN(districts+1) - 1
			}
			return (clock/5 + day%7/5) % districts
		})
		var got [][3]int
		for _, r := range m.Routines(visits, beijing) {
			got = append(got, [3]int{r.Weekday, r.Start, r.End})
		}
		if want := slowPeriods(m, visits); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
		found += len(got)
	}
	if found < 100 {
		t.Errorf("only %d routines were compared", found)
	}
}

func TestPlantedRoutines(t *testing.T) {
	at := func(start, end int, byDay ...int) func(day, clock int) int {
		return func(day, clock int) int {
			if clock < start || clock >= end {
				return -1
			}
			return byDay[day%len(byDay)]
		}
	}
	for name, c := range map[string]struct {
		days     int
		schedule func(day, clock int) int
		want     []Routine
	}{
		"no days":           {0, at(0, 24, 1), nil},
		"two days":          {2, at(0, 24, 1), nil},
		"three days":        {3, at(0, 24, 1), []Routine{{Daily, 0, 24, 1, 3, 3}}},
		"four of five":      {5, at(8, 10, 2, 2, 3, 2, 2), []Routine{{Daily, 8, 10, 2, 4, 5}}},
		"three of four":     {4, at(8, 10, 2, 2, 3, 2), nil},
		"an exception":      {21, at(19, 22, 0, 0, 5, 0, 0, 0, 0), []Routine{{Daily, 19, 22, 0, 18, 21}, {int(time.Wednesday), 19, 22, 5, 3, 3}}},
		"unseen days":       {9, at(8, 10, 2, -1, -1), []Routine{{Daily, 8, 10, 2, 3, 3}}},
		"Wednesday evening": {21, at(19, 22, 0, 1, 5, 3, 4, 0, 1, 3, 4, 5, 0, 1, 3, 4), []Routine{{int(time.Wednesday), 19, 22, 5, 3, 3}}},
	} {
		visits := live(rand.New(rand.NewPCG(1, 1)), c.days, c.schedule)
		if got := ideal(0.05).Routines(visits, beijing); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestWanderersSeldomHaveRoutinesByLuck(t *testing.T) {
	m, random, lucky := ideal(0.05), rand.New(rand.NewPCG(1, 1)), 0
	for range 100 {
		visits := live(random, 21, func(_, _ int) int { return random.IntN(districts) })
		lucky += min(1, len(m.Routines(visits, beijing)))
	}
	if lucky > 5 {
		t.Errorf("%d of 100 have one", lucky)
	}
}

func TestAlikeAsksLessWithinAnArea(t *testing.T) {
	m := &Model{centres: []vector{{1, 0}, {0, 1}}}
	if !m.alike(vector{1, 0}, vector{0.75, -0.66}) || m.alike(vector{1, 0}, vector{0.705, 0.709}) || m.alike(vector{1, 0}, vector{0.6, -0.8}) {
		t.Error("only the first pair is in one area and related")
	}
}

func TestSilenceIsAStayOnlyBetweenNearbyPlaces(t *testing.T) {
	const home, nextDoor, work = 0, 1, districtSize
	var visits []Visit
	for day := range int64(5) {
		start := monday.Unix() + day*24*3600
		visits = append(visits, Visit{start + 8*3600, nextDoor}, Visit{start + 9*3600, work},
			Visit{start + 17*3600 - 1, work}, Visit{start + 19*3600, home})
	}
	m := ideal(0.05)
	periods := func() (hours [][2]int) {
		for _, r := range m.Routines(visits, beijing) {
			hours = append(hours, [2]int{r.Start, r.End})
		}
		return hours
	}
	if got, want := periods(), [][2]int{{8, 9}, {9, 10}, {16, 17}, {19, 20}}; !slices.Equal(got, want) {
		t.Errorf("without stays: got %v, want %v", got, want)
	}
	m.stays = true
	if got, want := periods(), [][2]int{{0, 9}, {9, 18}, {19, 24}}; !slices.Equal(got, want) {
		t.Errorf("with stays: got %v, want %v", got, want)
	}
	if continuous([][]Visit{visits}) || !continuous(town(1)) {
		t.Error("visits hours apart are sightings, and those minutes apart are tracks")
	}
}

func TestWeek(t *testing.T) {
	india := time.FixedZone("", 5*3600+1800)
	visits := []Visit{{-6 * 3600, districtSize}, {0, 2 * districtSize}, {1800, 1000}}
	w := ideal(0).Week(visits, india)
	want := slices.Repeat([]int32{Unseen}, 48)
	want[23], want[24+5], want[24+6] = 1, 2, Noise
	if !slices.Equal(w.Days, []int64{-1, 0}) || !slices.Equal(append(w.Areas[0][:], w.Areas[1][:]...), want) {
		t.Errorf("got %v", w)
	}
}

func BenchmarkRoutinesOfTenYears(b *testing.B) {
	m, visits := ideal(0.05), live(rand.New(rand.NewPCG(1, 1)), 3650, driver(0, 1, 2))
	for b.Loop() {
		m.Routines(visits, beijing)
	}
}

func TestAnHourIsNotNamedAfterADistantArea(t *testing.T) {
	m := &Model{
		centres: []vector{{1, 0, 0}, {0, 1, 0}},
		vectors: []vector{{0.1, 0.2, 1}, {0.1, 0.2, 1}, {0.1, 1, 0.5}},
		Areas:   []int32{Noise, 0, Noise},
		rows:    []int32{0, 1, 2},
	}
	var visits []Visit
	for day := range int64(MinDays) {
		for place := range int32(3) {
			visits = append(visits, Visit{(day*hoursPerDay + 2*int64(place)) * secondsPerHour, place})
		}
	}
	want := []int32{Noise, 0, 1} // far from both; on the fringe of one; beside the other
	hours := m.Week(visits, time.UTC).Areas[0]
	var named []int32
	for _, r := range m.Routines(visits, time.UTC) {
		named = append(named, r.Area)
	}
	if got := []int32{hours[0], hours[2], hours[4]}; !slices.Equal(got, want) || !slices.Equal(named, want) {
		t.Errorf("the hours are in %v and the routines in %v, want %v", got, named, want)
	}
}
