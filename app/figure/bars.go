package figure

import (
	"cmp"

	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// Bars is a ranked list with a bar behind each label. It shows as many rows as fit.
type Bars struct {
	Rows    []Bar
	Full    float64 // the Length that fills the list, whose end is then shown; 0 is that of the longest row
	Printed int     // the most rows to make room for on paper; 0 is 30
	Empty   string  // shown when there are no rows
}

// Bar is one row of Bars.
type Bar struct {
	Label, Value string
	Length       float64
	Mark         Mark
}

// BarPitch is the height of one row of Bars.
const BarPitch = 27

const barGap, barRadius, barPadding = 3, 4, 7

func (b Bars) height(float64) float64 {
	return BarPitch * float64(min(max(len(b.Rows), 2), cmp.Or(b.Printed, 30)))
}

func (b Bars) draw(s *scene, box paint.Box) {
	if len(b.Rows) == 0 {
		s.drawNote(b.Empty, box)
		return
	}
	rows := b.Rows[:min(len(b.Rows), int((box.H+barGap)/BarPitch))]
	font := plain(bodySize)
	if s.printing {
		font = plain(bodySize - 1)
	}
	full, valueWidth := amount(b.Full), 0.0
	for _, row := range rows {
		full, valueWidth = max(full, amount(row.Length)), max(valueWidth, font.Width(row.Value))
	}
	for _, row := range rows {
		cell := box.CutTop(BarPitch)
		s.target(cell, row.Mark)
		cell.CutBottom(barGap)
		track := cell
		track.CutRight(min(valueWidth+2*barPadding, cell.W/2)) // so that no bar ends within a number
		if b.Full > 0 {
			s.pen.Border(s.Theme.Line, 0.7, track, barRadius)
		}
		if amount(row.Length) > 0 {
			track.W = min(max(track.W*row.Length/full, 2), track.W)
			s.pen.Rect(s.Theme.Tint, track, barRadius)
		}
		row.drawWords(s, cell, font)
	}
}

// drawNote says why a panel is empty.
func (s *scene) drawNote(text string, box paint.Box) {
	note := wrap(text, plain(bodySize), box.W, int(box.H/18))
	note.draw(s, box.CutTop(note.height()), s.Theme.Muted)
}

func (b Bar) drawWords(s *scene, cell paint.Box, font typeset.Font) {
	if s.selected(b.Mark) {
		s.pen.Border(s.Theme.Selection, 2, cell, barRadius)
	}
	text := cell.Inset(barPadding, 0)
	s.write(b.Value, text.CutRight(min(font.Width(b.Value), text.W)), font, s.Theme.Ink, paint.Right)
	text.CutRight(barPadding + 3)
	if typeset.IsPath(b.Label) {
		b.Label = font.Shorten(b.Label, text.W)
	}
	s.write(b.Label, text, font, s.Theme.Ink, paint.Left)
}
