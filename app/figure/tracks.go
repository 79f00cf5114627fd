package figure

import (
	"cmp"
	"image/color"
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
)

// Track is a path in degrees.
type Track struct {
	Line   orb.LineString
	Colour color.Color // nil for a faint ink under the cells, which gives bearings as roads would
	Width  float64     // 0 for the usual
}

const widestTrack = 6

func (g *ground) addTracks(tracks []Track) {
	for _, t := range tracks {
		line := make(orb.LineString, 0, len(t.Line))
		for _, degrees := range t.Line {
			if p := g.point(degrees); finite(p[0] + p[1]) {
				line = append(line, p)
			}
		}
		t.Line, t.Width = line, min(amount(t.Width), widestTrack)
		switch {
		case len(line) < 2:
		case t.Colour == nil:
			g.faint, g.faintKM = append(g.faint, t), g.faintKM+planar.Length(line)
		default:
			g.routes, g.routePoints = append(g.routes, t), g.routePoints+len(line)
		}
	}
}

// addProvinces keeps the provinces round an extent that are not areas of the map already.
func (g *ground) addProvinces(extent orb.Bound, within string) {
	size := paint.Enclosing(extent)
	near := extent.Pad(max(size.W, size.H, 0.1))
	for _, country := range atlas.Countries() {
		if country.Code == within || !country.Bound().Intersects(near) {
			continue
		}
		for _, province := range atlas.Provinces(country.Code) {
			if province.Bound().Intersects(near) {
				g.provinces = append(g.provinces, g.shape(province))
			}
		}
	}
}

func (d *mapScene) drawProvinces() {
	for _, s := range d.ground.provinces {
		d.pen.Stroke(mix(d.Theme.Land, d.Theme.Muted, 0.45), 0.6, s.fine().trace(d.camera, d.frame, d.grain()).edges...)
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
		d.pen.Thread(ink, cmp.Or(t.Width, 0.8), d.camera.line(t.Line, d.grain()))
	}
}

// drawRoutes gives coloured tracks a casing and round joins, unless there are too many for either to show.
func (d *mapScene) drawRoutes() {
	const many = 8000                                        // points
	d.pen.Clip = d.frame.Inset(widestTrack/3, widestTrack/3) // a stroke is cut along its middle
	defer func() { d.pen.Clip = d.frame }()
	lines := make([]orb.LineString, len(d.ground.routes))
	for i, t := range d.ground.routes {
		if lines[i] = d.camera.line(t.Line, d.grain()); d.ground.routePoints <= many {
			d.pen.Stroke(faded(d.Theme.Land, 0.55), cmp.Or(t.Width, 1.4)+1.2, lines[i])
		}
	}
	for i, t := range d.ground.routes {
		if ink := d.Theme.adapt(t.Colour); d.ground.routePoints <= many {
			d.pen.Stroke(ink, cmp.Or(t.Width, 1.4), lines[i])
		} else {
			d.pen.Thread(ink, cmp.Or(t.Width, 0.9), lines[i])
		}
	}
}
