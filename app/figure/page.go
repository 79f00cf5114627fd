package figure

import (
	"image/color"

	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// Page is a figure that can stand alone.
type Page struct {
	Title, Subtitle string
	Figure          Figure
	Caption         string // the method, what is not shown, and credits
}

const (
	pageMargin = 10
	pageGap    = 7
)

// paragraph is text wrapped to a width.
type paragraph struct {
	font  typeset.Font
	lines []string
}

func wrap(text string, font typeset.Font, width float64, maxLines int) paragraph {
	return paragraph{font, font.Wrap(text, width, maxLines)}
}

func (p paragraph) height() float64 { return float64(len(p.lines)) * p.font.Size * 1.38 }

func (p paragraph) draw(s *scene, box paint.Box, ink color.Color) {
	s.pen.Lines(p.lines, box, paint.Style{Font: p.font, Ink: ink})
}

// texts wraps the page's words to a width, so that they leave room for the figure within a height.
func (p Page) texts(width, height float64) (title, subtitle, caption paragraph) {
	titleFont, subtitleFont := bold(titleSize), plain(bodySize-1)
	if width < 500 {
		titleFont, subtitleFont = bold(bodySize+1), plain(smallSize)
	}
	lines := int(height / 16)
	return wrap(p.Title, titleFont, width, min(max(lines/7, 1), 3)),
		wrap(p.Subtitle, subtitleFont, width, min(lines/6, 4)),
		wrap(p.Caption, plain(smallSize-0.5), width, lines*2/5)
}

func (p Page) draw(s *scene, box paint.Box) {
	box = box.Inset(pageMargin, pageMargin)
	title, subtitle, caption := p.texts(box.W, box.H)
	if box.H < title.height() {
		return
	}
	title.draw(s, box.CutTop(title.height()), s.Theme.Ink)
	subtitle.draw(s, box.CutTop(subtitle.height()), s.Theme.Muted)
	caption.draw(s, box.CutBottom(caption.height()), s.Theme.Muted)
	s.place(p.Figure, box.Inset(0, pageGap))
}

func (p Page) height(width float64) float64 {
	const ample = 1000
	width -= 2 * pageMargin
	title, subtitle, caption := p.texts(width, ample)
	return 2*(pageMargin+pageGap) + title.height() + subtitle.height() + caption.height() + heightOf(p.Figure, width)
}

func (p Page) parts() []Figure { return []Figure{p.Figure} }

func heightOf(f Figure, width float64) float64 {
	if f == nil || width <= 0 {
		return 0
	}
	return f.height(width)
}
