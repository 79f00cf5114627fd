package figure

import (
	"image/color"

	"gonum.org/v1/plot/palette/brewer"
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
	return shades("Blues", n, 0.16)
}

const viridisScheme = "viridis"

// viridisSteps samples the colour map of van der Walt and Smith (CC0), from its light end.
func viridisSteps() []color.Color {
	return []color.Color{
		rgb(0xFDE725), rgb(0xADDC30), rgb(0x5EC962), rgb(0x28AE80), rgb(0x21918C), rgb(0x2C728E), rgb(0x3B528B), rgb(0x472D7B), rgb(0x440154),
	}
}

// Oranges is like Orange.Colours, but starts deep enough for small points to show on white.
func Oranges(n int) []color.Color { return shades("Oranges", n, 0.3) }

// Heats is like Ramp.Colours, from yellow through orange to red.
func Heats(n int) []color.Color { return shades(heatScheme, n, 0.16) }

const heatScheme = "YlOrRd"

// shade is a colour that knows its rank in a ramp, so that a dark theme can turn the ramp round.
type shade struct {
	color.NRGBA
	scheme string
	rank   float64 // from 0 (least) to 1 (most)
}

// shades leaves out the scheme before start: its first steps are near white, which stands for zero.
func shades(scheme string, n int, start float64) []color.Color {
	n = min(n, 9)
	if n <= 1 {
		return []color.Color{shade{ramp(scheme, 0.5), scheme, 0.5}}
	}
	end := min(1, 0.55+0.07*float64(n)) // few classes need not run to the darkest step
	colors := make([]color.Color, n)
	for i := range colors {
		rank := float64(i) / float64(n-1)
		colors[i] = shade{ramp(scheme, start+(end-start)*rank), scheme, rank}
	}
	return colors
}

// onDark runs from a dim wash of the scheme's hue to its brightest tint.
func (s shade) onDark(background color.Color) color.NRGBA {
	const turn = 0.55           // the rank at which the hue is purest
	if s.scheme == heatScheme { // its hue changes too, so it glows from dull red to yellow
		return mix(background, ramp(s.scheme, 0.85-0.75*s.rank), min(0.42+1.1*s.rank, 1))
	}
	if s.scheme == viridisScheme {
		return ramp(s.scheme, 0.8*(1-s.rank))
	}
	if s.rank < turn {
		return mix(background, ramp(s.scheme, 0.6), 0.43+0.57*s.rank/turn)
	}
	return ramp(s.scheme, 0.6-0.4*(s.rank-turn)/(1-turn))
}

// ramp runs through viridis or a sequential ColorBrewer scheme as t goes from 0 to 1.
func ramp(scheme string, t float64) color.NRGBA {
	if scheme == viridisScheme {
		return blend(viridisSteps(), t)
	}
	palette, _ := brewer.GetPalette(brewer.TypeSequential, scheme, 9) // callers name schemes that exist
	return blend(palette.Colors(), t)
}
