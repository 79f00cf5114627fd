package routine

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"logatlas/mining/embed"
)

// path visits places a minute apart.
func path(places ...int32) []Visit {
	visits := make([]Visit, len(places))
	for i, place := range places {
		visits[i] = Visit{int64(60 * i), place}
	}
	return visits
}

func TestLearnFindsPlantedDistrictsAndRoutines(t *testing.T) {
	for _, o := range []Options{{Seed: 1}, {Seed: 2, Direct: true}, {Seed: 3, Stays: true}} {
		trajectories := town(o.Seed)
		m := learn(t, trajectories, districts*districtSize, o)
		area := func(district int32) int32 { return m.Areas[m.Row(district*districtSize)] }
		if m.AreaCount != districts || m.Partitioned {
			t.Fatalf("%+v: %d areas, partitioned %v", o, m.AreaCount, m.Partitioned)
		}
		visits := make([]int, districts)
		for row, place := range m.Places {
			if m.Areas[row] != area(place/districtSize) {
				t.Fatalf("%+v: place %d is apart from its district", o, place)
			}
			visits[m.Areas[row]] -= m.Visits[row]
		}
		if !slices.IsSorted(visits) {
			t.Errorf("%+v: areas are not by falling visits: %v", o, visits)
		}
		want := []Routine{
			{Daily, 0, 9, area(0), 7, 7}, {Daily, 9, 14, area(1), 7, 7},
			{Daily, 14, 15, area(2), 7, 7}, {Daily, 15, 24, area(1), 7, 7},
		}
		if got := m.Routines(trajectories[0], beijing); !slices.Equal(got, want) {
			t.Errorf("%+v: the driver has %v, want %v", o, got, want)
		}
		if got := m.Routines(trajectories[6], beijing); len(got) > 0 {
			t.Errorf("%+v: the wanderer has %v", o, got)
		}
	}
}

func TestLearnRepeatsAndReportsProgress(t *testing.T) {
	reports := make(chan float64, 1<<16)
	a := learn(t, town(1), districts*districtSize, Options{Progress: func(done float64) { reports <- done }})
	if b := learn(t, town(1), districts*districtSize, Options{}); !reflect.DeepEqual(a, b) {
		t.Error("the same seed gave two models")
	}
	close(reports)
	most := 0.0
	for done := range reports {
		most = max(most, done)
	}
	if most != 1 {
		t.Errorf("progress reached %v", most)
	}
}

func TestGraph(t *testing.T) {
	// Place 3 is rare, and place 4 is only reached after a long gap.
	late := []Visit{{0, 1}, {longestHop + 1, 4}, {longestHop + 2, 4}, {longestHop + 3, 4}}
	trajectories := [][]Visit{path(2, 2, 2, 2, 2, 1, 3, 0, 1), path(0, 1, 0), late}
	got, err := newGraph(t.Context(), trajectories, 5, MaxCells)
	want := &graph{[]int32{2, 1, 0}, []int{5, 4, 3}, []embed.Edge{{From: 2, To: 1, Weight: 4}, {From: 1, To: 0, Weight: 1}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if got, err := newGraph(t.Context(), trajectories, 5, 2); err != nil || !slices.Equal(got.places, []int32{2, 1}) {
		t.Errorf("the two busiest are %v, %v", got, err)
	}
}

func TestLearnNamesWhatIsMissing(t *testing.T) {
	for want, trajectories := range map[error][][]Visit{
		ErrNoVisits:   {nil},
		ErrOnePlace:   {path(1, 1, 1), path(1)},
		ErrTooSparse:  {path(0, 1), path(1, 2)},
		ErrNoMovement: {path(0, 0, 0), path(1, 1, 1)},
	} {
		if _, err := Learn(t.Context(), trajectories, 3, Options{}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestShortHikeHasAreas(t *testing.T) {
	for n := int32(2); n < 10; n++ {
		var places []int32
		for place := range n {
			places = append(places, place)
		}
		trajectories := [][]Visit{nil, path(places...)}
		m := learn(t, trajectories, int(n), Options{})
		if len(m.Places) != int(n) || !m.Partitioned || slices.Contains(m.Areas, Noise) {
			t.Errorf("%d places have areas %v", n, m.Areas)
		}
		if _, err := m.Groups(t.Context(), trajectories, beijing, 1); err != nil {
			t.Errorf("%d places: %v", n, err)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Learn(ctx, town(1), districts*districtSize, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Learn gave %v", err)
	}
	if _, err := ideal(0).Groups(ctx, town(1), beijing, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("Groups gave %v", err)
	}
}
