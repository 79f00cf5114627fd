package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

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
		width = max(width, min(bold(b.font.Size).Width(l.Title), 150), b.entryWidth(l.Entries), b.sizesWidth(l, radii))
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
		l.Entries = bracketed(l.Entries)
		b.add(l, radii, 0, mapWidth, max(int((mapWidth+columnGap)/(b.entryWidth(l.Entries)+columnGap)), 1))
	}
	return b
}

// bracketed sets counts apart from labels that are numbers too, where no column of their own does.
func bracketed(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	for i, e := range entries {
		if e.Count != "" {
			entries[i].Count = "(" + e.Count + ")"
		}
	}
	return entries
}

const columnGap = 24

func (b *legendBlock) entryWidth(entries []Entry) float64 {
	var label, count float64
	for _, e := range entries {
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
		row := next(b.pitch - 2)
		row.W = min(row.W, bold(font.Size).Width(line)+1)
		b.parts = append(b.parts, legendPart{row, func(s *scene, box paint.Box) {
			s.write(line, box, bold(font.Size), s.Theme.Ink, paint.Left)
		}})
	}
	next(2)
	rows := (len(l.Entries) + columns - 1) / columns
	b.addEntries(l.Entries, rows, next(float64(rows)*b.pitch))
	if len(l.Sizes) > 0 {
		largest := slices.MaxFunc(l.Sizes, func(a, b SizeKey) int { return cmp.Compare(a.Size, b.Size) })
		b.addSizes(l.Sizes, radii, next(2*radii.radius(largest.Size)+b.pitch+3))
	}
}

func (b *legendBlock) addEntries(entries []Entry, rows int, table paint.Box) {
	font := b.font
	for some := range slices.Chunk(entries, max(rows, 1)) {
		column := table
		if !b.framed {
			column = table.CutLeft(min(b.entryWidth(some), table.W))
			table.CutLeft(columnGap)
		}
		for _, e := range some {
			b.parts = append(b.parts, legendPart{column.CutTop(b.pitch), func(s *scene, box paint.Box) { e.draw(s, box, font) }})
		}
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

// right is how far the parts reach.
func (b *legendBlock) right() (x float64) {
	for _, part := range b.parts {
		x = max(x, part.box.Right())
	}
	return x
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
