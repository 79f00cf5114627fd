package figure

import (
	"cmp"
	"math"
	"slices"

	"logatlas/app/figure/paint"
)

// Board arranges figures in rows of panels.
type Board struct{ Rows []Row }

// Row is one row of a Board.
type Row struct {
	Height float64 // logical pixels, or 0 to share the rest: equally in a window, and by need on paper
	Panels []Panel
}

// Panel is a figure under a heading.
type Panel struct {
	Title  string
	Unit   string  // what its numbers are, on a line under the title
	Weight float64 // its share of the row's width; 0 is 1
	Figure Figure
}

const (
	rowGap       = 18
	panelGap     = 26
	panelHeading = 24
	unitLine     = 15
)

func (b Board) draw(s *scene, box paint.Box) {
	room, fixed := box.H-rowGap*float64(len(b.Rows)-1), 0.0
	for _, row := range b.Rows {
		fixed += row.Height
	}
	weight := func(Row) float64 { return 1 }
	if s.printing {
		weight = func(r Row) float64 { return r.natural(box.W) }
	}
	share := b.share(max(room-fixed, 0), weight)
	for _, row := range b.Rows {
		height := min(share*weight(row), row.most())
		if row.Height != 0 {
			height = row.Height * min(1, max(room, 0)/fixed)
		}
		cells := row.cells(box.CutTop(height))
		_, foot := row.aligned(cells)
		for i, cell := range cells {
			s.foot = foot
			row.Panels[i].draw(s, cell, row.heading())
		}
		s.foot = 0
		box.CutTop(rowGap)
	}
}

// share is the height for each unit of weight, once the rows that need less have taken theirs.
func (b Board) share(room float64, weight func(Row) float64) (share float64) {
	rows := slices.DeleteFunc(slices.Clone(b.Rows), func(r Row) bool { return r.Height != 0 })
	slices.SortFunc(rows, func(x, y Row) int { return cmp.Compare(x.most()/weight(x), y.most()/weight(y)) })
	total := 0.0
	for _, row := range rows {
		total += weight(row)
	}
	for _, row := range rows {
		share = room / total
		room, total = room-min(row.most(), share*weight(row)), total-weight(row)
	}
	return share
}

// most is the height beyond which a row would be blank. Only lists have one.
func (r Row) most() (most float64) {
	for _, panel := range r.Panels {
		bars, ok := panel.Figure.(*Bars)
		if !ok || len(bars.Rows) == 0 {
			return math.Inf(1)
		}
		most = max(most, r.heading()+BarPitch*float64(len(bars.Rows)))
	}
	return most
}

func (b Board) height(width float64) float64 {
	total := rowGap * float64(len(b.Rows)-1)
	for _, row := range b.Rows {
		total += cmp.Or(row.Height, min(row.natural(width), row.most()))
	}
	return total
}

func (b Board) parts() (figures []Figure) {
	for _, row := range b.Rows {
		for _, panel := range row.Panels {
			figures = append(figures, panel.Figure)
		}
	}
	return figures
}

// natural is the height that suits the panels.
func (r Row) natural(width float64) float64 {
	cells := r.cells(paint.Box{W: width})
	frame, foot := r.aligned(cells)
	tallest := frame + foot
	for i, cell := range cells {
		tallest = max(tallest, heightOf(r.Panels[i].Figure, cell.W))
	}
	return r.heading() + tallest
}

// heading is the room above the figures, which is the same for all so that they line up.
func (r Row) heading() float64 {
	if slices.ContainsFunc(r.Panels, func(p Panel) bool { return p.Unit != "" }) {
		return panelHeading + unitLine
	}
	return panelHeading
}

// aligned returns the heights of frame and legend that local maps and clouds share, if there are
// several side by side. Maps of one extent then have one scale, whatever their legends.
func (r Row) aligned(cells []paint.Box) (frame, foot float64) {
	count := 0
	for i, panel := range r.Panels {
		if f, ok := panel.Figure.(interface{ staged() *stage }); ok && f.staged().local && cells[i].W > 0 {
			g, width := f.staged(), cells[i].W
			frame, foot = max(frame, g.frameHeight(width)), max(foot, legendStrip(g.legends, dotScale{}, width).size.H)
			count++
		}
	}
	if count < 2 {
		return 0, 0
	}
	return frame, foot
}

// cells shares a box out among the panels.
func (r Row) cells(box paint.Box) []paint.Box {
	room, total := box.W-panelGap*float64(len(r.Panels)-1), 0.0
	for _, panel := range r.Panels {
		total += panel.weight()
	}
	cells := make([]paint.Box, len(r.Panels))
	for i, panel := range r.Panels {
		cells[i] = box.CutLeft(room * panel.weight() / total)
		box.CutLeft(panelGap)
	}
	return cells
}

func (p Panel) weight() float64 { return cmp.Or(amount(p.Weight), 1) }

func (p Panel) draw(s *scene, box paint.Box, headingHeight float64) {
	if p.Title != "" {
		heading := box.CutTop(min(headingHeight, box.H))
		heading.CutBottom(7)
		s.write(p.Title, heading.CutTop(min(panelHeading-7, heading.H)), bold(bodySize), s.Theme.Ink, paint.Left)
		s.write(p.Unit, heading, plain(smallSize), s.Theme.Muted, paint.Left)
	}
	s.place(p.Figure, box)
}
