package figure

import (
	"image/color"
	"math"
)

// Category returns the colour of cluster n, and grey for noise (n < 0). The first dozen are
// far apart; later ones go round the hues by the golden angle, at three lightnesses.
func Category(n int) color.Color {
	dozen := [...]uint32{
		0x3F7CC0, 0xE8606F, 0x35A893, 0xD9B83A, 0x9B5FB5, 0x7CC6EA,
		0x3D8A45, 0xE58246, 0xEE9FCB, 0x9A6B4F, 0x9CC653, 0xAD2F62,
	}
	switch {
	case n < 0:
		return noise{rgb(0xBFC5CD)}
	case n < len(dozen):
		return rgb(dozen[n])
	}
	return oklch([...]float64{0.74, 0.56, 0.66}[n%3], [...]float64{0.105, 0.095, 0.11}[n%3], float64(n)*goldenAngle)
}

const goldenAngle = 2.39996

// noise is the grey of what is in no cluster. It lies underneath, and a dark theme dims it.
type noise struct{ color.NRGBA }

func isNoise(fill color.Color) bool {
	_, grey := fill.(noise)
	return grey || fill == nil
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
