// Package figure draws maps and charts, with the same code for the window and for export.
//
// A figure is plain data, and all of its words come from the caller. Lengths are logical pixels,
// with y down. A figure must not be changed once it has been drawn.
package figure

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/app/figure/raster"
	"logatlas/app/figure/typeset"
)

// Figure is a *Map, a *Cloud, a *Network, a chart, or an arrangement of other figures.
type Figure interface {
	draw(s *scene, box paint.Box)
	height(width float64) float64 // the height that suits a width
}

// Mark is what hovering shows and a click selects. The zero Mark is inert.
type Mark struct{ Key, Title, Detail string }

// Options says how to render a figure.
type Options struct {
	Width, Height float64 // logical pixels
	Scale         float64 // device pixels for each; 0 is 1
	Theme         Theme   // the zero Theme is Light
	View          View
	Selected      string // the Key of the Mark to outline
}

// Picture is a rendered figure that knows what lies where.
type Picture struct {
	Image  *image.RGBA
	probes []probe
	clouds []*shownCloud
}

// probe finds the mark at a point in one part of a picture.
type probe func(orb.Point) (Mark, bool)

// At returns the mark at a point, or close by it where marks are tiny.
func (p *Picture) At(x, y float64) (Mark, bool) {
	for _, find := range slices.Backward(p.probes) {
		if mark, found := find(orb.Point{x, y}); found {
			return mark, mark != Mark{}
		}
	}
	return Mark{}, false
}

// Render draws a figure. Any number of goroutines may render the same figure at once.
func Render(f Figure, o Options) *Picture {
	return (&scene{Options: o}).render(f)
}

// Zoomable reports whether a View has any effect on f.
func Zoomable(f Figure) bool {
	switch f := f.(type) {
	case *Map, *Cloud, *Network:
		return true
	case Page:
		return Zoomable(f.Figure)
	case *Page:
		return Zoomable(f.Figure)
	}
	return false
}

// scene is one drawing in progress.
type scene struct {
	Options
	pen      *paint.Pen
	printing bool
	multiple *dotSizes // set while drawing small multiples, which share it
	probes   []probe
	clouds   []*shownCloud
	foot     float64 // the room for legends that the panels of a row share
}

func (s *scene) render(f Figure) *Picture {
	if !(s.Scale > 0) {
		s.Scale = 1
	}
	if s.Theme == (Theme{}) {
		s.Theme = Light()
	}
	w, h := max(int(math.Round(s.Width*s.Scale)), 1), max(int(math.Round(s.Height*s.Scale)), 1)
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(s.Theme.Background), image.Point{}, draw.Src)
	s.pen = paint.NewPen(raster.New(img, s.Scale), float64(w)/s.Scale, float64(h)/s.Scale, s.Scale)
	s.place(f, s.pen.Clip)
	return &Picture{Image: img, probes: s.probes, clouds: s.clouds}
}

// place draws a figure in a box, if there is one and there is room.
func (s *scene) place(f Figure, box paint.Box) {
	if f != nil && !box.Empty() {
		f.draw(s, box)
	}
}

// target makes a box answer to the pointer.
func (s *scene) target(box paint.Box, m Mark) {
	if m != (Mark{}) {
		s.probes = append(s.probes, func(p orb.Point) (Mark, bool) { return m, box.Contains(p) })
	}
}

func (s *scene) selected(m Mark) bool { return m.Key != "" && m.Key == s.Selected }

// write draws one line of plain text in a box.
func (s *scene) write(text string, box paint.Box, font typeset.Font, ink color.Color, align paint.Align) {
	s.pen.Text(text, box, paint.Style{Font: font, Ink: ink, Align: align})
}

// Type sizes.
const (
	smallSize = 11 // axes, legends, map labels and captions
	bodySize  = 13
	titleSize = 16
)

// chartFont is the type for the labels of a chart's marks.
func chartFont(width float64) typeset.Font {
	switch {
	case width < 500:
		return plain(smallSize - 1.5)
	case width < 780:
		return plain(smallSize - 0.5)
	}
	return plain(smallSize)
}

func plain(size float64) typeset.Font { return typeset.Font{Size: size} }
func bold(size float64) typeset.Font  { return typeset.Font{Size: size, Bold: true} }

// item returns s[i], or the zero value beyond the end.
func item[T any](s []T, i int) (v T) {
	if i < len(s) {
		return s[i]
	}
	return v
}
