package figure

import (
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// cornerRadius rounds frames in the window; on paper they are square.
func (s *scene) cornerRadius() float64 {
	if s.printing {
		return 0
	}
	return 8
}

// drawSea fills the frame or, in Equal Earth, the globe with its graticule.
func (d *mapScene) drawSea() {
	g := d.ground
	if g.albers {
		d.pen.Rect(d.Theme.Sea, d.frame, 0)
		return
	}
	globe := d.camera.line(g.border(wholeWorld()), 0)
	d.pen.Fill(d.Theme.Sea, orb.Ring(globe))
	var graticule []orb.LineString
	for degrees := -150.0; degrees < 180; degrees += 30 {
		graticule = append(graticule, d.camera.line(g.line(orb.Point{degrees, -90}, orb.Point{degrees, 90}), 0))
		if degrees > -90 && degrees < 90 {
			graticule = append(graticule, d.camera.line(g.line(orb.Point{-180, degrees}, orb.Point{180, degrees}), 0))
		}
	}
	d.pen.Stroke(faded(d.Theme.Line, 0.8), 0.5, graticule...)
	d.pen.Stroke(mix(d.Theme.Line, d.Theme.Muted, 0.3), 0.7, globe)
}

// drawFrame rounds the corners and draws the border. A printed globe is its own frame.
func (d *mapScene) drawFrame() {
	if d.printing && d.ground.globe && d.View == (View{}) {
		return
	}
	d.drawBorder(d.frame)
}

func (s *scene) drawBorder(frame paint.Box) {
	border := mix(s.Theme.Line, s.Theme.Muted, 0.35)
	if !s.printing {
		hole := frame.Ring(s.cornerRadius())
		hole.Reverse()
		s.pen.Fill(s.Theme.Background, frame.Ring(0), hole)
		border = s.Theme.Line
	}
	s.pen.Border(border, 0.8, frame, s.cornerRadius())
}

// drawScaleBar draws a round distance in a free corner, and returns the room that it takes.
// Equal Earth has no one scale, so it gets none; nor does a thumbnail.
func (d *mapScene) drawScaleBar() paint.Box {
	if !d.ground.albers || d.ground.planar || d.frame.W < 160 || d.frame.H < 80 || !d.printing && !d.ground.local && d.frame.W < 340 {
		return paint.Box{}
	}
	longest, font := min(d.frame.W/6, 110), plain(smallSize-0.5)
	km := roundDown(longest / d.camera.scale)
	length, text := km*d.camera.scale, number(km)+" km"
	if km < 1 {
		text = number(km*1000) + " m"
	}
	c := d.freeCorner(longest)
	box := c.place(d.cornerRoom(), length+6+font.Width(text), 14)
	left, y := box.X+0.5, box.Y+10.5
	bar := orb.LineString{{left, y - 5}, {left, y}, {left + length, y}, {left + length, y - 5}}
	halo := faded(d.Theme.Sea, 0.8)
	if d.ground.local {
		halo = faded(d.Theme.Land, 0.8)
	}
	d.pen.Stroke(halo, 3, bar)
	d.pen.Stroke(d.Theme.Muted, 1, bar)
	d.pen.Text(text, box, paint.Style{Font: font, Ink: d.Theme.Muted, Halo: halo, Align: paint.Right})
	return box
}

func (d *mapScene) cornerRoom() paint.Box {
	return d.frame.Inset(cardMargin(d.frame)+3, cardMargin(d.frame))
}

// freeCorner returns a corner that the legend leaves, and if it can one that the subject leaves too.
func (d *mapScene) freeCorner(barLength float64) corner {
	box := func(c corner) paint.Box { return c.place(d.cornerRoom(), barLength+40, 14) }
	corners := slices.DeleteFunc([]corner{bottomRight, bottomLeft, topRight, topLeft}, func(c corner) bool { return box(c).Overlaps(d.card) })
	for _, c := range corners {
		beside := func(in *inset) bool { return d.fitted.box(in.place).Inset(-40, -40).Overlaps(box(c)) } // it would seem to be the inset's
		if !d.ground.hiddenBy(box(c), d.fitted) && !slices.ContainsFunc(d.ground.insets, beside) {
			return c
		}
	}
	if i := slices.IndexFunc(corners, func(c corner) bool { return c.y == 0 }); i >= 0 && len(d.ground.insets) > 0 {
		return corners[i] // insets lie low
	}
	return item(corners, 0)
}
