// Package cluster finds clusters of varying density with HDBSCAN (Campello, Moulavi and Sander 2013).
package cluster

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"logatlas/mining/nearest"
	"logatlas/mining/progress"
)

// Noise is the label of a point in no cluster.
const Noise = -1

// ErrOptions is returned for options out of range.
var ErrOptions = errors.New("the least cluster size must be 2 or more, and the number of samples 1 or more")

// Options tune HDBSCAN.
type Options struct {
	MinClusterSize int
	MinSamples     int // how many points a core distance reaches; the point itself counts
	Progress       progress.Func
}

// HDBSCAN labels each point with its cluster, or Noise. It is exact, Euclidean, and selects by excess of mass.
// Clusters are numbered from 0 by falling size, and then by their first point. The whole is never a cluster, so points
// that do not divide are all noise. Equally long edges are cut together, so the points' order does not affect the clusters.
func HDBSCAN(ctx context.Context, points [][]float64, o Options) ([]int32, error) {
	if o.MinClusterSize < 2 || o.MinSamples < 1 {
		return nil, ErrOptions
	}
	index, err := nearest.New(ctx, points)
	if err != nil {
		return nil, err
	}
	edges, err := index.SpanningTree(ctx, o.MinSamples, o.Progress.Part(0, 0.95))
	if err != nil {
		return nil, err
	}
	h, err := condense(ctx, len(points), edges, o.MinClusterSize)
	if err != nil {
		return nil, err
	}
	labels := h.labels()
	numberBySize(labels, len(h.clusters))
	o.Progress.Report(1)
	return labels, nil
}

// numberBySize renumbers labels that are below limit.
func numberBySize(labels []int32, limit int) {
	sizes := make([]int, limit)
	var order []int32
	for _, label := range labels {
		if label == Noise {
			continue
		}
		sizes[label]++
		if sizes[label] == 1 {
			order = append(order, label)
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(sizes[b], sizes[a]) })
	numbers := make([]int32, limit)
	for number, label := range order {
		numbers[label] = int32(number)
	}
	for i, label := range labels {
		if label != Noise {
			labels[i] = numbers[label]
		}
	}
}
