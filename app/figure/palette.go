package figure

import (
	"image/color"
	"math"
)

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
	lightness, chroma := [...]float64{0.74, 0.56, 0.66}, [...]float64{0.105, 0.095, 0.11}
	return oklch(lightness[n%3], chroma[n%3], float64(n)*goldenAngle)
}

const goldenAngle = 2.39996

// noise is the grey of what is in no cluster. It lies underneath, and a dark theme dims it.
type noise struct{ color.NRGBA }

func isNoise(fill color.Color) bool {
	_, grey := fill.(noise)
	return grey || fill == nil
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
