package figure

import "image/color"

// Theme holds the colours that do not come from data.
type Theme struct {
	Background, Ink, Muted, Line, Accent color.NRGBA

	Tint      color.NRGBA // a wash of the accent that Ink reads on
	Selection color.NRGBA
	Dot       color.NRGBA // a dot with no fill of its own; it shows on any blue
	Sea       color.NRGBA
	Land      color.NRGBA // the mapped area where it has no fill
	Abroad    color.NRGBA // other countries
}

// Light is the theme for paper and light windows.
func Light() Theme {
	return Theme{
		Background: rgb(0xFFFFFF), Ink: rgb(0x1F2937), Muted: rgb(0x626C7A), Line: rgb(0xDDE1E6), Accent: rgb(0x2171B5),
		Tint: rgb(0xDFEBF7), Dot: rgb(0xB8336A), Selection: rgb(0xF59E0B),
		Sea: rgb(0xF7FAFC), Land: rgb(0xFFFFFF), Abroad: rgb(0xE9EBED),
	}
}

// Dark is the theme for dark windows.
func Dark() Theme {
	return Theme{
		Background: rgb(0x171B21), Ink: rgb(0xE6EAF0), Muted: rgb(0x9AA5B4), Line: rgb(0x333B46), Accent: rgb(0x5BA3E0),
		Tint: rgb(0x223A54), Dot: rgb(0xE0558E), Selection: rgb(0xF59E0B),
		Sea: rgb(0x12161C), Land: rgb(0x39424E), Abroad: rgb(0x232931),
	}
}

// local returns the theme for a map whose land is only a background.
func (t Theme) local() Theme {
	if isDark(t.Background) {
		t.Land = mix(t.Background, t.Land, 0.2)
	} else {
		t.Land, t.Sea = mix(t.Land, t.Abroad, 0.15), mix(t.Sea, t.Tint, 0.8)
	}
	return t
}

// rule is the colour of axes, and of the frames of insets.
func (t Theme) rule() color.NRGBA { return mix(t.Line, t.Muted, 0.6) }

// border is the colour of the borders of plain land.
func (t Theme) border() color.NRGBA { return mix(t.Land, t.Muted, 0.45) }

// adapt dims the fills that mean few, zero and not significant, which would otherwise glare in a dark theme.
func (t Theme) adapt(fill color.Color) color.Color {
	tilted, diverges := fill.(tilt)
	switch ranked, inRamp := fill.(shade); {
	case fill == nil || !isDark(t.Background):
		return fill
	case isNoise(fill):
		return mix(t.Background, t.Muted, 0.42)
	case inRamp:
		return ranked.onDark(t.Background)
	case diverges:
		return tilted.onDark(mix(t.Land, t.Muted, 0.42))
	case nrgba(fill) == TrackInk():
		return faded(t.Ink, 0.55)
	case nrgba(fill) == rgb(0xFFFFFF):
		return t.Land
	}
	return fill
}

// TrackInk is for a track that lies over cells. It is dark in a light theme, and light in a dark one.
func TrackInk() color.NRGBA { return color.NRGBA{R: 0x37, G: 0x41, B: 0x51, A: 0x90} }

// inkOn returns the colour of text that reads on a fill.
func inkOn(fill color.Color) color.NRGBA {
	if isDark(fill) {
		return rgb(0xFFFFFF)
	}
	return rgb(0x1F2937)
}

// readable moves a colour towards the theme's ink until text in it reads on the background.
func readable(c color.Color, t Theme) color.Color {
	for i := 0; i < 20 && contrast(c, t.Background) < 5; i++ {
		c = mix(c, t.Ink, 0.1)
	}
	return c
}

// edgeOf returns the colour that outlines a fill.
func edgeOf(fill color.Color) color.NRGBA {
	if luminance(fill) < 0.085 {
		return mix(fill, rgb(0xDCE6F2), 0.3)
	}
	return mix(fill, rgb(0x14233A), 0.36)
}
