package figure

import (
	"fmt"
	"image/color"

	"logatlas/app/figure/paint"
)

const hours = 24

// Strip is days by hours, coloured by class. Neighbouring hours of one colour join.
type Strip struct {
	RowLabels         []string
	Fills             [][hours]color.Color // nil where nothing was seen
	Marks             [][hours]Mark
	Bands             []Band // a row on top
	BandLabel, XLabel string
	Legend            Legend
}

// Band is a span of hours, from Start up to End. One that ends before it starts runs through midnight.
type Band struct {
	Start, End int
	Label      string
	Fill       color.Color
	Mark       Mark
}

const (
	bandHeight = 24
	bandGap    = 8
	tallestDay = 36
)

func (st Strip) legend(width float64) legendBlock {
	return legendStrip([]Legend{st.Legend}, dotScale{}, width)
}

func (st Strip) height(width float64) float64 {
	days := float64(len(st.Fills))
	return days*min(max(200/max(days, 1), 13), max(width/32, 16), 24) + st.bandRoom() + 2*axisLine + 4 + st.legend(width).size.H
}

func (st Strip) bandRoom() float64 {
	if len(st.Bands) == 0 {
		return 0
	}
	return bandHeight + bandGap
}

func (st Strip) draw(s *scene, box paint.Box) {
	font, days := plain(smallSize), float64(len(st.Fills))
	margin := min(max(font.Widest(st.RowLabels...), bold(smallSize).Width(st.BandLabel))+8, box.W/3)
	legend, title := st.legend(box.W-margin), 0.0
	if legend.size.H > box.H/2.5 {
		legend = legendBlock{}
	}
	if st.XLabel != "" && box.H > 110 {
		title = axisLine
	}
	room := min(box.H-legend.size.H-title-axisLine-4-st.bandRoom(), days*tallestDay)
	if days+st.bandRoom() == 0 || room < days || box.W-margin < hours {
		return
	}
	beside := box.CutLeft(margin)
	beside.CutRight(8)
	if len(st.Bands) > 0 {
		top := box.CutTop(st.bandRoom())
		s.write(st.BandLabel, beside.CutTop(bandHeight), bold(smallSize), s.Theme.Ink, paint.Right)
		beside.CutTop(bandGap)
		st.drawBands(s, top.CutTop(bandHeight))
	}
	plot := box.CutTop(room)
	st.drawDays(s, plot, beside)
	drawHours(s, box.CutTop(axisLine+4), beside.X)
	s.write(st.XLabel, box.CutTop(title), font, s.Theme.Muted, paint.Centre)
	legend.draw(s, box)
}

// span is the part of a row between two hours.
func span(row paint.Box, start, end int) paint.Box {
	start, end = min(max(start, 0), hours), min(max(end, 0), hours)
	return paint.Box{X: row.X + row.W*float64(start)/hours, Y: row.Y, W: row.W * float64(end-start) / hours, H: row.H}
}

func (st Strip) drawBands(s *scene, row paint.Box) {
	s.pen.Rect(heatColor(s.Theme, 0), row, 2)
	for _, b := range st.Bands {
		boxes := []paint.Box{span(row, b.Start, b.End)}
		if b.End < b.Start {
			boxes = []paint.Box{span(row, 0, b.End), span(row, b.Start, hours)}
		}
		fill, font := s.Theme.adapt(or(b.Fill, Category(-1))), bold(smallSize-0.5)
		for _, box := range boxes {
			s.target(box, b.Mark)
			s.drawRun(box, fill, s.selected(b.Mark))
			if inner := box.Inset(4, 0); inner.W >= min(font.Width(b.Label), 40) {
				s.write(b.Label, inner, font, inkOn(fill), paint.Centre)
			}
		}
	}
}

// drawDays labels every day, or every nth where they are too low.
func (st Strip) drawDays(s *scene, plot, beside paint.Box) {
	pitch, font := plot.H/float64(max(len(st.Fills), 1)), plain(smallSize)
	if pitch < 14 {
		font.Size -= 1.5
	}
	for day := range st.Fills {
		row := plot.CutTop(pitch)
		if day%(1+int(font.Size*1.1/pitch)) == 0 && (pitch >= font.Size || len(st.Fills) > day+1 && day > 0) {
			name := paint.Box{X: beside.X, Y: row.Centre()[1] - 7, W: beside.W, H: 14}
			s.write(item(st.RowLabels, day), name, font, s.Theme.Muted, paint.Right)
		}
		st.drawDay(s, day, row)
	}
}

func (st Strip) drawDay(s *scene, day int, row paint.Box) {
	fills, marks := st.Fills[day], item(st.Marks, day)
	for hour, mark := range marks {
		s.target(span(row, hour, hour+1), mark)
	}
	gap := min(float64(int(row.H/6)), 3)
	row = s.pen.Snap(row)
	row.H -= gap
	s.pen.Rect(heatColor(s.Theme, 0), row, 2)
	for start, end := 0, 1; start < hours; end++ {
		if end < hours && fills[end] == fills[start] && s.selected(marks[end]) == s.selected(marks[start]) {
			continue
		}
		if fills[start] != nil {
			s.drawRun(span(row, start, end), s.Theme.adapt(fills[start]), s.selected(marks[start]))
		}
		start = end
	}
}

func (s *scene) drawRun(box paint.Box, fill color.Color, selected bool) {
	if box.Empty() {
		return
	}
	box = s.pen.Snap(box)
	if box.W > 5 {
		box.W--
	}
	s.pen.Rect(fill, box, 2)
	if selected {
		s.pen.Border(s.Theme.Background, 3, box, 2)
		s.pen.Border(s.Theme.Selection, 2, box, 2)
	}
}

// drawHours draws the axis, whose first label may reach left as far as a given x.
func drawHours(s *scene, axis paint.Box, left float64) {
	var ticks []Tick
	for hour := 0; hour <= hours; hour++ {
		length := 2.0
		if hour%3 == 0 {
			length, ticks = 4, append(ticks, Tick{float64(hour) / hours, fmt.Sprintf("%02d", hour)})
		}
		x := min(span(axis, hour, hours).X-1, axis.Right()-1)
		s.pen.Rect(s.Theme.rule(), paint.Box{X: max(x, axis.X), Y: axis.Y, W: 0.8, H: length}, 0)
	}
	s.writeTicks(ticks, axis, paint.Box{X: left, Y: axis.Y + 4, W: axis.Right() - left, H: axisLine})
}
