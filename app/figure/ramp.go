package figure

import (
	"image/color"
	"math"
)

// Ramp is a sequence of colours from light to dark that colour-blind readers can put in order.
type Ramp string

// The ramps. Any other is Blue.
const (
	Blue    Ramp = "blues"
	Green   Ramp = "greens"
	Orange  Ramp = "oranges"
	Purple  Ramp = "purples"
	Viridis Ramp = "viridis"
)

// Colours returns n colours from least to most, for n from 1 to 9. A dark theme runs them from dim to bright.
func (r Ramp) Colours(n int) []color.Color {
	switch r {
	case Green:
		return shades("Greens", n, 0.16)
	case Orange:
		return shades("Oranges", n, 0.16)
	case Purple:
		return shades("Purples", n, 0.2)
	case Viridis:
		return shades(viridisScheme, n, 0)
	}
	return Blues(n)
}

const viridisScheme = "viridis"

// viridisSteps samples the colour map of van der Walt and Smith (CC0), from its light end.
func viridisSteps() []color.Color {
	return []color.Color{
		rgb(0xFDE725), rgb(0xADDC30), rgb(0x5EC962), rgb(0x28AE80), rgb(0x21918C), rgb(0x2C728E), rgb(0x3B528B), rgb(0x472D7B), rgb(0x440154),
	}
}

// Diverging returns n colours, for an odd n, from ColorBrewer's blue through the neutral of hot spots to its red.
func Diverging(n int) []color.Color {
	blues := []color.Color{HotspotColor(0), rgb(0xD1E5F0), rgb(0x92C5DE), rgb(0x4393C3), rgb(0x2166AC)}
	reds := []color.Color{HotspotColor(0), rgb(0xFDDBC7), rgb(0xF4A582), rgb(0xD6604D), rgb(0xB2182B)}
	colours := make([]color.Color, max(n, 1))
	half := float64(len(colours)-1) / 2
	for i := range colours {
		side := reds
		if float64(i) < half {
			side = blues
		}
		lean := (float64(i) - half) / max(half, 1.4)
		colours[i] = tilt{blend(side, math.Abs(lean)), lean}
	}
	return colours
}

// tilt is a colour that knows its place in a diverging ramp, so that a dark theme can make the ends the brightest.
type tilt struct {
	color.NRGBA
	lean float64 // from -1 (blue) through 0 to 1 (red)
}

func (t tilt) onDark(neutral color.Color) color.NRGBA {
	if t.lean < 0 {
		return mix(neutral, rgb(0x4FB0FF), -t.lean)
	}
	return mix(neutral, rgb(0xFF6E54), t.lean)
}
