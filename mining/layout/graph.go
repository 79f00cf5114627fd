package layout

import (
	"context"
	"math"
	"slices"

	"logatlas/mining/nearest"
	"logatlas/mining/progress"
)

// A graph lists each point's links. Every link has a twin in the other direction.
type graph [][]link

type link struct {
	to     int32
	weight float32 // up to 1
}

// newGraph links each point with its k nearest. Two points' weights for each other combine as a + b - ab.
func newGraph(ctx context.Context, index *nearest.Index, k int, done progress.Func) (graph, error) {
	directed := make(graph, index.Len())
	err := index.Neighbours(ctx, k, done, func(point int, near []nearest.Neighbour) { directed[point] = memberships(near) })
	if err != nil {
		return nil, err
	}
	g := make(graph, len(directed))
	for from, links := range directed {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, l := range links {
			if back := slices.IndexFunc(directed[l.to], func(b link) bool { return int(b.to) == from }); back >= 0 {
				weight := directed[l.to][back].weight
				l.weight = l.weight + weight - l.weight*weight
			} else {
				g[l.to] = append(g[l.to], link{int32(from), l.weight})
			}
			g[from] = append(g[from], l)
		}
	}
	return g, nil
}

// memberships weigh neighbours by exp(-rate × how much farther they are than the nearest).
func memberships(near []nearest.Neighbour) []link {
	excess := make([]float64, len(near))
	for i, n := range near {
		excess[i] = math.Sqrt(n.Squared) - math.Sqrt(near[0].Squared)
	}
	rate := decayRate(excess)
	links := make([]link, len(near))
	for i, n := range near {
		links[i] = link{n.Point, float32(math.Exp(-rate * excess[i]))}
	}
	return links
}

// decayRate makes the weights sum to twice log₂ of the neighbourhood's size, as nearly as they can. That is double the
// paper's sum: with flatter weights a stray point follows the bulk of its neighbours, and not the nearest other stray.
// The sum is convex in the rate, so Newton's method climbs to it from 0 without overshooting.
func decayRate(excess []float64) (rate float64) {
	target := 2 * math.Log2(float64(len(excess)+1))
	for range 20 {
		var sum, slope float64
		for _, x := range excess {
			weight := math.Exp(-rate * x)
			sum, slope = sum+weight, slope+x*weight
		}
		if sum-target < 1e-4 || slope < 1e-200 {
			break
		}
		rate += (sum - target) / slope
	}
	return rate
}

// components lists the points of each connected part.
func (g graph) components() [][]int32 {
	sets := nearest.NewSets(len(g))
	for from, links := range g {
		for _, l := range links {
			sets.Join(int32(from), l.to)
		}
	}
	numbers, count := sets.Number()
	members := make([][]int32, count)
	for point, number := range numbers {
		members[number] = append(members[number], int32(point))
	}
	return members
}
