package fonts

import (
	"bytes"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"
)

// The figures read fonts with sfnt, and the window with typesetting.
func TestBothReadersFindOutlines(t *testing.T) {
	for letter, data := range map[rune][]byte{'é': Regular, 'Ş': Bold, '京': Chinese} {
		parsed, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		index, _ := parsed.GlyphIndex(nil, letter)
		if outline, err := parsed.LoadGlyph(nil, index, 640, nil); index == 0 || len(outline) == 0 {
			t.Errorf("sfnt has no outline for %c: %v", letter, err)
		}
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		glyph, found := face.NominalGlyph(letter)
		if outline, _ := face.GlyphData(glyph).(font.GlyphOutline); !found || len(outline.Segments) == 0 {
			t.Errorf("typesetting has no outline for %c", letter)
		}
	}
}
