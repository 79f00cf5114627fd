package figure

import (
	"image/color"

	"logatlas/app/figure/paint"
)

// Scatter is a scatter plot on linear axes.
type Scatter struct {
	Points             []Spot // later ones on top
	XLabel, YLabel     string
	XPercent, YPercent bool // values from 0 to 1, shown as percentages
	Legend             Legend
}

// Spot is one point of a Scatter.
type Spot struct {
	X, Y  float64
	Fill  color.Color // nil for the accent
	Label string      // placed if there is room
	Mark  Mark
}

func (c Scatter) height(width float64) float64 { return width * 0.7 }
func (c Scatter) draw(*scene, paint.Box)       {}
