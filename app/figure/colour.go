package figure

import (
	"image/color"
	"math"
)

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

// blend runs through evenly spaced colours as t goes from 0 to 1.
func blend(steps []color.Color, t float64) color.NRGBA {
	t *= float64(len(steps) - 1)
	i := min(int(t), len(steps)-2)
	return mix(steps[i], steps[i+1], t-float64(i))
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

// or returns c, or the fallback if c is nil.
func or(c, fallback color.Color) color.Color {
	if c == nil {
		return fallback
	}
	return c
}

// oklch converts from Ottosson's Oklab (2020) in polar form, where equal steps look equal.
func oklch(lightness, chroma, hue float64) color.NRGBA {
	sin, cos := math.Sincos(hue)
	cone := func(a, b float64) float64 {
		root := lightness + chroma*(a*cos+b*sin)
		return root * root * root
	}
	l, m, s := cone(0.39634, 0.21580), cone(-0.10556, -0.06385), cone(-0.08948, -1.29149)
	channel := func(linear float64) uint8 { return uint8(255*math.Pow(min(max(linear, 0), 1), 1/2.2) + 0.5) }
	return color.NRGBA{
		R: channel(4.07674*l - 3.30771*m + 0.23097*s),
		G: channel(-1.26844*l + 2.60976*m - 0.34132*s),
		B: channel(-0.00420*l - 0.70342*m + 1.70761*s),
		A: 255,
	}
}
