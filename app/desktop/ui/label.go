//go:build cgo && !nogui

package ui

import (
	"math"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/figure/typeset"
	"logatlas/data/table"
)

// A Label is text without padding, in any size and role. Control codes in it are made visible.
type Label struct {
	widget.BaseWidget
	text   string
	size   float32
	style  fyne.TextStyle
	Colour fyne.ThemeColorName
	Align  fyne.TextAlign
	lines  int // the most that it wraps to; 0 is one line that is never cut
}

// NewLabel makes one line that is as wide as its text.
func NewLabel(text string, size float32, colour fyne.ThemeColorName) *Label {
	l := &Label{text: text, size: size, Colour: colour}
	l.ExtendBaseWidget(l)
	return l
}

// Bold sets the label in bold.
func (l *Label) Bold() *Label { l.style.Bold = true; return l }

// Mono sets the label in a fixed width, and lets it break anywhere.
func (l *Label) Mono() *Label { l.style.Monospace = true; return l }

// Aligned sets the label's alignment.
func (l *Label) Aligned(align fyne.TextAlign) *Label { l.Align = align; return l }

// Wrapped makes the label take any width, on up to so many lines, and end in an ellipsis past them.
func (l *Label) Wrapped(lines int) *Label { l.lines = lines; return l }

// Text is what the label says.
func (l *Label) Text() string { return l.text }

// SetText changes what the label says.
func (l *Label) SetText(text string) {
	l.text = text
	l.Refresh()
}

func (l *Label) lineHeight() float32 { return float32(math.Round(float64(l.size) * 1.36)) }

// MinSize is part of fyne.Widget.
func (l *Label) MinSize() fyne.Size {
	if l.lines > 0 {
		return fyne.NewSize(0, l.lineHeight())
	}
	return fyne.NewSize(float32(math.Ceil(float64(fyne.MeasureText(table.Printable(l.text), l.size, l.style).Width))), l.lineHeight())
}

func (l *Label) heightAt(width float32) float32 {
	return float32(len(l.wrap(width))) * l.lineHeight()
}

func (l *Label) wrap(width float32) (lines []string) {
	if l.lines == 0 {
		return []string{table.Printable(l.text)}
	}
	for paragraph := range strings.SplitSeq(l.text, "\n") {
		for rest := table.Printable(paragraph); ; {
			fits := l.fit(rest, width)
			if fits < len(rest) && len(lines) == l.lines-1 {
				return append(lines, rest[:l.fit(rest, width-l.advance('…'))]+"…")
			}
			if fits < len(rest) && !l.style.Monospace {
				fits = typeset.LastBreak(rest, fits)
			}
			lines, rest = append(lines, rest[:fits]), rest[fits:]
			if !l.style.Monospace {
				rest = strings.TrimLeft(rest, " ")
			}
			if rest == "" {
				break
			}
		}
		if len(lines) == l.lines {
			break
		}
	}
	return lines
}

// fit is the length in bytes of the longest start of s within a width, and at least one character.
func (l *Label) fit(s string, width float32) int {
	for i, r := range s {
		width -= l.advance(r)
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(s)
}

// advance measures characters singly, which Fyne caches; shaping every trial line would be slow.
func (l *Label) advance(r rune) float32 {
	return fyne.MeasureText(string(r), l.size, l.style).Width
}

// TextWidth is the width that a label needs so as not to cut a text.
func TextWidth(text string, size float32, bold bool) (width float32) {
	l := Label{size: size, style: fyne.TextStyle{Bold: bold}}
	for _, r := range text {
		width += l.advance(r)
	}
	return width + 1
}

// thickening is how far apart the strikes are. It comes to a pixel only on a dense screen.
const thickening = 0.4

// strikes is how often each line is drawn. The Chinese font has no bold, so there it is twice.
func (l *Label) strikes() int {
	if l.style.Bold && strings.ContainsFunc(l.text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return 2
	}
	return 1
}

// CreateRenderer is part of fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	content := container.NewWithoutLayout()
	content.Layout = arranged(func(size fyne.Size) {
		lines := l.wrap(max(size.Width, 1))
		if size.Width <= 0 {
			lines = nil
		}
		strikes := l.strikes()
		for len(content.Objects) < strikes*len(lines) {
			content.Objects = append(content.Objects, new(canvas.Text))
		}
		content.Objects = content.Objects[:strikes*len(lines)]
		for i, o := range content.Objects {
			t, line := o.(*canvas.Text), lines[i/strikes]
			t.Text, t.TextSize, t.TextStyle, t.Color, t.Alignment = line, l.size, l.style, theme.Color(l.Colour), l.Align
			t.Move(fyne.NewPos(float32(i%strikes)*thickening, float32(i/strikes)*l.lineHeight()))
			t.Resize(fyne.NewSize(size.Width, l.lineHeight()))
			t.Refresh()
		}
	})
	return widget.NewSimpleRenderer(content)
}
