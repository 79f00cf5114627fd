// Package layout places points of many dimensions in a plane with UMAP (McInnes, Healy and Melville 2018).
package layout

import (
	"context"
	"errors"

	"logatlas/mining/nearest"
	"logatlas/mining/progress"
)

// ErrOptions is returned for options out of range.
var ErrOptions = errors.New("the number of neighbours must be 2 or more, and the minimum distance from 0 to 1")

// Options tune UMAP.
type Options struct {
	Neighbours  int     // the point itself counts
	MinDistance float64 // how closely points may pack, from 0 to 1
	Seed        uint64
	Progress    progress.Func
}

// DefaultOptions suit a scatter plot. A MinDistance of 0 is better for clustering.
func DefaultOptions() Options { return Options{Neighbours: 15, MinDistance: 0.1} }

// UMAP gives each point a place near those of its Euclidean neighbours. Equal points count as one, and share a place.
// The same points and options give the same places on any number of cores.
func UMAP(ctx context.Context, points [][]float64, o Options) ([][2]float64, error) {
	if inRange := o.Neighbours >= 2 && o.MinDistance >= 0 && o.MinDistance <= 1; !inRange {
		return nil, ErrOptions
	}
	index, err := nearest.New(ctx, points)
	if err != nil {
		return nil, err
	}
	places := make([][2]float64, len(points))
	if index.Len() > 1 {
		found, err := embed(ctx, index, o)
		if err != nil {
			return nil, err
		}
		for row, point := range index.PointOf {
			places[row] = [2]float64{float64(found[point].x), float64(found[point].y)}
		}
	}
	o.Progress.Report(1)
	return places, nil
}

func embed(ctx context.Context, index *nearest.Index, o Options) ([]place, error) {
	g, err := newGraph(ctx, index, o.Neighbours-1, o.Progress.Part(0, 0.3))
	if err != nil {
		return nil, err
	}
	return descend(ctx, g, start(ctx, index, g, o.Seed), o, o.Progress.Part(0.35, 1))
}
