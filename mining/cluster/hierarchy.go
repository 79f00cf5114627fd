package cluster

import (
	"cmp"
	"context"
	"math"
	"slices"

	"logatlas/mining/nearest"
	"logatlas/parallel"
)

const none = -1

// A candidate is a cluster of the condensed tree. Density is 1 / distance, and is infinite among enough equal points.
type candidate struct {
	parent int32
	size   int
	mass   float64 // the sum of the densities at which its points leave it
	birth  float64 // the density at which it splits from its parent
}

// A hierarchy is the condensed tree, built from the densest level down.
type hierarchy struct {
	minSize  int
	sets     nearest.Sets
	clusters []candidate // children come before their parent
	current  []int32     // for the root of a set of at least minSize, its cluster
	first    []int32     // for the root of a smaller set, the cluster that later took it in
	parts    []part      // reused by merge
}

// A part is a set as it was before a level, and the set that it then belongs to.
type part struct {
	root, whole, cluster int32
	size                 int
}

func condense(ctx context.Context, n int, edges []nearest.Edge, minSize int) (*hierarchy, error) {
	h := &hierarchy{minSize: minSize, sets: nearest.NewSets(n), current: slices.Repeat([]int32{none}, n), first: slices.Repeat([]int32{none}, n)}
	edges = parallel.Sorted(edges, parallel.Until(ctx, func(a, b nearest.Edge) int { return cmp.Compare(a.Squared, b.Squared) }))
	for level := 0; len(edges) > 0; level++ {
		if level%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		tied := 1
		for tied < len(edges) && edges[tied].Squared == edges[0].Squared {
			tied++
		}
		h.merge(edges[:tied])
		edges = edges[tied:]
	}
	return h, nil
}

// merge adds edges of one length.
func (h *hierarchy) merge(edges []nearest.Edge) {
	parts := h.parts[:0]
	for _, e := range edges {
		for _, root := range [2]int32{h.sets.Root(e.A), h.sets.Root(e.B)} {
			parts = append(parts, part{root: root, cluster: h.current[root], size: h.sets.Size(root)})
		}
	}
	for i := 0; i < len(parts); i += 2 {
		h.sets.Join(parts[i].root, parts[i+1].root)
	}
	for i := range parts {
		parts[i].whole = h.sets.Root(parts[i].root)
	}
	slices.SortFunc(parts, func(a, b part) int { return cmp.Or(cmp.Compare(a.whole, b.whole), cmp.Compare(a.root, b.root)) })
	h.parts = parts
	for parts = slices.Compact(parts); len(parts) > 0; {
		n := 1
		for n < len(parts) && parts[n].whole == parts[0].whole {
			n++
		}
		h.grow(parts[:n], 1/math.Sqrt(edges[0].Squared))
		parts = parts[n:]
	}
}

// grow records that parts become one set at some density.
func (h *hierarchy) grow(parts []part, density float64) {
	whole := parts[0].whole
	size := h.sets.Size(whole)
	if size < h.minSize {
		return
	}
	id := soleCluster(parts)
	if id == none {
		id = int32(len(h.clusters))
		h.clusters = append(h.clusters, candidate{parent: none})
	}
	c := &h.clusters[id]
	c.mass += float64(size-c.size) * density
	c.size, h.current[whole] = size, id
	for _, p := range parts {
		if p.cluster == none {
			h.first[p.root] = id
		} else if p.cluster != id {
			h.clusters[p.cluster].parent, h.clusters[p.cluster].birth = id, density
		}
	}
}

// soleCluster is the cluster that carries on through a merge: none, unless just one part is a cluster.
func soleCluster(parts []part) int32 {
	sole := int32(none)
	for _, p := range parts {
		if p.cluster == none {
			continue
		}
		if sole != none {
			return none
		}
		sole = p.cluster
	}
	return sole
}
