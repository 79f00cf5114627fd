package figure

import (
	"image/color"

	"logatlas/app/figure/paint"
)

// Cloud is an embedding: points without axes, at equal scales. It keeps its framing, so use one by pointer.
type Cloud struct {
	Points    []Speck
	MarkOf    func(i int) Mark // asked only for the point under the pointer
	Labels    []Tag
	Legend    Legend
	Highlight Highlight
}

// Speck is a point of a Cloud.
type Speck struct {
	At   [2]float64
	Size float64
	Fill color.Color
}

// Tag is a name at a place.
type Tag struct {
	At       [2]float64 // on a Map, longitude and latitude
	Text     string
	Priority float64 // higher is placed first
	Mark     Mark
}

// Highlight says which points or cells Options.Selected picks, or returns nil for none. The rest fade.
type Highlight func(selected string) func(i int) bool

func (c *Cloud) height(width float64) float64 { return width }
func (c *Cloud) draw(*scene, paint.Box)       {}

// Enclosed returns the indexes of the first Cloud's points within a polygon in logical pixels.
func (p *Picture) Enclosed(lasso [][2]float64) []int { return nil }

// Lassoable reports whether f is a Cloud or holds one.
func Lassoable(f Figure) bool { _, ok := f.(*Cloud); return ok }
