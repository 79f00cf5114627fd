package figure

import (
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// Bars is a ranked list with a bar behind each label. It shows as many rows as fit.
type Bars struct {
	Rows  []Bar
	Empty string // shown when there are no rows
}

// Bar is one row of Bars.
type Bar struct {
	Label, Value string
	Length       float64
	Mark         Mark
}

// BarPitch is the height of one row of Bars.
const BarPitch = 27

const barGap, barRadius = 3, 4

func (b Bars) height(float64) float64 { return BarPitch * float64(min(max(len(b.Rows), 2), 30)) }

func (b Bars) draw(s *scene, box paint.Box) {
	if len(b.Rows) == 0 {
		s.drawNote(b.Empty, box)
		return
	}
	rows := b.Rows[:min(len(b.Rows), int((box.H+barGap)/BarPitch))]
	longest := 0.0
	for _, row := range rows {
		longest = max(longest, amount(row.Length))
	}
	for _, row := range rows {
		cell := box.CutTop(BarPitch)
		s.target(cell, row.Mark)
		cell.CutBottom(barGap)
		row.draw(s, cell, longest)
	}
}

// drawNote says why a panel is empty.
func (s *scene) drawNote(text string, box paint.Box) {
	note := wrap(text, plain(bodySize), box.W, int(box.H/18))
	note.draw(s, box.CutTop(note.height()), s.Theme.Muted)
}

func (b Bar) draw(s *scene, cell paint.Box, longest float64) {
	if bar := cell; amount(b.Length) > 0 {
		bar.W = min(max(cell.W*b.Length/longest, 2), cell.W)
		s.pen.Rect(s.Theme.Tint, bar, barRadius)
	}
	if s.selected(b.Mark) {
		s.pen.Border(s.Theme.Selection, 2, cell, barRadius)
	}
	font, text := plain(bodySize), cell.Inset(7, 0)
	if s.printing {
		font = plain(bodySize - 1)
	}
	s.write(b.Value, text.CutRight(min(font.Width(b.Value), text.W)), font, s.Theme.Ink, paint.Right)
	text.CutRight(10)
	if typeset.IsPath(b.Label) {
		b.Label = font.Shorten(b.Label, text.W)
	}
	s.write(b.Label, text, font, s.Theme.Ink, paint.Left)
}
