package raster

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// tolerance is how far, in pixels, a chord may stray from its curve.
const tolerance = 0.03

// flatten hands each subpath to visit as a line in pixels. A closed one ends on its first point.
func (c *Canvas) flatten(path vg.Path, visit func(line []point)) {
	line := c.line[:0]
	end := func() {
		if len(line) > 1 {
			visit(line)
		}
		line = line[:0]
	}
	for i := range path {
		switch step := &path[i]; {
		case step.Type == vg.MoveComp:
			end()
			line = append(line, c.pixel(step.Pos))
		case step.Type == vg.LineComp:
			line = append(line, c.pixel(step.Pos))
		case len(line) == 0:
		case step.Type == vg.CurveComp:
			line = c.appendCurve(line, step)
		case step.Type == vg.CloseComp:
			line = append(line, line[0])
		}
	}
	end()
	c.line = line
}

// chords is the number of straight pieces that pass for an arc.
func chords(radius, angle float64) int {
	return 1 + int(min(math.Abs(angle)*math.Sqrt(math.Abs(radius)/(8*tolerance)), 1000))
}

// appendCurve follows a quadratic or cubic Bézier curve by de Casteljau's rule.
func (c *Canvas) appendCurve(line []point, curve *vg.PathComp) []point {
	hull := [4]point{line[len(line)-1]}
	for i, control := range curve.Control {
		hull[i+1] = c.pixel(control)
	}
	degree := len(curve.Control) + 1
	hull[degree] = c.pixel(curve.Pos)
	n := chords(distance(hull[0], hull[1])+distance(hull[1], hull[degree]), 1)
	for i := 1; i <= n; i++ {
		p := hull
		for level := degree; level > 0; level-- {
			for j := range level {
				p[j] = between(p[j], p[j+1], float64(i)/float64(n))
			}
		}
		line = append(line, p[0])
	}
	return line
}

func (c *Canvas) traceFill(path vg.Path) {
	c.flatten(path, func(line []point) {
		last := line[len(line)-1]
		for _, p := range line {
			c.filler.add(last, p)
			last = p
		}
	})
}

func (c *Canvas) traceStroke(path vg.Path) {
	if radius := c.width * c.scale / 2; radius > 0 {
		c.flatten(path, func(line []point) { c.filler.addStroke(line, radius) })
	}
}

// addStroke adds the outline of a thick line: up its left side and back down its right.
func (f *filler) addStroke(line []point, radius float64) {
	var first, last point // offsets to the left side
	from := line[0]
	for _, to := range line[1:] {
		length := distance(from, to)
		if length < 1e-6 {
			continue
		}
		side := point{(from.y - to.y) * radius / length, (to.x - from.x) * radius / length}
		if last == (point{}) {
			first = side
		} else {
			f.addJoin(from, last, side, radius)
		}
		f.add(from.plus(side), to.plus(side))
		f.add(to.minus(side), from.minus(side))
		from, last = to, side
	}
	if distance(from, line[0]) < 1e-6 {
		f.addJoin(from, last, first, radius)
		return
	}
	f.add(line[0].minus(first), line[0].plus(first))
	f.add(from.plus(last), from.minus(last))
}

// addJoin links both sides of two segments that meet at p, whose left offsets are a and b.
func (f *filler) addJoin(p, a, b point, radius float64) {
	if radius < 0.75 { // too thin for the shape of a join to show
		f.add(p.plus(a), p.plus(b))
		f.add(p.minus(b), p.minus(a))
		return
	}
	angle := math.Atan2(a.x*b.y-a.y*b.x, a.x*b.x+a.y*b.y)
	if angle > 0 { // the right side is the outer one
		a, b, angle = point{}.minus(b), point{}.minus(a), -angle
	}
	f.add(p.minus(b), p)
	f.add(p, p.minus(a))
	if n := chords(radius, angle); n > 1 {
		sin, cos := math.Sincos(angle / float64(n))
		for range n - 1 {
			next := point{a.x*cos - a.y*sin, a.x*sin + a.y*cos}
			f.add(p.plus(a), p.plus(next))
			a = next
		}
	}
	f.add(p.plus(a), p.plus(b))
}

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
