package atlas

import (
	"slices"

	"github.com/paulmach/orb"
)

// Touching gives, for each region, the ascending indexes of the others that share a vertex with it: queen contiguity.
func Touching(regions []*Region) [][]int {
	touching := make([][]int, len(regions))
	owners := map[orb.Point][]int{}
	for i, region := range regions {
		for _, ring := range slices.Concat(region.Shape()...) {
			for _, p := range ring[1:] {
				for _, j := range owners[p] {
					if j != i && !slices.Contains(touching[i], j) {
						touching[i], touching[j] = append(touching[i], j), append(touching[j], i)
					}
				}
				owners[p] = append(owners[p], i)
			}
		}
		slices.Sort(touching[i])
	}
	return touching
}
