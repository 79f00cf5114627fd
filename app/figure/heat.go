package figure

import (
	"image/color"
	"math"

	"logatlas/app/figure/paint"
)

// Heat is a grid of amounts shown by colour, such as hour by weekday.
type Heat struct {
	Values                  [][]float64 // row by row, from the top
	Marks                   [][]Mark
	RowLabels, ColumnLabels []string
	XLabel                  string
}

func (h Heat) height(width float64) float64 {
	return float64(len(h.Values))*min(max(width/25, 17), 30) + 2*axisLine + 4
}

func (h Heat) draw(s *scene, box paint.Box) {
	columns, top := 0, 0.0
	for _, row := range h.Values {
		columns = max(columns, len(row))
		for _, v := range row {
			top = max(top, amount(v))
		}
	}
	font := plain(smallSize)
	var footer paint.Box
	if box.H > 90 {
		footer = box.CutBottom(axisLine)
	}
	below := box.CutBottom(axisLine + 2)
	beside := box.CutLeft(min(font.Widest(h.RowLabels...)+7, box.W/3))
	if columns == 0 || box.W < 12 || box.H < 12 {
		return
	}
	ticks := make([]Tick, len(h.ColumnLabels))
	for i, label := range h.ColumnLabels {
		ticks[i] = Tick{(float64(i) + 0.5) / float64(columns), label}
	}
	s.writeTicks(ticks, box, below)
	footer.CutLeft(beside.W)
	h.drawFooter(s, footer, top)
	width, height := box.W/float64(columns), box.H/float64(len(h.Values))
	beside.CutRight(7)
	for r, values := range h.Values {
		s.write(item(h.RowLabels, r), beside.CutTop(height), font, s.Theme.Muted, paint.Right)
		row := box.CutTop(height)
		for c, value := range values {
			drawCell(s, row.CutLeft(width), heatColor(s.Theme, amount(value)/top), item(item(h.Marks, r), c))
		}
	}
}

func drawCell(s *scene, cell paint.Box, fill color.Color, mark Mark) {
	s.target(cell, mark)
	cell = s.pen.Snap(cell)
	if min(cell.W, cell.H) > 5 {
		cell.W, cell.H = cell.W-1, cell.H-1
	}
	s.pen.Rect(fill, cell, 1.5)
	if s.selected(mark) {
		s.pen.Border(s.Theme.Selection, 2, cell, 1.5)
	}
}

// drawFooter puts the colour key on the right, and the axis label in what remains.
func (h Heat) drawFooter(s *scene, box paint.Box, top float64) {
	const steps, stepWidth = 6, 10
	font, most := plain(smallSize), number(math.Round(top*100)/100)
	if top > 0 && !box.Empty() && box.W > font.Width(most)+steps*stepWidth+20 {
		s.write(most, box.CutRight(font.Width(most)+5), font, s.Theme.Muted, paint.Right)
		for i := range steps {
			s.pen.Rect(heatColor(s.Theme, 1-float64(i)/(steps-1)), box.CutRight(stepWidth).Inset(0, 4.5), 0)
		}
		s.write("0", box.CutRight(12), font, s.Theme.Muted, paint.Left)
		box.CutRight(10)
	}
	s.write(h.XLabel, box, font, s.Theme.Muted, paint.Left)
}

// heatColor shades a share of the maximum away from the background. Nothing at all is grey.
func heatColor(t Theme, share float64) color.Color {
	switch {
	case !(share > 0):
		return mix(t.Background, t.Line, 0.35)
	case isDark(t.Background):
		return mix(mix(t.Tint, t.Accent, min(share*1.4, 1)), t.Ink, max(share-0.7, 0)*2)
	}
	return ramp("Blues", 0.12+0.8*share)
}
