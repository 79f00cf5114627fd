package figure

import (
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// Stats is a row of headline figures.
type Stats struct{ Items []Stat }

// Stat is a number and what it counts.
type Stat struct{ Value, Label string }

const statGap = 18

func (st Stats) height(float64) float64 { return 50 }

func (st Stats) draw(s *scene, box paint.Box) {
	size := min(26, (box.H-17)/1.25)
	for size > bodySize && st.width(size) > box.W {
		size--
	}
	if size < smallSize {
		return
	}
	spare := min(max(box.W-st.width(size), 0)/float64(len(st.Items)), 64)
	for _, stat := range st.Items {
		if bold(size).Width(stat.Value) > box.W+1e-6 {
			return // half a number would mislead
		}
		cell := box.CutLeft(min(stat.width(size)+spare, box.W))
		box.CutLeft(statGap)
		s.write(stat.Value, cell.CutTop(size*1.25), bold(size), s.Theme.Ink, paint.Left)
		s.write(stat.Label, cell.CutTop(17), statLabelFont(size), s.Theme.Muted, paint.Left)
	}
}

func (st Stats) width(size float64) float64 {
	total := statGap * float64(len(st.Items)-1)
	for _, stat := range st.Items {
		total += stat.width(size)
	}
	return total
}

func (st Stat) width(size float64) float64 {
	return max(bold(size).Width(st.Value), min(statLabelFont(size).Width(st.Label), 9*size))
}

func statLabelFont(valueSize float64) typeset.Font {
	return plain(min(max(valueSize*0.65, smallSize), bodySize))
}
