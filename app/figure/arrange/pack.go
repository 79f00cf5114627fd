package arrange

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// Body is the room that a node needs.
type Body struct{ Radius, LabelWidth float64 }

const (
	labelHeight = 16
	partGap     = 14
	longestUnit = 210 // pixels; a few nodes should not fly to the corners
)

// sizing turns a sketch into pixels.
type sizing struct {
	unit    float64 // pixels to a unit of the sketch
	stretch float64 // how much wider and lower than the sketch
	padding float64 // the share of the labels' room that is kept free
}

func (z sizing) pixel(p orb.Point, nodes int) orb.Point {
	if nodes == 2 { // a pair needs little room to be clear
		return orb.Point{0, p[1] * min(z.unit, 45+z.unit/4)}
	}
	return orb.Point{p[0] * z.unit * z.stretch, p[1] * z.unit / z.stretch}
}

// Fit returns the nodes' places in a frame, with the parts as large as will fit, and nodes clear of each other.
func (s Sketch) Fit(bodies []Body, frame paint.Box) []orb.Point {
	z, at := s.largest(bodies, frame), make([]orb.Point, len(bodies))
	boxes := s.boxes(bodies, z)
	shelves, _ := shelve(boxes, frame)
	for i, cell := range spread(shelves, boxes, frame) {
		nodes := s.parts[i]
		for _, node := range nodes {
			at[node] = moved(moved(cell.Centre(), boxes[i].Centre(), -1), z.pixel(s.at[node], len(nodes)), 1)
		}
		if len(nodes) > 2 {
			crowd{at, bodies, nodes, cell.Inset(min(cell.W/12, 50), min(cell.H/12, labelHeight))}.loosen(s.graph.edges(nodes))
		}
	}
	crowd{at, bodies, slices.Concat(s.parts...), frame}.unpile()
	return at
}

// largest finds the sizing that fills the frame best. Labels lose room only when edges would be too short.
func (s Sketch) largest(bodies []Body, frame paint.Box) (best sizing) {
	const shortUnit = 52
	score := func(z sizing) float64 { return z.unit * (1 - 0.25*math.Abs(math.Log(z.stretch))) }
	best.stretch = 1
	for padding := 1.0; padding >= 0 && best.unit < shortUnit; padding -= 0.25 {
		for step := -6.0; step <= 5; step++ {
			z := sizing{0, math.Pow(1.07, step), padding}
			for more := longestUnit / 2.0; more > 0.2; more /= 2 {
				if _, fits := shelve(s.boxes(bodies, sizing{z.unit + more, z.stretch, padding}), frame); fits {
					z.unit += more
				}
			}
			if score(z) > score(best) {
				best = z
			}
		}
	}
	return best
}

// boxes returns the room that each part takes.
func (s Sketch) boxes(bodies []Body, z sizing) []paint.Box {
	var pair Body // all pairs get the same room, so that they line up
	for _, part := range s.parts {
		for _, node := range part {
			if len(part) <= 2 {
				pair = Body{max(pair.Radius, bodies[node].Radius), max(pair.LabelWidth, bodies[node].LabelWidth)}
			}
		}
	}
	boxes := make([]paint.Box, len(s.parts))
	for i, part := range s.parts {
		var bound orb.Bound
		for _, node := range part {
			b, at := bodies[node], z.pixel(s.at[node], len(part))
			box := paint.Around(at, max(2*b.Radius, b.LabelWidth*z.padding), 2*(b.Radius+labelHeight*z.padding))
			if len(part) <= 2 {
				box = paint.Around(at, 2*pair.Radius, 2*pair.Radius)
				box = box.Inset(0, -3*z.padding)
				box.W += (pair.LabelWidth+10)*z.padding + 4
			}
			bound = bound.Union(box.Bound())
		}
		boxes[i] = paint.Enclosing(bound.Pad(partGap * (0.3 + 0.7*z.padding) / 2))
	}
	return boxes
}
