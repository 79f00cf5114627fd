package label

import (
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// Mask is a set of places on a grid. Once it has been read, nothing more can be added.
type Mask struct {
	cell          float64
	left, top     int // in cells
	columns, rows int
	counts        []int32 // a summed-area table with a border of zeros, once summed
	summed        bool
}

// NewMask returns an empty mask over a box, with cells of the given size.
func NewMask(box paint.Box, cell float64) *Mask {
	m := &Mask{cell: cell, left: int(math.Floor(box.X / cell)), top: int(math.Floor(box.Y / cell))}
	m.columns, m.rows = max(int(box.W/cell), 0)+2, max(int(box.H/cell), 0)+2
	m.counts = make([]int32, (m.columns+1)*(m.rows+1))
	return m
}

// A cell stands for the point at its top left corner.
func (m *Mask) column(x float64) int { return min(max(int(math.Ceil(x/m.cell))-m.left, 0), m.columns) }
func (m *Mask) row(y float64) int    { return min(max(int(math.Ceil(y/m.cell))-m.top, 0), m.rows) }

func (m *Mask) box() paint.Box {
	return paint.Box{X: float64(m.left) * m.cell, Y: float64(m.top) * m.cell, W: float64(m.columns-1) * m.cell, H: float64(m.rows-1) * m.cell}
}

func (m *Mask) addSpan(row int, left, right float64) {
	if row < 0 || row >= m.rows {
		return
	}
	cells := m.counts[(row+1)*(m.columns+1)+1:][m.column(left):m.column(right)]
	for i := range cells {
		cells[i] = 1
	}
}

// AddRings adds the inside of closed rings.
func (m *Mask) AddRings(rings []orb.Ring) {
	paint.Spans(rings, m.box(), m.cell, func(row int, left, right float64) { m.addSpan(row-m.top, left, right) })
}

// AddDisc adds a circle.
func (m *Mask) AddDisc(centre orb.Point, radius float64) {
	for row, end := m.row(centre[1]-radius), m.row(centre[1]+radius); row < end; row++ {
		dy := float64(row+m.top)*m.cell - centre[1]
		half := math.Sqrt(max(radius*radius-dy*dy, 0))
		m.addSpan(row, centre[0]-half, centre[0]+half)
	}
}

// AddLine adds a line, widened so that it cannot slip between cells.
func (m *Mask) AddLine(line orb.LineString, width float64) {
	for _, piece := range clip.LineString(m.box().Bound(), line) {
		for i, to := range piece[1:] {
			from := piece[i]
			steps := math.Ceil(planar.Distance(from, to) / m.cell)
			for step := range int(steps) {
				m.AddDisc(paint.Along(from, to, float64(step)/steps), (width+m.cell)/2)
			}
		}
	}
}

func (m *Mask) sum() {
	stride := m.columns + 1
	for row := 1; row <= m.rows; row++ {
		var run int32
		for i := row*stride + 1; i < (row+1)*stride; i++ {
			run += m.counts[i]
			m.counts[i] = run + m.counts[i-stride]
		}
	}
	m.summed = true
}

// Share is how much of a box is in the set, from 0 to 1.
func (m *Mask) Share(b paint.Box) float64 {
	if !m.summed {
		m.sum()
	}
	x0, x1 := int(math.Ceil(b.X/m.cell))-m.left, int(math.Ceil(b.Right()/m.cell))-m.left
	y0, y1 := int(math.Ceil(b.Y/m.cell))-m.top, int(math.Ceil(b.Bottom()/m.cell))-m.top
	at := func(x, y int) int32 { return m.counts[min(max(y, 0), m.rows)*(m.columns+1)+min(max(x, 0), m.columns)] }
	return float64(at(x1, y1)-at(x0, y1)-at(x1, y0)+at(x0, y0)) / float64(max((x1-x0)*(y1-y0), 1))
}
