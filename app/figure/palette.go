package figure

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/palette/brewer"
)

// Blues returns n ColorBrewer blues from light to dark, for n from 1 to 9.
// The scheme's near-white first step is left out, since white stands for zero.
func Blues(n int) []color.Color { return shades("Blues", n, 0.16) }

// Oranges is like Blues, but starts deep enough for small points to show on white.
func Oranges(n int) []color.Color { return shades("Oranges", n, 0.3) }

// Heats is like Blues, from yellow through orange to red.
func Heats(n int) []color.Color { return shades(heatScheme, n, 0.16) }

const heatScheme = "YlOrRd"

// shade is a colour that knows its rank in a ramp, so that a dark theme can turn the ramp round.
type shade struct {
	color.NRGBA
	scheme string
	rank   float64 // from 0 (least) to 1 (most)
}

func shades(scheme string, n int, start float64) []color.Color {
	if n = min(n, 9); n <= 1 {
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

// blend runs through evenly spaced colours as t goes from 0 to 1.
func blend(steps []color.Color, t float64) color.NRGBA {
	t *= float64(len(steps) - 1)
	i := min(int(t), len(steps)-2)
	return mix(steps[i], steps[i+1], t-float64(i))
}

// groupColors are Paul Tol's bright and muted hues, which colour-blind readers can tell apart. None is the selection's orange.
func groupColors() []color.Color {
	return []color.Color{rgb(0x4477AA), rgb(0xEE6677), rgb(0x44AA99), rgb(0xCCBB44), rgb(0xAA3377), rgb(0x88CCEE), rgb(0x117733)}
}

// HotspotColor returns the colour of a Gi* class, from -3 (cold, 99%) to 3 (hot, 99%).
func HotspotColor(class int) color.Color {
	colors := [...]uint32{0x4575B5, 0x849EBA, 0xC0CCBE, 0xF3F2EA, 0xFAB984, 0xED7551, 0xD62F27}
	class = min(max(class, -3), 3)
	return tilt{rgb(colors[class+3]), float64(class) / 3}
}

// FaintZ shades a z-score from faint blue to faint red, paler than any significant class.
func FaintZ(z float64) color.Color {
	middle := rgb(0xF4F4F4)
	if math.IsNaN(z) {
		return tilt{middle, 0}
	}
	tint := rgb(0xF6CBCB)
	if z < 0 {
		tint = rgb(0xC6DAF5)
	}
	lean := min(max(z/2, -1), 1)
	return tilt{mix(middle, tint, math.Abs(lean)), 0.3 * lean}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func nrgba(c color.Color) color.NRGBA { return color.NRGBAModel.Convert(c).(color.NRGBA) }

// mix goes the share t of the way from one colour to another.
func mix(from, to color.Color, t float64) color.NRGBA {
	a, b := nrgba(from), nrgba(to)
	between := func(a, b uint8) uint8 { return uint8(float64(a)*(1-t) + float64(b)*t + 0.5) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: between(a.A, b.A)}
}

func faded(c color.Color, opacity float64) color.NRGBA {
	n := nrgba(c)
	n.A = uint8(float64(n.A) * opacity)
	return n
}

// isDark reports whether white text reads better on c than dark text does.
func isDark(c color.Color) bool { return luminance(c) < 0.28 }

func luminance(c color.Color) float64 {
	n := nrgba(c)
	linear := func(v uint8) float64 { // close to sRGB's curve, and much quicker
		x := float64(v) / 255
		return x * x * (0.75 + 0.25*x)
	}
	return 0.2126*linear(n.R) + 0.7152*linear(n.G) + 0.0722*linear(n.B)
}

// contrast is the ratio of WCAG 2, from 1 to 21.
func contrast(a, b color.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}
