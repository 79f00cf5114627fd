package nearest

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"

	"logatlas/data/fault"
)

// The faults that rows can have.
var (
	ErrRagged    = errors.New("the points differ in their number of dimensions")
	ErrNotFinite = errors.New("a coordinate is not a finite number")
)

type points struct {
	values       []float64
	count, width int
}

// Len is the number of distinct points.
func (p *points) Len() int { return p.count }

// At gives a point's scaled coordinates, which must not be changed.
func (p *points) At(i int) []float64 { return p.values[i*p.width : (i+1)*p.width] }

// squaredDistance subtracts before it squares, which keeps its precision far from the origin.
func squaredDistance(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += (x - b[i]) * (x - b[i])
	}
	return sum
}

// distinct scales rows and drops their repeats, so that no search has to wade through copies.
func distinct(ctx context.Context, rows [][]float64) (p points, pointOf []int32, err error) {
	largest, err := largestValue(rows)
	if err != nil || len(rows) == 0 {
		return p, nil, err
	}
	scale := unitScale(largest)
	p.width = len(rows[0])
	p.values = make([]float64, len(rows)*p.width)
	pointOf = make([]int32, len(rows))
	slots := make([]int32, 2<<bits.Len(uint(len(rows)))) // a point plus one, by its hash
	mask := uint64(len(slots) - 1)
	for r, row := range rows {
		if r%1024 == 0 && ctx.Err() != nil {
			return p, nil, ctx.Err()
		}
		point := p.At(p.count)
		for d, x := range row {
			point[d] = x * scale
		}
		slot := hash(point) & mask
		for slots[slot] != 0 && !slices.Equal(point, p.At(int(slots[slot]-1))) {
			slot = (slot + 1) & mask
		}
		if slots[slot] == 0 {
			p.count++
			slots[slot] = int32(p.count)
		}
		pointOf[r] = slots[slot] - 1
	}
	return p, pointOf, nil
}

func hash(point []float64) (h uint64) {
	for _, x := range point {
		if x == 0 {
			x = 0 // and not its negative twin
		}
		high, low := bits.Mul64(h^math.Float64bits(x)^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
		h = high ^ low
	}
	return h ^ h>>32
}

// largestValue checks the rows, and returns the greatest magnitude in them.
func largestValue(rows [][]float64) (largest float64, err error) {
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return 0, fault.New("point %d: %w", r+1, ErrRagged)
		}
		for _, x := range row {
			if math.IsNaN(x) || math.IsInf(x, 0) {
				return 0, fault.New("point %d: %w", r+1, ErrNotFinite)
			}
			if math.Abs(x) > largest {
				largest = math.Abs(x)
			}
		}
	}
	return largest, nil
}

// unitScale is a power of two that brings a magnitude below 1. Multiplying by it rounds nothing, so ties stay ties.
func unitScale(magnitude float64) float64 {
	_, exponent := math.Frexp(magnitude)
	return math.Ldexp(1, min(-exponent, 1023))
}
