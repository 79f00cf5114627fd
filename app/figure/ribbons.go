package figure

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"
)

// ribbon is a link in pixels.
type ribbon struct {
	Link
	line  orb.LineString
	width float64
}

// ribbons returns the links between the steps that are shown, from the top down.
func (l flowLayout) ribbons() (ribbons []ribbon) {
	heaviest, widest := 0.0, 26.0
	for _, link := range l.links {
		if from, to := l.boxes[link.From], l.boxes[link.To]; !from.Empty() && !to.Empty() {
			ribbons = append(ribbons, ribbon{Link: link})
			heaviest, widest = max(heaviest, amount(link.Weight)), min(widest, from.H-4, to.H-4, (to.X-from.Right())*0.55)
		}
	}
	slices.SortStableFunc(ribbons, func(a, b ribbon) int {
		return cmp.Compare(l.boxes[a.From].Y+l.boxes[a.To].Y, l.boxes[b.From].Y+l.boxes[b.To].Y)
	})
	for i := range ribbons {
		ribbons[i].width = max(widest*amount(ribbons[i].Weight/heaviest), 1)
	}
	starts, ends := l.ports(ribbons, func(r ribbon) int { return r.From }), l.ports(ribbons, func(r ribbon) int { return r.To })
	for i, r := range ribbons {
		left, right := l.boxes[r.From].Right(), l.boxes[r.To].X
		middle := (left + right) / 2
		ribbons[i].line = curve(orb.Point{left, starts[i]}, orb.Point{middle, starts[i]}, orb.Point{middle, ends[i]}, orb.Point{right, ends[i]})
	}
	return ribbons
}

// ports returns the y at which each ribbon meets a step: side by side, or overlapping where the step is too low.
func (l flowLayout) ports(ribbons []ribbon, stepOf func(ribbon) int) []float64 {
	ys, total := make([]float64, len(ribbons)), make([]float64, len(l.Steps))
	for i, r := range ribbons {
		ys[i] = total[stepOf(r)] // the width of those above
		total[stepOf(r)] += r.width
	}
	for i, r := range ribbons {
		box, all := l.boxes[stepOf(r)], total[stepOf(r)]
		span := min(all, box.H-4)
		ys[i] = box.Centre()[1] + (span-r.width)*(amount(ys[i]/(all-r.width))-0.5)
	}
	return ys
}
