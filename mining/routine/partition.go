package routine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/parallel"
)

const (
	maxClusters = 12
	restarts    = 3
	maxRounds   = 20

	// Rousseeuw's silhouette of unstructured data stays below this.
	minSilhouette = 0.1
)

// partition labels unit vectors by spherical k-means, with the k that has the best silhouette. Unlike HDBSCAN it needs
// only a handful of points and leaves none out. Where no split is any good, every label is 0.
func partition(ctx context.Context, points []vector, seed uint64) ([]int32, error) {
	most := min(maxClusters, (len(points)+1)/2)
	tries := make([][]int32, max(0, most-1)*restarts)
	scores := make([]float64, len(tries))
	err := parallel.EachUntil(ctx, len(tries), func(try int) {
		k := 2 + try%(most-1)
		tries[try] = kMeans(ctx, points, k, rand.New(rand.NewPCG(seed, uint64(try))))
		scores[try] = silhouette(points, tries[try], k)
	})
	if err != nil || len(tries) == 0 || slices.Max(scores) < minSilhouette {
		return make([]int32, len(points)), err
	}
	return tries[floats.MaxIdx(scores)], nil
}

func kMeans(ctx context.Context, points []vector, k int, random *rand.Rand) []int32 {
	labels, means := make([]int32, len(points)), spread(points, k, random)
	for range maxRounds {
		moved := false
		for i, p := range points {
			if label := int32(nearest(means, p)); label != labels[i] {
				labels[i], moved = label, true
			}
		}
		if !moved || ctx.Err() != nil {
			break
		}
		means = centres(points, labels, k)
	}
	return labels
}

// spread draws k points, each likelier the farther it is from those before (k-means++).
func spread(points []vector, k int, random *rand.Rand) []vector {
	distances, running := slices.Repeat([]float64{2}, len(points)), make([]float64, len(points))
	drawn := make([]vector, k)
	for d := range drawn {
		floats.CumSum(running, distances)
		at, _ := slices.BinarySearch(running, random.Float64()*running[len(running)-1])
		drawn[d] = points[at]
		for i, p := range points {
			distances[i] = max(0, min(distances[i], 1-cosine(p, drawn[d])))
		}
	}
	return drawn
}

// totals adds up and counts the points with each label below k.
func totals(points []vector, labels []int32, k int) (sums []vector, sizes []float64) {
	sums, sizes = newVectors(k, len(points[0])), make([]float64, k)
	for i, label := range labels {
		if label >= 0 {
			floats.Add(sums[label], points[i])
			sizes[label]++
		}
	}
	return sums, sizes
}

func centres(points []vector, labels []int32, k int) []vector {
	sums, _ := totals(points, labels, k)
	return directions(sums)
}

// silhouette is the mean of (b - a) / max(a, b), where a is a point's mean cosine distance to the rest of its cluster,
// and b that to the nearest other cluster. A point on its own scores 0.
func silhouette(points []vector, labels []int32, k int) float64 {
	sums, sizes := totals(points, labels, k)
	score := 0.0
	for i, p := range points {
		own := int(labels[i])
		if sizes[own] == 1 || int(sizes[own]) == len(points) {
			continue
		}
		a, b := 1-(floats.Dot(p, sums[own])-floats.Dot(p, p))/(sizes[own]-1), 2.0
		for other, size := range sizes {
			if other != own && size > 0 {
				b = min(b, 1-floats.Dot(p, sums[other])/size)
			}
		}
		score += (b - a) / max(a, b, 1e-6)
	}
	return score / float64(len(points))
}

// rank renumbers the labels that occur from 0, by the falling weight of their members, and counts them.
// Negative labels stay.
func rank(labels []int32, weight func(i int) int) int {
	weights := map[int32]int{}
	var order []int32
	for i, label := range labels {
		if label >= 0 {
			if _, met := weights[label]; !met {
				order = append(order, label)
			}
			weights[label] += weight(i)
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(weights[b], weights[a]) })
	ranks := rowsOf(order, int(slices.Max(labels))+1)
	for i, label := range labels {
		if label >= 0 {
			labels[i] = ranks[label]
		}
	}
	return len(order)
}
