package cluster

import (
	"math"
	"slices"
)

// bruteForce follows the definition from the top down, on the full matrix and with no spanning tree.
func bruteForce(points [][]float64, o Options) []int32 {
	b := brute{reachability(points, o.MinSamples), o.MinClusterSize}
	var all []int
	for i := range points {
		all = append(all, i)
	}
	clusters, _ := b.best(all, 0)
	slices.SortFunc(clusters, func(a, b []int) int { return (len(b)-len(a))*len(points) + slices.Min(a) - slices.Min(b) })
	labels := slices.Repeat([]int32{Noise}, len(points))
	for label, members := range clusters {
		for _, point := range members {
			labels[point] = int32(label)
		}
	}
	return labels
}

// reachability gives, for each pair, the least distance at which some path connects it.
func reachability(points [][]float64, samples int) [][]float64 {
	reach, core := make([][]float64, len(points)), make([]float64, len(points))
	for i, a := range points {
		for _, b := range points {
			var sum float64
			for d := range a {
				sum += (a[d] - b[d]) * (a[d] - b[d])
			}
			reach[i] = append(reach[i], sum)
		}
		core[i] = slices.Sorted(slices.Values(reach[i]))[min(samples, len(points))-1]
	}
	for via := range reach {
		for i := range reach {
			for j := range reach {
				reach[i][j] = max(core[i], core[j], min(reach[i][j], max(reach[i][via], reach[via][j], core[via])))
			}
		}
	}
	return reach
}

type brute struct {
	reach   [][]float64 // squared
	minSize int
}

// best selects among a cluster and its descendants. Only the root is born at density 0.
func (b brute) best(members []int, birth float64) (clusters [][]int, total float64) {
	var own, density float64
	parts := [][]int{members}
	for len(parts) == 1 && len(parts[0]) > 0 {
		before := len(parts[0])
		parts, density = b.split(parts[0])
		if len(parts) == 1 {
			before -= len(parts[0])
		}
		own += float64(before) * (density - birth)
	}
	for _, part := range parts {
		if len(parts) > 1 {
			found, stability := b.best(part, density)
			clusters, total = append(clusters, found...), total+stability
		}
	}
	if birth > 0 && own >= total*(1-tolerance) {
		return [][]int{members}, own
	}
	return clusters, total
}

// split finds the density at which members come apart, and the parts that are large enough.
func (b brute) split(members []int) (parts [][]int, density float64) {
	var level float64
	for _, i := range members {
		level = max(level, b.reach[members[0]][i])
	}
	for _, i := range members {
		part := slices.DeleteFunc(slices.Clone(members), func(j int) bool { return b.reach[i][j] >= level })
		if len(part) >= b.minSize && part[0] == i {
			parts = append(parts, part)
		}
	}
	return parts, 1 / math.Sqrt(level)
}
