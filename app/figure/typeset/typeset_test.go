package typeset

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestControlCharactersAreNotSet(t *testing.T) {
	f := Font{Size: 12}
	if got, want := f.Width("a\x00\x1b\u202eb\tc"), f.Width("ab c"); got != want {
		t.Errorf("width %g, want %g", got, want)
	}
}

func TestFallback(t *testing.T) {
	f := Font{Size: 12, Bold: true}
	if got := f.Width("北京"); got != 24 || f.glyph('北') == f.glyph('京') {
		t.Errorf("Chinese is %g wide, or has no glyphs of its own", got)
	}
	if f.glyph('\U0001F600') != chinese().glyph('□') || chinese().glyph('□') == nil {
		t.Error("a character in no font should be a box")
	}
}

func TestWrap(t *testing.T) {
	f := Font{Size: 10}
	for text, want := range map[string][]string{
		"one two three": {"one two", "three"},
		"一二三（四）":        {"一二三", "（四）"},
		"一二三1月":         {"一二三", "1月"},
		"一二。Getis":      {"一二。", "Getis"},
		"a\nb":          {"a", "b"},
		"一二三四，五六":       {"一二三", "四，五六"},
		"一二三四五六七八九十一二三四": {"一二三四", "五六七八", "九十一…"},
	} {
		if got := f.Wrap(text, 42, 3); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, width := Font{Size: 10}, rapid.Float64Range(12, 200).Draw(t, "width")
		text := rapid.StringOf(rapid.RuneFrom([]rune("AVio. \n北京，"))).Draw(t, "text")
		lines := f.Wrap(text, width, 1000)
		if widest := f.Widest(append(lines, f.Cut(text, width))...); widest > width+1e-3 {
			t.Fatalf("%q is %g wide", lines, widest)
		}
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("wrapped as %q", lines)
		}
	})
}
