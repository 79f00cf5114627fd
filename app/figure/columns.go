package figure

import (
	"cmp"
	"math"
	"slices"

	"logatlas/app/figure/paint"
)

// Columns is a column chart of amounts over time. Ticks that would collide are dropped.
type Columns struct {
	Values []float64
	Marks  []Mark // one for each value, or none
	Ticks  []Tick // ascending
	XLabel string
	Empty  string // if not "", shown in place of a chart of zeros
}

func (c Columns) height(width float64) float64 { return max(170, width*0.38) }

func (c Columns) draw(s *scene, box paint.Box) {
	if c.Empty != "" && !slices.ContainsFunc(c.Values, func(v float64) bool { return amount(v) > 0 }) {
		s.drawNote(c.Empty, box)
		return
	}
	frame := axes{xLabel: c.XLabel}
	var top float64
	frame.y, top = amountTicks(c.Values, min(max(box.H/55, 2), 5))
	for _, tick := range c.Ticks {
		frame.x = append(frame.x, Tick{tick.At / float64(len(c.Values)), tick.Label})
	}
	plot := frame.draw(s, box)
	if plot.Empty() {
		return
	}
	pitch := plot.W / float64(len(c.Values))
	gap := 0.0
	if pitch >= 3.5 {
		gap = max(math.Round(pitch*0.18), 1, pitch-64)
	}
	for i, value := range c.Values {
		slot, ink := plot.CutLeft(pitch), mix(s.Theme.Accent, s.Theme.Background, 0.12)
		s.target(slot, item(c.Marks, i))
		if s.selected(item(c.Marks, i)) {
			ink = s.Theme.Selection
		}
		if amount(value) > 0 {
			slot = s.pen.Snap(slot)
			slot.X, slot.W = slot.X+gap/2, slot.W-gap
			s.pen.Rect(ink, slot.CutBottom(max(slot.H*value/top, 1)), 0)
		}
	}
}

// amountTicks returns about count round ticks from zero, and the value at the top of the axis.
// Whole values get whole ticks.
func amountTicks(values []float64, count float64) (ticks []Tick, top float64) {
	whole := true
	for _, v := range values {
		top, whole = max(top, amount(v)), whole && amount(v) == math.Trunc(amount(v))
	}
	top = cmp.Or(top, 1)
	step := roundDown(min(top/count*1.6, top))
	if whole {
		step = max(step, 1)
	}
	top = max(top, math.Round(top/step)*step)
	for i := 0.0; i*step <= top*(1+1e-9) && i < 20; i++ {
		ticks = append(ticks, Tick{i * step / top, number(i * step)})
	}
	return ticks, top
}
