package sample

import (
	"math"
	"math/rand/v2"
	"slices"
)

// lottery draws indexes in proportion to their weights, which it keeps as running totals.
type lottery []float64

func newLottery(weights ...float64) (l lottery) {
	for _, w := range weights {
		l.add(w)
	}
	return l
}

// zipf weighs each of count ranks by a power of it.
func zipf(count int, exponent float64) (l lottery) {
	for rank := range count {
		l.add(math.Pow(float64(rank+1), -exponent))
	}
	return l
}

func (l *lottery) add(weight float64) { *l = append(*l, l.before(len(*l))+weight) }

// before returns the weight of the indexes under i.
func (l lottery) before(i int) float64 {
	if i == 0 {
		return 0
	}
	return l[i-1]
}

func (l lottery) total() float64 { return l.before(len(l)) }

func (l lottery) chance(i int) float64 { return (l[i] - l.before(i)) / l.total() }

// portion returns index i's part of a whole. The parts add up exactly.
func (l lottery) portion(i, whole int) int {
	upTo := func(i int) int { return int(math.Round(l.before(i) / l.total() * float64(whole))) }
	return upTo(i+1) - upTo(i)
}

func (l lottery) draw(r *rand.Rand) int {
	i, _ := slices.BinarySearch(l, r.Float64()*l.total())
	return i
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }
