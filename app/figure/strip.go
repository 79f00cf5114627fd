package figure

import (
	"image/color"

	"logatlas/app/figure/paint"
)

// Strip is days by hours, coloured by class.
type Strip struct {
	RowLabels         []string
	Fills             [][24]color.Color // nil where nothing was seen
	Marks             [][24]Mark
	Bands             []Band // a row on top
	BandLabel, XLabel string
	Legend            Legend
}

// Band is a span of hours, from Start up to End.
type Band struct {
	Start, End int
	Label      string
	Fill       color.Color
	Mark       Mark
}

func (st Strip) height(width float64) float64 { return width }
func (st Strip) draw(*scene, paint.Box)       {}
