// Package figure draws maps and charts.
package figure

import (
	"errors"
	"image"
	"image/color"
	"io"

	"github.com/paulmach/orb"
	"logatlas/geo/atlas"
)

type Figure interface{}
type Mark struct{ Key, Title, Detail string }
type Theme struct{ Background, Ink, Muted, Line, Accent color.NRGBA }

func Light() Theme { return Theme{} }
func Dark() Theme  { return Theme{} }

type View struct{ zoom, x, y float64 }

func (v View) ZoomAt(factor, x, y, width, height float64) View { return v }
func (v View) Pan(dx, dy, width, height float64) View          { return v }

type Options struct {
	Width, Height, Scale float64
	Theme                Theme
	View                 View
	Selected             string
}

func Render(f Figure, o Options) *Picture { return &Picture{image.NewRGBA(image.Rect(0, 0, 1, 1))} }

type Picture struct{ Image *image.RGBA }

func (p *Picture) At(x, y float64) (Mark, bool) { return Mark{}, false }
func Zoomable(f Figure) bool                    { return false }

type Page struct {
	Title, Subtitle string
	Figure          Figure
	Caption         string
}
type Size struct{ WidthMM, HeightMM, DPI float64 }

func (s Size) Pixels() (w, h int)                          { return 0, 0 }
func (s Size) Check() error                                { return nil }
func NaturalHeight(f Figure, widthMM float64) float64      { return widthMM * 0.75 }
func WritePNG(w io.Writer, f Figure, s Size, v View) error { return errors.ErrUnsupported }

type Map struct {
	Within  string
	Extent  *orb.Bound
	Areas   []Area
	Dots    []Dot
	Legends []Legend
}

func (m *Map) Albers() bool { return m.Within != "" }

type Area struct {
	Region   *atlas.Region
	Fill     color.Color
	Hatched  bool
	Label    string
	Priority float64
	Mark     Mark
}
type Dot struct {
	At       orb.Point
	Size     float64
	Fill     color.Color
	Hollow   bool
	Label    string
	Priority float64
	Layer    int
	Mark     Mark
}
type Legend struct {
	Title   string
	Entries []Entry
	Sizes   []SizeKey
}
type Entry struct {
	Label, Count string
	Fill         color.Color
	Symbol       Symbol
}
type SizeKey struct {
	Size  float64
	Label string
}
type Symbol int

const (
	Swatch Symbol = iota
	Circle
	Ring
	Hatch
)

type Bars struct {
	Rows  []Bar
	Empty string
}
type Bar struct {
	Label, Value string
	Length       float64
	Fill         color.Color
	Mark         Mark
}
type Columns struct {
	Values         []float64
	Marks          []Mark
	Ticks          []Tick
	XLabel, YLabel string
}
type Tick struct {
	At    float64
	Label string
}
type Heat struct {
	Values                  [][]float64
	Marks                   [][]Mark
	RowLabels, ColumnLabels []string
	XLabel                  string
}
type LogLog struct {
	Points                                []Point
	A, B                                  float64
	PointsLabel, FitLabel, XLabel, YLabel string
}
type Point struct {
	X, Y float64
	Mark Mark
}
type Stats struct{ Items []Stat }
type Stat struct{ Value, Label string }
type Board struct{ Rows []Row }
type Row struct {
	Height float64
	Panels []Panel
}
type Panel struct {
	Title  string
	Weight float64
	Figure Figure
}
