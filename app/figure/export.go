package figure

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"

	"logatlas/app/figure/paint"
	"logatlas/app/figure/vector"
	"logatlas/data/fault"
)

// The limits of a Size.
const (
	MinMM     = 20
	MaxMM     = 1200
	MinDPI    = 50
	MaxDPI    = 2400
	MaxPixels = 150_000_000
)

const mmPerInch = 25.4

// ErrSize is the error for a Size beyond the limits.
var ErrSize = fault.New("a figure must be %d to %d mm each way, at %d to %d dpi, and at most %d million pixels",
	MinMM, MaxMM, MinDPI, MaxDPI, MaxPixels/1_000_000)

// Size is the size and resolution of a figure on paper.
type Size struct{ WidthMM, HeightMM, DPI float64 }

// Pixels is the size of the image.
func (s Size) Pixels() (w, h int) {
	return int(math.Round(s.WidthMM / mmPerInch * s.DPI)), int(math.Round(s.HeightMM / mmPerInch * s.DPI))
}

// Check returns an error that wraps ErrSize if the size is beyond the limits.
func (s Size) Check() error {
	w, h := s.Pixels()
	if min(s.WidthMM, s.HeightMM) >= MinMM && max(s.WidthMM, s.HeightMM) <= MaxMM &&
		s.DPI >= MinDPI && s.DPI <= MaxDPI && int64(w)*int64(h) <= MaxPixels {
		return nil
	}
	return fault.New("%g × %g mm at %g dpi: %w", s.WidthMM, s.HeightMM, s.DPI, ErrSize)
}

// pixelMM is the length of a logical pixel on paper. Small type is 7.3 pt across two columns (180 mm),
// shrinks only to 6.3 pt in one (85 mm), and grows with a poster.
func pixelMM(widthMM float64) float64 {
	growth := 0.2
	if widthMM > 180 {
		growth = 0.75
	}
	return 0.235 * math.Pow(widthMM/180, growth)
}

// NaturalHeight returns the height in whole millimetres that suits a figure of the given width.
func NaturalHeight(f Figure, widthMM float64) float64 {
	if f == nil || !(widthMM >= MinMM && widthMM <= MaxMM) {
		return MinMM
	}
	pixel := pixelMM(widthMM)
	return min(max(math.Ceil(f.height(widthMM/pixel)*pixel), MinMM), MaxMM)
}

// WritePNG writes a figure in the light theme, as a PNG that records its resolution.
// A zoomed map shows at least the ground that the window showed.
func WritePNG(w io.Writer, f Figure, s Size, v View) error {
	if err := s.Check(); err != nil {
		return err
	}
	width, height := s.Pixels()
	scale := pixelMM(s.WidthMM) / mmPerInch * s.DPI
	options := Options{Width: float64(width) / scale, Height: float64(height) / scale, Scale: scale, View: v}
	picture := (&scene{Options: options, printing: true}).render(f)
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture.Image); err != nil {
		return err
	}
	const headerSize = 8 + 25 // the signature and the IHDR chunk
	_, err := w.Write(slices.Insert(encoded.Bytes(), headerSize, resolutionChunk(s.DPI)...))
	return err
}

// WriteSVG is like WritePNG, but writes shapes, with text as outlines. It ignores the size's DPI.
func WriteSVG(w io.Writer, f Figure, s Size, v View) error {
	return writeVector(w, f, s, v, vector.NewSVG)
}

// WritePDF is like WriteSVG, but writes a PDF of one page.
func WritePDF(w io.Writer, f Figure, s Size, v View) error {
	return writeVector(w, f, s, v, vector.NewPDF)
}

func writeVector(w io.Writer, f Figure, s Size, v View, newCanvas func(vector.Paper) *vector.Canvas) error {
	const scale = 5 // the detail of about 540 dpi
	s.DPI = MinDPI  // so that only the lengths can be at fault
	if err := s.Check(); err != nil {
		return err
	}
	unit := pixelMM(s.WidthMM)
	canvas := newCanvas(vector.Paper{WidthMM: s.WidthMM, HeightMM: s.HeightMM, UnitMM: unit})
	o := Options{Width: s.WidthMM / unit, Height: s.HeightMM / unit, Scale: scale, Theme: Light(), View: v}
	page := &scene{Options: o, printing: true, pen: paint.NewPen(canvas, o.Width, o.Height, scale)}
	page.pen.Fill(o.Theme.Background, page.pen.Clip.Ring(0))
	page.place(f, page.pen.Clip)
	return canvas.Finish(w)
}

// resolutionChunk returns PNG's pHYs chunk: pixels a metre, across and down.
func resolutionChunk(dpi float64) []byte {
	const length, unitMetre = 9, 1
	be := binary.BigEndian
	perMetre := uint32(math.Round(dpi / mmPerInch * 1000))
	chunk := append(be.AppendUint32(nil, length), "pHYs"...)
	chunk = append(be.AppendUint32(be.AppendUint32(chunk, perMetre), perMetre), unitMetre)
	return be.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
