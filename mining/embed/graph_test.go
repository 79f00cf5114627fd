package embed

import (
	"math"
	"testing"
)

func TestWalksFollowWeights(t *testing.T) {
	want := []float64{0, 0.5, 0.3, 0.15, 0.05, 0}
	for _, unit := range []float64{1, 1e-310, math.MaxFloat64 / 7} {
		edges := []Edge{{0, 1, 6}, {1, 0, 4}, {2, 0, 6}, {0, 3, 3}, {0, 4, 1}, {0, 5, 0}, {0, 0, 5}}
		for i := range edges {
			edges[i].Weight *= unit
		}
		g, err := newGraph(t.Context(), len(want), edges)
		if err != nil {
			t.Fatal(err)
		}
		r := random(1)
		const walks = 100_000
		got := make([]float64, len(want))
		for i, node := range g.walk(make([]int32, walks), 3, &r) {
			if i%3 == 1 {
				got[node] += 1.0 / walks
			} else if node != 0 {
				t.Fatalf("a walk is at %d, not at the hub", node)
			}
		}
		for node := range want {
			if math.Abs(got[node]-want[node]) > want[node]/20 {
				t.Errorf("unit %g: shares are %v, want %v", unit, got, want)
			}
		}
	}
}
