package routine

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/mining/cluster"
	"logatlas/mining/embed"
	"logatlas/mining/layout"
)

// The most places worth embedding.
const (
	MaxCells = 20_000
	MaxPages = 5_000
)

const minSamples = 5

// Learn embeds the places of the trajectories, which are numbered from 0 to places-1, and finds their areas.
func Learn(ctx context.Context, trajectories [][]Visit, places int, o Options) (*Model, error) {
	g, err := newGraph(ctx, trajectories, places, cmp.Or(o.MaxPlaces, MaxCells))
	if err != nil {
		return nil, err
	}
	m := &Model{Places: g.places, Visits: g.visits, rows: rowsOf(g.places, places), stays: o.Stays && continuous(trajectories)}
	m.MinClusterSize = cmp.Or(o.MinClusterSize, max(5, int(math.Sqrt(float64(len(g.places)))/2)))
	if m.vectors, err = embedPlaces(ctx, g, o); err != nil {
		return nil, err
	}
	flat := layout.DefaultOptions()
	flat.MinDistance, flat.Seed, flat.Progress = 0, o.Seed, o.Progress.Part(0.7, 0.95)
	if m.Layout, err = layout.UMAP(ctx, m.vectors, flat); err != nil {
		return nil, err
	}
	if err := m.findAreas(ctx, o); err != nil {
		return nil, err
	}
	return m, nil
}

// embedPlaces gives vectors of unit length.
func embedPlaces(ctx context.Context, g *graph, o Options) ([]vector, error) {
	walk := embed.DefaultOptions()
	walk.Dimensions, walk.Seed, walk.Progress = cmp.Or(o.Dimensions, walk.Dimensions), o.Seed, o.Progress.Part(0, 0.7)
	embedded, err := embed.DeepWalk(ctx, len(g.places), g.edges, walk)
	if err != nil {
		return nil, err
	}
	vectors := newVectors(len(embedded), walk.Dimensions)
	for row, v := range vectors {
		for i := range v {
			v[i] = float64(embedded[row][i])
		}
		normalize(v)
	}
	return vectors, nil
}

func (m *Model) findAreas(ctx context.Context, o Options) (err error) {
	points := m.vectors
	if !o.Direct {
		points = make([]vector, len(m.Layout))
		for row := range points {
			points[row] = m.Layout[row][:]
		}
	}
	dense := cluster.Options{MinClusterSize: m.MinClusterSize, MinSamples: min(minSamples, len(points)), Progress: o.Progress.Part(0.95, 1)}
	if m.Areas, err = cluster.HDBSCAN(ctx, points, dense); err != nil {
		return err
	}
	subtractMean(m.vectors)
	m.Partitioned = slices.Max(m.Areas) == Noise
	if m.Partitioned {
		if m.Areas, err = partition(ctx, directions(m.vectors), o.Seed); err != nil {
			return err
		}
	}
	m.AreaCount = rank(m.Areas, func(row int) int { return m.Visits[row] })
	m.centres = centres(m.vectors, m.Areas, m.AreaCount)
	return nil
}

// subtractMean removes what all places share, which would make every two topics similar.
func subtractMean(vectors []vector) {
	total := sum(vectors)
	for _, v := range vectors {
		floats.AddScaled(v, -1/float64(len(vectors)), total)
	}
}

// directions are copies of unit length.
func directions(vectors []vector) []vector {
	units := newVectors(len(vectors), len(vectors[0]))
	for i, v := range vectors {
		copy(units[i], v)
		normalize(units[i])
	}
	return units
}
