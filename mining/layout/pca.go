package layout

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
)

const powerSteps = 20

// principalPlane projects rows on their first two principal components, scaled to a root mean square radius of 1.
// It overwrites the rows.
func principalPlane(ctx context.Context, rows [][]float64, random *rand.Rand) [][2]float64 {
	if len(rows) < 2 {
		return make([][2]float64, len(rows))
	}
	mean := make([]float64, len(rows[0]))
	for _, row := range rows {
		floats.AddScaled(mean, 1/float64(len(rows)), row)
	}
	for _, row := range rows {
		floats.Sub(row, mean)
	}
	plane := make([][2]float64, len(rows))
	var squares float64
	for d := range 2 {
		axis := principalAxis(ctx, rows, random)
		for i, row := range rows {
			along := floats.Dot(row, axis)
			floats.AddScaled(row, -along, axis)
			plane[i][d], squares = along, squares+along*along
		}
	}
	if radius := math.Sqrt(squares / float64(len(rows))); radius > 0 {
		for i := range plane {
			floats.Scale(1/radius, plane[i][:])
		}
	}
	return plane
}

// principalAxis is the direction in which centred rows vary most, by power iteration. It is zero if they do not vary.
func principalAxis(ctx context.Context, rows [][]float64, random *rand.Rand) []float64 {
	axis, next := make([]float64, len(rows[0])), make([]float64, len(rows[0]))
	for d := range axis {
		axis[d] = random.NormFloat64()
	}
	for step := 0; step < powerSteps && ctx.Err() == nil; step++ {
		clear(next)
		for _, row := range rows {
			floats.AddScaled(next, floats.Dot(row, axis), row)
		}
		floats.ScaleTo(axis, 1/max(floats.Norm(next, 2), 1e-300), next)
	}
	return axis
}
