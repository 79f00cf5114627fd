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
	Height float64 // logical pixels, or 0 to share the rest equally
	Panels []Panel
}

// Panel is a figure under a heading.
type Panel struct {
	Title  string
	Weight float64 // its share of the row's width; 0 is 1
	Figure Figure
}

const (
	rowGap       = 18
	panelGap     = 26
	panelHeading = 24
)

func (b Board) draw(s *scene, box paint.Box) {
	room, fixed := box.H-rowGap*float64(len(b.Rows)-1), 0.0
	for _, row := range b.Rows {
		fixed += row.Height
	}
	share := b.share(max(room-fixed, 0))
	for _, row := range b.Rows {
		height := min(share, row.most())
		if row.Height != 0 {
			height = row.Height * min(1, max(room, 0)/fixed)
		}
		cells := row.cells(box.CutTop(height))
		_, foot := row.aligned(cells)
		for i, cell := range cells {
			s.foot = foot
			row.Panels[i].draw(s, cell)
		}
		s.foot = 0
		box.CutTop(rowGap)
	}
}

// share is the height of a row that shares the room, once those that need less have taken theirs.
func (b Board) share(room float64) (share float64) {
	var needs []float64
	for _, row := range b.Rows {
		if row.Height == 0 {
			needs = append(needs, row.most())
		}
	}
	slices.Sort(needs)
	for i, need := range needs {
		share = room / float64(len(needs)-i)
		room -= min(need, share)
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
		most = max(most, panelHeading+BarPitch*float64(len(bars.Rows)))
	}
	return most
}

func (b Board) height(width float64) float64 {
	total, tallest := rowGap*float64(len(b.Rows)-1), 0.0
	for _, row := range b.Rows {
		if row.Height == 0 {
			tallest = max(tallest, row.natural(width))
		}
	}
	for _, row := range b.Rows {
		total += cmp.Or(row.Height, min(tallest, row.most()))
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
	return panelHeading + tallest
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

func (p Panel) draw(s *scene, box paint.Box) {
	if p.Title != "" {
		heading := box.CutTop(min(panelHeading, box.H))
		heading.CutBottom(7)
		s.write(p.Title, heading, bold(bodySize), s.Theme.Ink, paint.Left)
	}
	s.place(p.Figure, box)
}
