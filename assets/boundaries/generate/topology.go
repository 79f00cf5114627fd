package main

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"

	"logatlas/assets/boundaries"
	"logatlas/geo/vector"
)

type edge struct{ from, to orb.Point }

func ringsOf(shape orb.MultiPolygon) []orb.Ring { return slices.Concat(shape...) }

func area(ring orb.Ring) float64 { return math.Abs(planar.Area(ring)) }

func largest(shape orb.MultiPolygon) orb.Polygon {
	return slices.MaxFunc(shape, func(a, b orb.Polygon) int { return cmp.Compare(area(a[0]), area(b[0])) })
}

func comparePoints(a, b orb.Point) int { return slices.Compare(a[:], b[:]) }

func dissolveEach(all shapes) shapes {
	for code, shape := range all {
		all[code] = dissolve(ringsOf(shape))
	}
	return all
}

// dissolve merges rings: an edge that is walked in both directions is an inner border, and goes.
func dissolve(rings []orb.Ring) orb.MultiPolygon {
	var edges []edge
	walked := map[edge]int{}
	for _, ring := range rings {
		for i, to := range ring[1:] {
			edges = append(edges, edge{ring[i], to})
			walked[edge{ring[i], to}]++
		}
	}
	onward := map[orb.Point][]orb.Point{}
	for _, e := range edges {
		if walked[e] > walked[edge{e.to, e.from}] {
			walked[e]--
			onward[e.from] = append(onward[e.from], e.to)
		}
	}
	var merged []orb.Ring
	for _, e := range edges {
		merged = append(merged, trace(e.from, onward)...)
	}
	return vector.Assemble(merged)
}

// trace uses up the edges that lead on from a point, and cuts off a ring whenever the path meets itself.
func trace(at orb.Point, onward map[orb.Point][]orb.Point) []orb.Ring {
	var rings []orb.Ring
	var path orb.Ring
	position := map[orb.Point]int{}
	for len(onward[at]) > 0 {
		position[at], path = len(path), append(path, at)
		at, onward[at] = onward[at][0], onward[at][1:]
		if i, met := position[at]; met {
			rings = append(rings, append(slices.Clone(path[i:]), at))
			for _, p := range path[i:] {
				delete(position, p)
			}
			path = path[:i]
		}
	}
	return rings
}

// simplifyTogether keeps a vertex in every shape or in none, so neighbours keep one and the same border.
func simplifyTogether(all shapes, tolerance func(code string) float64) shapes {
	junctions := junctionsOf(all)
	keep := map[orb.Point]bool{}
	for code, shape := range all {
		for _, ring := range ringsOf(shape) {
			// A tolerance near the ring's own size would flatten it.
			simplifier := simplify.DouglasPeucker(min(tolerance(code), math.Sqrt(area(ring))/5))
			for _, arc := range arcsOf(ring, junctions) {
				for _, p := range simplifier.LineString(arc) {
					keep[p] = true
				}
			}
		}
	}
	simple := shapes{}
	for code, shape := range all {
		simple[code] = thin(shape, keep)
	}
	return simple
}

// junctionsOf finds the vertices at which borders meet or part.
func junctionsOf(all shapes) map[orb.Point]bool {
	junctions := map[orb.Point]bool{}
	between := map[orb.Point]edge{}
	for _, shape := range all {
		for _, ring := range ringsOf(shape) {
			before := ring[len(ring)-2]
			for i, p := range ring[:len(ring)-1] {
				after := ring[i+1]
				if e, seen := between[p]; seen && e != (edge{before, after}) && e != (edge{after, before}) {
					junctions[p] = true
				}
				between[p], before = edge{before, after}, p
			}
		}
	}
	return junctions
}

// arcsOf cuts a copy of a ring at its junctions. An arc runs the same way from either side of a border.
func arcsOf(ring orb.Ring, junctions map[orb.Point]bool) []orb.LineString {
	start := slices.IndexFunc(ring, func(p orb.Point) bool { return junctions[p] })
	if start < 0 {
		start = slices.Index(ring, slices.MinFunc(ring, comparePoints))
	}
	ring = slices.Concat(ring[start:], ring[1:start+1])
	var arcs []orb.LineString
	for from, to := 0, 1; to < len(ring); to++ {
		if junctions[ring[to]] || to == len(ring)-1 {
			arc := orb.LineString(slices.Clone(ring[from : to+1]))
			if comparePoints(arc[0], arc[len(arc)-1]) > 0 {
				arc.Reverse()
			}
			arcs, from = append(arcs, arc), to
		}
	}
	return arcs
}

// thin moves the kept vertices to the storage grid, and drops the rings that this flattens or turns over.
func thin(shape orb.MultiPolygon, keep map[orb.Point]bool) orb.MultiPolygon {
	var rings []orb.Ring
	for _, ring := range ringsOf(shape) {
		var kept orb.Ring
		for _, p := range ring[1:] {
			if keep[p] {
				kept = append(kept, boundaries.Snap(p))
			}
		}
		kept = append(kept, kept[0])
		if kept.Orientation() == ring.Orientation() {
			rings = append(rings, kept)
		}
	}
	return dissolve(rings)
}
