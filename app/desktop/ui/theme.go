//go:build cgo && !nogui

package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"

	"logatlas/app/figure"
	"logatlas/assets/fonts"
)

// The roles of colours.
const (
	Ink      = theme.ColorNameForeground
	Muted    = theme.ColorNamePlaceHolder
	Paper    = theme.ColorNameBackground
	Panel    = theme.ColorNameHeaderBackground
	Hairline = theme.ColorNameSeparator
	Border   = theme.ColorNameInputBorder
	Accent   = theme.ColorNamePrimary
	OnAccent = theme.ColorNameForegroundOnPrimary
	Tint     = theme.ColorNameSelection
	Hover    = theme.ColorNameHover
	Caution  = theme.ColorNameWarning
	Clear    = fyne.ThemeColorName("clear")
)

// Text sizes.
const (
	Small   = 11
	Body    = 13
	Heading = 18
	Large   = 19
)

// A Theme dresses the window in the colours and fonts of the figures.
type Theme struct {
	fyne.Theme
	Figure  figure.Theme
	variant fyne.ThemeVariant
	colours map[fyne.ThemeColorName]color.Color
}

// NewTheme makes the light or the dark theme.
func NewTheme(dark bool) *Theme {
	// Fyne takes a missing glyph from its emoji font, and then from the system, which may have no Chinese.
	// Standing in for the emoji font is the one way to give every widget a second font.
	if fallback, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		fallback.StaticContent = fonts.Chinese
	}
	t := &Theme{Theme: theme.DefaultTheme(), Figure: figure.Light(), variant: theme.VariantLight}
	panel, border, caution := rgb(0xF4F5F7), rgb(0xCDD2D9), rgb(0xFDF3D8)
	raised := t.Figure.Background // menus and dialogs, whose shadow does not show in the dark
	if dark {
		raised = rgb(0x282F39)
		t.Figure, t.variant = figure.Dark(), theme.VariantDark
		panel, border, caution = rgb(0x20252D), rgb(0x465060), rgb(0x453A1A)
	}
	f := t.Figure
	wash := f.Ink
	wash.A = 0x10
	t.colours = map[fyne.ThemeColorName]color.Color{
		Ink: forShortcuts(f.Ink), Muted: f.Muted, Paper: f.Background, Panel: panel, Hairline: f.Line, Border: border,
		Accent: f.Accent, OnAccent: f.Background, Tint: f.Tint, Hover: wash, Caution: caution, Clear: color.Transparent,
		theme.ColorNameInputBackground: f.Background, theme.ColorNameOverlayBackground: raised, theme.ColorNameMenuBackground: raised,
		theme.ColorNameButton: panel, theme.ColorNameFocus: f.Tint, theme.ColorNameHyperlink: f.Accent, theme.ColorNameScrollBar: border,
		theme.ColorNameScrollBarBackground: color.Transparent, theme.ColorNameDisabled: rgb(0x8A929E),
	}
	return t
}

// forShortcuts makes ink invisibly less than opaque. Fyne's menus draw shortcuts with the low byte of 95% of
// its 16-bit alpha, which for opaque ink is a fifth, and for this one three quarters.
func forShortcuts(ink color.Color) color.Color {
	r, g, b, _ := ink.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xFF88}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// Color is part of fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if colour, ok := t.colours[name]; ok {
		return colour
	}
	return t.Theme.Color(name, t.variant)
}

var (
	regular = fyne.NewStaticResource("regular", fonts.Regular)
	bold    = fyne.NewStaticResource("bold", fonts.Bold)
	mono    = fyne.NewStaticResource("mono", gomono.TTF)
)

// Font is part of fyne.Theme.
func (t *Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace:
		return mono // Fyne's own loses its underscores at small sizes
	case style.Symbol:
		return t.Theme.Font(style)
	case style.Bold:
		return bold
	}
	return regular
}

// Size is part of fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return Body
	case theme.SizeNameInnerPadding, theme.SizeNameInputRadius:
		return 6
	case theme.SizeNameInlineIcon:
		return 17
	}
	return t.Theme.Size(name)
}

func figureTheme() figure.Theme {
	if t, ok := fyne.CurrentApp().Settings().Theme().(*Theme); ok {
		return t.Figure
	}
	return figure.Light()
}
