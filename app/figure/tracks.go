package figure

import (
	"image/color"
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// Track is a path in degrees.
type Track struct {
	Line   orb.LineString
	Colour color.Color // nil for a faint ink under the cells, which gives bearings as roads would
}

func (g *ground) addTracks(tracks []Track) {
	for _, t := range tracks {
		line := make(orb.LineString, 0, len(t.Line))
		for _, degrees := range t.Line {
			if p := g.point(degrees); finite(p[0] + p[1]) {
				line = append(line, p)
			}
		}
		t.Line = line
		switch {
		case len(line) < 2:
		case t.Colour == nil:
			g.faint, g.faintKM = append(g.faint, t), g.faintKM+planar.Length(line)
		default:
			g.routes, g.routePoints = append(g.routes, t), g.routePoints+len(line)
		}
	}
}

// drawFaintTracks thins the ink as the tracks cover more of the map, so that the busiest ways stand out.
func (d *mapScene) drawFaintTracks() {
	body := d.camera.box(d.ground.body)
	cover := d.ground.faintKM * d.camera.scale / (body.W * body.H)
	strength := 0.45
	if d.picked.count > 0 {
		strength = 0.25
	}
	ink := faded(mix(d.Theme.Land, d.Theme.Muted, strength), min(max(0.3/math.Sqrt(cover), 0.14), 1))
	for _, t := range d.ground.faint {
		d.pen.Thread(ink, 0.8, d.camera.line(t.Line, d.grain()))
	}
}

// drawRoutes gives coloured tracks a casing and round joins, unless there are too many for either to show.
func (d *mapScene) drawRoutes() {
	const manyPoints, width = 8000, 1.4
	d.pen.Clip = d.frame.Inset(2, 2) // a stroke is cut along its middle
	defer func() { d.pen.Clip = d.frame }()
	if d.ground.routePoints > manyPoints {
		for _, t := range d.ground.routes {
			d.pen.Thread(d.Theme.adapt(t.Colour), 0.9, d.camera.line(t.Line, d.grain()))
		}
		return
	}
	lines := make([]orb.LineString, len(d.ground.routes))
	for i, t := range d.ground.routes {
		lines[i] = d.camera.line(t.Line, d.grain())
		d.pen.Stroke(faded(d.Theme.Land, 0.55), width+1.2, lines[i])
	}
	for i, t := range d.ground.routes {
		d.pen.Stroke(d.Theme.adapt(t.Colour), width, lines[i])
	}
}
