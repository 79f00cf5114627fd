package vector

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
)

// drawable reports whether all of a path's points are numbers that a file can hold.
func drawable(path vg.Path) bool {
	return !slices.ContainsFunc(path, func(step vg.PathComp) bool {
		return !(math.Abs(float64(step.Pos.X))+math.Abs(float64(step.Pos.Y)) < 1e9)
	})
}

// steps visits each step of a path with its points. Quadratic curves, which PDF lacks, become cubic.
func steps(path vg.Path, visit func(kind int, points ...vg.Point)) {
	var at vg.Point
	for _, step := range path {
		switch {
		case step.Type == vg.CloseComp:
			visit(step.Type)
		case step.Type != vg.CurveComp:
			visit(step.Type, step.Pos)
		case len(step.Control) == 1:
			pull := step.Control[0].Scale(2.0 / 3)
			visit(step.Type, at.Scale(1.0/3).Add(pull), step.Pos.Scale(1.0/3).Add(pull), step.Pos)
		default:
			visit(step.Type, step.Control[0], step.Control[1], step.Pos)
		}
		at = step.Pos
	}
}

// short writes a number to two decimal places at most. A hundredth of a unit is a few microns.
func short[T ~float64](v T) string {
	return strconv.FormatFloat(math.Round(float64(v)*100)/100, 'f', -1, 64)
}

func pair(p vg.Point) string { return short(p.X) + " " + short(p.Y) }

// share writes a byte as a share of 255.
func share(v uint8) string { return strconv.FormatFloat(float64(v)/255, 'g', 4, 64) }
