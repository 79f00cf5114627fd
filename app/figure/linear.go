package figure

import (
	"cmp"
	"math"
)

// linearAxis is a range of values with a round step.
type linearAxis struct {
	low, high, step float64
	percent         bool
}

// newLinearAxis spans the data with about count steps. Its ends move out to a tick where one is near.
func newLinearAxis(low, high, count float64, percent bool) linearAxis {
	if high-low <= 1e-9*max(math.Abs(high), 1e-90) {
		half := cmp.Or(math.Abs(math.Round(high*1e6))/1e7, 0.1)
		low, high = low-half, high+half
	}
	step, margin := roundDown((high-low)/min(max(count, 2), 8)*1.6), (high-low)*0.025
	return linearAxis{
		max(math.Floor(low/step)*step, low-step*0.6) - margin,
		min(math.Ceil(high/step)*step, high+step*0.6) + margin,
		step, percent,
	}
}

func (a linearAxis) share(v float64) float64 { return (v - a.low) / (a.high - a.low) }

func (a linearAxis) ticks() (ticks []Tick) {
	for i := math.Ceil(a.low / a.step); i*a.step <= a.high; i++ {
		v := i * a.step
		text := number(math.Abs(v))
		if a.percent {
			text = number(math.Abs(v)*100) + "%"
		}
		if v < 0 {
			text = "−" + text
		}
		ticks = append(ticks, Tick{a.share(v), text})
	}
	return ticks
}
