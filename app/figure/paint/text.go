package paint

import (
	"image/color"
	"math"

	"github.com/paulmach/orb"
	"gonum.org/v1/plot/vg"

	"logatlas/app/figure/typeset"
)

// Align is the share of the spare width that goes before the text.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks.
type Style struct {
	Font  typeset.Font
	Ink   color.Color
	Halo  color.Color // nil for none
	Align Align
}

const haloWidth = 2.6

// Text draws one line, centred in the height of a box and cut to its width.
// It draws nothing if the box is too low for it.
func (p *Pen) Text(text string, b Box, s Style) {
	if b.H < s.Font.Size {
		return
	}
	text = s.Font.Cut(text, b.W)
	x := b.X + (b.W-s.Font.Width(text))*float64(s.Align)
	p.glyphs(text, orb.Point{x, p.round(b.Y + (b.H+s.Font.CapHeight())/2)}, 0, s)
}

// Lines draws lines of text that share the height of a box equally.
func (p *Pen) Lines(lines []string, b Box, s Style) {
	height := b.H / float64(len(lines))
	for _, line := range lines {
		p.Text(line, b.CutTop(height), s)
	}
}

// TextUp draws one line that reads upwards, centred in a tall box.
func (p *Pen) TextUp(text string, b Box, s Style) {
	text = s.Font.Cut(text, b.H)
	start := orb.Point{p.round(b.X + (b.W+s.Font.CapHeight())/2), b.Y + (b.H+s.Font.Width(text))/2}
	p.glyphs(text, start, math.Pi/2, s)
}

func (p *Pen) glyphs(text string, start orb.Point, angle float64, s Style) {
	sin, cos := math.Sincos(angle)
	each := func(draw func(at orb.Point, l letter)) {
		for g, along := range s.Font.Glyphs(text) {
			draw(orb.Point{start[0] + along*cos, start[1] - along*sin}, letter{g, s.Font.Size, angle})
		}
	}
	if s.Halo != nil {
		each(func(at orb.Point, l letter) { p.stamp(s.Halo, haloWidth, at, l) })
	}
	each(func(at orb.Point, l letter) {
		p.stamp(s.Ink, 0, at, l)
		if width := s.Font.Thickening(l.glyph); width > 0 {
			p.stamp(s.Ink, width, at, l)
		}
	})
}

type letter struct {
	glyph       *typeset.Glyph
	size, angle float64
}

func (l letter) Path() vg.Path { return l.glyph.Path(l.size, l.angle) }
