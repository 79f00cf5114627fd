package figure

import (
	"image/color"
	"math"

	"github.com/paulmach/orb"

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

// legendBlock is legends laid out from the origin.
type legendBlock struct {
	size   paint.Box
	framed bool
	parts  []legendPart
	font   typeset.Font
	pitch  float64
}

type legendPart struct {
	box  paint.Box
	draw func(*scene, paint.Box)
}

func newLegendBlock(mapWidth float64) legendBlock {
	if mapWidth < 780 {
		return legendBlock{font: plain(smallSize - 0.5), pitch: 15.5}
	}
	return legendBlock{font: plain(smallSize + 0.5), pitch: 18}
}

// legendCard stacks legends on a card for a corner of the map.
func legendCard(legends []Legend, radii dotScale, mapWidth float64) legendBlock {
	b := newLegendBlock(mapWidth)
	width, padding := 0.0, b.pitch*0.55
	for _, l := range legends {
		width = max(width, min(bold(b.font.Size).Width(l.Title), 150), b.entryWidth(l), b.sizesWidth(l, radii))
	}
	width = min(width, 240)
	b.framed, b.size.H = true, padding-9
	for _, l := range legends {
		b.add(l, radii, padding, width, 1)
	}
	b.size.W, b.size.H = width+2*padding, b.size.H+padding-2
	return b
}

// legendStrip sets legends in columns, to go under the map.
func legendStrip(legends []Legend, radii dotScale, mapWidth float64) legendBlock {
	b := newLegendBlock(mapWidth)
	b.size.W = mapWidth
	for _, l := range legends {
		b.add(l, radii, 0, mapWidth, max(int((mapWidth+columnGap)/(b.entryWidth(l)+columnGap)), 1))
	}
	return b
}

const columnGap = 20

func (b *legendBlock) entryWidth(l Legend) float64 {
	var label, count float64
	for _, e := range l.Entries {
		label = max(label, b.font.Width(e.Label))
		if e.Count != "" {
			count = max(count, b.font.Width(e.Count)+12)
		}
	}
	return symbolWidth + label + count
}

func (b *legendBlock) keyWidth(key SizeKey, radii dotScale) float64 {
	return max(2*radii.radius(key.Size), b.font.Width(key.Label)) + 10
}

func (b *legendBlock) sizesWidth(l Legend, radii dotScale) (width float64) {
	for _, key := range l.Sizes {
		width += b.keyWidth(key, radii)
	}
	return width
}

// add appends one legend, whose entries run down its columns.
func (b *legendBlock) add(l Legend, radii dotScale, x, width float64, columns int) {
	if len(l.Entries)+len(l.Sizes) == 0 {
		return
	}
	font := b.font
	next := func(height float64) paint.Box {
		b.size.H += height
		return paint.Box{X: x, Y: b.size.H - height, W: width, H: height}
	}
	next(6)
	for _, line := range bold(font.Size).Wrap(l.Title, width, 2) {
		b.parts = append(b.parts, legendPart{next(b.pitch - 2), func(s *scene, box paint.Box) {
			s.write(line, box, bold(font.Size), s.Theme.Ink, paint.Left)
		}})
	}
	next(2)
	rows, entryWidth := (len(l.Entries)+columns-1)/columns, min(b.entryWidth(l), width)
	if b.framed {
		entryWidth = width
	}
	table := next(float64(rows) * b.pitch)
	for i, e := range l.Entries {
		cell := paint.Box{X: x + float64(i/rows)*(entryWidth+columnGap), Y: table.Y + float64(i%rows)*b.pitch, W: entryWidth, H: b.pitch}
		b.parts = append(b.parts, legendPart{cell, func(s *scene, box paint.Box) { e.draw(s, box, font) }})
	}
	if tallest := 0.0; len(l.Sizes) > 0 {
		for _, key := range l.Sizes {
			tallest = max(tallest, 2*radii.radius(key.Size))
		}
		b.addSizes(l.Sizes, radii, next(tallest+b.pitch+3))
	}
}

func (b *legendBlock) addSizes(keys []SizeKey, radii dotScale, row paint.Box) {
	font, pitch, drawn := b.font, b.pitch, math.Inf(1)
	for _, key := range keys {
		radius, width := radii.radius(key.Size), b.keyWidth(key, radii)
		if radius == drawn || width > row.W+1e-6 || radius > radii.unclamped(key.Size)*1.25 && len(keys) > 1 {
			continue // a circle held at the least size would misstate its value
		}
		drawn = radius
		b.parts = append(b.parts, legendPart{row.CutLeft(width), func(s *scene, box paint.Box) {
			s.write(key.Label, box.CutBottom(pitch), font, s.Theme.Ink, paint.Centre)
			s.pen.Disc(s.Theme.Muted, 0.8, orb.Point{box.Centre()[0], box.Bottom() - radius}, radius)
		}})
	}
}

func (b *legendBlock) draw(s *scene, at paint.Box) {
	if b.framed {
		s.pen.Rect(s.Theme.Background, at, s.cornerRadius()*0.75)
		s.pen.Border(s.Theme.Line, 0.8, at, s.cornerRadius()*0.75)
	}
	for _, part := range b.parts {
		part.box.X, part.box.Y = part.box.X+at.X, part.box.Y+at.Y
		part.draw(s, part.box)
	}
}

func (e Entry) draw(s *scene, box paint.Box, font typeset.Font) {
	symbol := box.CutLeft(symbolWidth)
	symbol.CutRight(7)
	if symbol = symbol.Inset(0, 2.75); e.Symbol == Circle || e.Symbol == Ring {
		s.drawDot(styleOf(s.Theme, e.Fill, e.Symbol == Ring), symbol.Centre(), symbol.H/2-0.3)
	} else {
		fill := or(e.Fill, s.Theme.Land)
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
