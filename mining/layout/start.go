package layout

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"logatlas/mining/nearest"
)

const (
	startRadius = 4    // the root mean square distance from the centre
	jitter      = 0.01 // parts points that start at the same place
	landmarks   = 50
)

// start unfolds each connected part of the graph, and puts it where the principal components of the parts' means say.
// If cancelled, it leaves places unset.
func start(ctx context.Context, index *nearest.Index, g graph, seed uint64) []place {
	random := rand.New(rand.NewPCG(seed, 0))
	components := g.components()
	means := make([][]float64, len(components))
	for c, members := range components {
		means[c] = make([]float64, len(index.At(0)))
		for _, point := range members {
			floats.AddScaled(means[c], 1/float64(len(members)), index.At(int(point)))
		}
	}
	centres := principalPlane(ctx, means, random)
	places, hops := make([]place, len(g)), make([]int32, len(g))
	for c, members := range components {
		radius := math.Sqrt(float64(len(members)) / float64(len(g)))
		for i, p := range principalPlane(ctx, g.landmarkDistances(ctx, members, hops, random), random) {
			x, y := centres[c][0]+radius*p[0], centres[c][1]+radius*p[1]
			places[members[i]] = place{float32(startRadius*x + jitter*random.NormFloat64()), float32(startRadius*y + jitter*random.NormFloat64())}
		}
	}
	return places
}

// landmarkDistances gives each member of a component its squared distances along the graph to some landmarks, less
// their mean. Their principal components are pivot MDS (Brandes and Pich 2006), which lays a curled sheet flat.
// Unlike the graph's eigenvectors, they neither bend a long sheet nor dwell on loosely attached clumps.
func (g graph) landmarkDistances(ctx context.Context, members, hops []int32, random *rand.Rand) [][]float64 {
	chosen := random.Perm(len(members))[:min(landmarks, len(members))]
	rows := make([][]float64, len(members))
	for i := range rows {
		rows[i] = make([]float64, len(chosen))
	}
	for column, landmark := range chosen {
		if ctx.Err() != nil {
			return nil
		}
		g.countHops(members[landmark], members, hops)
		for i, point := range members {
			rows[i][column] = float64(hops[point]) * float64(hops[point])
		}
	}
	for _, row := range rows {
		floats.AddConst(-floats.Sum(row)/float64(len(row)), row)
	}
	return rows
}

// countHops is a breadth-first search of one component.
func (g graph) countHops(from int32, members, hops []int32) {
	for _, point := range members {
		hops[point] = -1
	}
	hops[from] = 0
	queue := append(make([]int32, 0, len(members)), from)
	for i := 0; i < len(queue); i++ {
		for _, l := range g[queue[i]] {
			if hops[l.to] < 0 {
				hops[l.to] = hops[queue[i]] + 1
				queue = append(queue, l.to)
			}
		}
	}
}
