package figure

import (
	"image/color"

	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// Legend explains one kind of symbol on a map.
type Legend struct {
	Title   string
	Entries []Entry
	Sizes   []SizeKey // sample circles at the scale of the dots
}

// Entry is one class of a Legend.
type Entry struct {
	Label, Count string
	Fill         color.Color // nil as for an Area or a Dot
	Symbol       Symbol
}

// SizeKey names the size of a dot.
type SizeKey struct {
	Size  float64
	Label string
}

// Symbol is how an Entry is drawn.
type Symbol int

// The symbols stand for an area, a dot, a hollow dot and a hatched area.
const (
	Swatch Symbol = iota
	Circle
	Ring
	Hatch
)

const symbolWidth = 23

func (e Entry) draw(s *scene, box paint.Box, font typeset.Font) {
	symbol := box.CutLeft(symbolWidth)
	symbol.CutRight(7)
	symbol = symbol.Inset(0, 2.75)
	if e.Symbol == Circle || e.Symbol == Ring {
		s.drawDot(styleOf(s.Theme, e.Fill, e.Symbol == Ring), symbol.Centre(), symbol.H/2-0.3)
	} else {
		fill := or(s.Theme.adapt(e.Fill), s.Theme.Land)
		s.pen.Rect(fill, symbol, 0)
		if e.Symbol == Hatch {
			s.pen.Hatch(hatchOn(fill), s.pen.Snap(symbol).Ring(0))
		}
		s.pen.Border(edgeOf(fill), 0.6, symbol, 0)
	}
	if e.Count != "" {
		s.write(e.Count, box.CutRight(min(font.Width(e.Count)+12, box.W)), font, s.Theme.Muted, paint.Right)
	}
	s.write(e.Label, box, font, s.Theme.Ink, paint.Left)
}
