package atlas

import (
	"iter"
	"math"
)

// strips files items under the level strips that they reach into, keeping their order.
type strips[T any] struct {
	bottom, height float64
	rows           [][]T
}

func newStrips[T any](items []T, span func(T) (low, high float64)) strips[T] {
	bottom, top := math.Inf(1), math.Inf(-1)
	for _, item := range items {
		low, high := span(item)
		bottom, top = min(bottom, low), max(top, high)
	}
	count := 1 + int(math.Sqrt(float64(len(items))))
	s := strips[T]{bottom, (top - bottom) / float64(count), make([][]T, count)}
	for _, item := range items {
		low, high := span(item)
		for row := s.row(low); row <= s.row(high); row++ {
			s.rows[row] = append(s.rows[row], item)
		}
	}
	return s
}

func (s strips[T]) row(y float64) int {
	if row := (y - s.bottom) / s.height; row > 0 {
		return int(min(row, float64(len(s.rows)-1)))
	}
	return 0
}

func (s strips[T]) at(y float64) []T { return s.rows[s.row(y)] }

// around yields every item within reach of y, and others too, perhaps more than once.
func (s strips[T]) around(y, reach float64) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, row := range s.rows[s.row(y-reach) : s.row(y+reach)+1] {
			for _, item := range row {
				if !yield(item) {
					return
				}
			}
		}
	}
}
