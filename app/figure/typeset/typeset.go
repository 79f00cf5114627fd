// Package typeset turns text into glyph outlines, and fits it to a width.
//
// Text is set in Inter, falling back to the Chinese font glyph by glyph. Control characters are never set.
package typeset

import (
	"iter"
	"math"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/vg"

	"logatlas/assets/fonts"
)

// Font is a size, in the caller's units to the em, and a weight.
type Font struct {
	Size float64
	Bold bool
}

// CapHeight is the height of capitals and digits.
func (f Font) CapHeight() float64 { return 0.727 * f.Size }

// Glyph is one character's shape in a font of size 1. Glyphs are shared: never modify one.
type Glyph struct {
	outline vg.Path // from the left end of the baseline, y up
	Advance float64
	face    *face
	index   sfnt.GlyphIndex
}

// Thickening is the width of the stroke that makes a glyph bold, if its font has no bold of its own.
func (f Font) Thickening(g *Glyph) float64 {
	if f.Bold && g.face != bold() {
		return f.Size / 30
	}
	return 0
}

// Glyphs yields each glyph of one line of text, with its distance from the start.
func (f Font) Glyphs(text string) iter.Seq2[*Glyph, float64] {
	return func(yield func(*Glyph, float64) bool) {
		f.walk(text, func(_ int, g *Glyph, x float64) bool { return yield(g, x) })
	}
}

// walk also gives each glyph's byte offset, and stops when visit returns false.
func (f Font) walk(text string, visit func(offset int, g *Glyph, x float64) bool) {
	var previous *Glyph
	var buffer sfnt.Buffer
	x := 0.0
	for offset, r := range text {
		if unicode.IsSpace(r) {
			r = ' '
		} else if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		g := f.glyph(r)
		if previous != nil && previous.face == g.face {
			kern, _ := g.face.Kern(&buffer, previous.index, g.index, em, font.HintingNone) // an unlisted pair is 0
			x += float64(kern) / em * f.Size
		}
		if !visit(offset, g, x) {
			return
		}
		x += g.Advance * f.Size
		previous = g
	}
}

func (f Font) glyph(r rune) *Glyph {
	first := regular
	if f.Bold {
		first = bold
	}
	if g := first().glyph(r); g != nil {
		return g
	}
	if g := chinese().glyph(r); g != nil {
		return g
	}
	return chinese().glyph('□')
}

// em is the size at which sfnt is asked for shapes: fine enough to hide its fixed point.
const em = 64 * 64

type face struct {
	*sfnt.Font
	glyphs sync.Map // rune to *Glyph
}

var regular, bold, chinese = load(fonts.Regular), load(fonts.Bold), load(fonts.Chinese)

func load(data []byte) func() *face {
	return sync.OnceValue(func() *face {
		parsed, err := sfnt.Parse(data)
		if err != nil {
			panic("typeset: damaged embedded font: " + err.Error())
		}
		return &face{Font: parsed}
	})
}

func (f *face) glyph(r rune) *Glyph {
	g, found := f.glyphs.Load(r)
	if !found {
		loaded := readGlyph(f.Font, r)
		if loaded != nil {
			loaded.face = f
		}
		g, _ = f.glyphs.LoadOrStore(r, loaded)
	}
	return g.(*Glyph)
}

// readGlyph returns nil if the font has no outline for r.
func readGlyph(f *sfnt.Font, r rune) *Glyph {
	index, err := f.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return nil
	}
	segments, err := f.LoadGlyph(nil, index, em, nil)
	if err != nil {
		return nil
	}
	advance, err := f.GlyphAdvance(nil, index, em, font.HintingNone)
	if err != nil {
		return nil
	}
	return &Glyph{outline: outline(segments), Advance: float64(advance) / em, index: index}
}

func outline(segments sfnt.Segments) (path vg.Path) {
	point := func(p fixed.Point26_6) vg.Point { return vg.Point{X: vg.Length(p.X) / em, Y: -vg.Length(p.Y) / em} }
	for i, s := range segments {
		a, b, c := point(s.Args[0]), point(s.Args[1]), point(s.Args[2])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(a)
		case sfnt.SegmentOpLineTo:
			path.Line(a)
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(a, b)
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(a, b, c)
		}
		if i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			path.Close()
		}
	}
	return path
}

// Path returns the outline at a size, turned anticlockwise about its origin by an angle in radians.
func (g *Glyph) Path(size, angle float64) vg.Path {
	sin, cos := math.Sincos(angle)
	a, b := vg.Length(size*cos), vg.Length(size*sin)
	place := func(p vg.Point) vg.Point { return vg.Point{X: a*p.X - b*p.Y, Y: b*p.X + a*p.Y} }
	path := make(vg.Path, len(g.outline))
	for i, step := range g.outline {
		path[i] = vg.PathComp{Type: step.Type, Pos: place(step.Pos)}
		for _, control := range step.Control {
			path[i].Control = append(path[i].Control, place(control))
		}
	}
	return path
}
