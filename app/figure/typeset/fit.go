package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const ellipsis = "…"

// Width is the length of text on one line.
func (f Font) Width(text string) (width float64) {
	for g, x := range f.Glyphs(text) {
		width = x + g.Advance*f.Size
	}
	return width
}

// Widest is the greatest width among texts.
func (f Font) Widest(texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, f.Width(text))
	}
	return width
}

// fitting returns how many bytes of text fit in width.
func (f Font) fitting(text string, width float64) int {
	const rounding = 1e-6 // text must fit a box that was made to its measure
	end := len(text)
	f.walk(text, func(offset int, g *Glyph, x float64) bool {
		if x+g.Advance*f.Size > width+rounding {
			end = offset
		}
		return end == len(text)
	})
	return end
}

// Cut shortens text to width, ending it with an ellipsis. It gives "" if no character fits.
func (f Font) Cut(text string, width float64) string {
	if f.fitting(text, width) == len(text) {
		return text
	}
	kept := strings.TrimSpace(text[:f.fitting(text, width-f.Width(ellipsis))])
	if kept == "" {
		return ""
	}
	return kept + ellipsis
}

// Wrap breaks text into at most maxLines lines of width, at newlines, at spaces and between
// Chinese characters. The last line is cut if more remains.
func (f Font) Wrap(text string, width float64, maxLines int) (lines []string) {
	for text = strings.TrimSpace(text); text != "" && len(lines) < maxLines; {
		if len(lines) == maxLines-1 {
			return append(lines, f.Cut(text, width))
		}
		paragraph, _, _ := strings.Cut(text, "\n")
		end := f.fitting(paragraph, width)
		if end == 0 {
			break
		}
		if end < len(paragraph) {
			end = LastBreak(paragraph, end)
		}
		lines = append(lines, strings.TrimSpace(text[:end]))
		text = strings.TrimSpace(text[end:])
	}
	return lines
}

// LastBreak finds the last place up to limit where a line may end, or else a joint of a path, or else limit itself.
func LastBreak(text string, limit int) int {
	for end := limit; end > 0; {
		next, _ := utf8.DecodeRuneInString(text[end:])
		last, size := utf8.DecodeLastRuneInString(text[:end])
		if mayBreak(last, next) {
			return end
		}
		end -= size
	}
	if part := strings.LastIndexAny(text[:limit], "/-_"); part > limit/2 { // a long path
		return part + 1
	}
	return limit
}

// mayBreak reports whether a line may end between two characters. Chinese breaks beside any of its own,
// but no line starts with a closing mark or ends with an opening one, and a number keeps its unit.
func mayBreak(last, next rune) bool {
	const closing, opening = "，。、；：！？）》”’…%,.;:!?)]", "（《“‘(["
	if strings.ContainsRune(opening, last) || strings.ContainsRune(closing, next) {
		return false
	}
	return next == ' ' || isChinese(last) || isChinese(next) && !unicode.IsDigit(last)
}

func isChinese(r rune) bool {
	return unicode.Is(unicode.Han, r) || strings.ContainsRune("，。、；：！？（）《》", r)
}
