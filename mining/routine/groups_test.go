package routine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// crowd has three kinds of user in turn: in district 0 of a morning, there of an evening, and in district 1 all day.
func crowd(n int) [][]Visit {
	random := rand.New(rand.NewPCG(1, 1))
	trajectories := make([][]Visit, n)
	for user := range trajectories {
		trajectories[user] = live(random, 1, func(_, clock int) int {
			if kind := user % 3; kind == 0 && clock == 9 || kind == 1 && clock == 20 || kind == 2 && clock%6 == 0 {
				return kind / 2
			}
			return -1
		})
	}
	return trajectories
}

func TestGroupsFindPlantedKinds(t *testing.T) {
	for _, n := range []int{6, 60, sampleSize + 300} {
		g, err := ideal(0.05).Groups(t.Context(), append(crowd(n), path(0, 1)), beijing, 1)
		if err != nil || !slices.Equal(g.Sizes, []int{n / 3, n / 3, n / 3}) {
			t.Fatalf("%d users: %v, %v", n, g.Sizes, err)
		}
		for user := range n {
			if g.Of[user] != g.Of[user%3] || math.IsNaN(g.Layout[user][0]+g.Layout[user][1]) {
				t.Fatalf("user %d of %d is in group %d at %v", user, n, g.Of[user], g.Layout[user])
			}
		}
		if g.Of[n] != -1 || !math.IsNaN(g.Layout[n][0]) || g.Similar(n, 5) != nil {
			t.Errorf("%d users: two visits were enough for a group", n)
		}
		for kind, want := range []Trait{{0, Morning, 1, 0}, {0, Evening, 1, 0}, {1, AllDay, 1, 0}} {
			got := g.Traits(g.Of[kind], 3)
			if len(got) != 1 || got[0].Area != want.Area || got[0].Part != want.Part || math.Abs(got[0].excess()-1) > 1e-9 {
				t.Errorf("%d users: kind %d has traits %v, want %v", n, kind, got, want)
			}
		}
	}
}

func TestSimilarPutsTheSameHoursBeforeTheSamePlace(t *testing.T) {
	g, err := ideal(0.05).Groups(t.Context(), crowd(6), beijing, 1)
	if err != nil {
		t.Fatal(err)
	}
	var kinds []int
	for _, match := range g.Similar(0, 10) {
		kinds = append(kinds, match.User%3)
	}
	if !slices.Equal(kinds, []int{0, 1, 1, 2, 2}) || len(g.Similar(0, 2)) != 2 {
		t.Errorf("got kinds %v", kinds)
	}
}

func TestEqualUsersAreOneGroup(t *testing.T) {
	g, err := ideal(0.05).Groups(t.Context(), slices.Repeat([][]Visit{path(0, 1, 2)}, 20), beijing, 1)
	if err != nil || g.Count != 1 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestSilhouetteAgreesWithBruteForce(t *testing.T) {
	points, labels := directions(ideal(0.3).vectors), ideal(0).Areas
	want := 0.0
	for i, p := range points {
		var distances [districts]float64
		for j, q := range points {
			distances[labels[j]] += 1 - cosine(p, q)
		}
		a := distances[labels[i]] / (districtSize - 1)
		distances[labels[i]] = math.Inf(1)
		b := slices.Min(distances[:]) / districtSize
		want += (b - a) / max(a, b) / float64(len(points))
	}
	if got := silhouette(points, labels, districts); !(math.Abs(got-want) <= 1e-9) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLocate(t *testing.T) {
	l := landmarks{{vector{-1, 0}, [2]float64{9, 9}}, {vector{0, 1}, [2]float64{0, 2}}, {vector{1, 0}, [2]float64{2, 0}}}
	if got := l.locate(vector{math.Sqrt2 / 2, math.Sqrt2 / 2}); got != [2]float64{1, 1} {
		t.Errorf("halfway is %v", got)
	}
}

func BenchmarkGroupsOf76000(b *testing.B) {
	m, trajectories := ideal(0.2), crowd(76_000)
	for b.Loop() {
		if _, err := m.Groups(b.Context(), trajectories, beijing, 1); err != nil {
			b.Fatal(err)
		}
	}
}
