package hotspot

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// layout lists the running totals that some tests need. Since the values add up to 0, a total of more than
// half of them is minus that of the rest, and so only the head and the tail of a shuffle are dealt.
type layout struct {
	ends       []int   // the distinct ring ends
	row        []int32 // from a ring end to its index in ends
	head, tail int
}

func newLayout(tests []*test, features int) *layout {
	l := &layout{row: slices.Repeat([]int32{-1}, features+1)}
	for _, t := range tests {
		for _, r := range t.rings {
			if l.row[r.end] < 0 {
				l.add(int(r.end))
			}
		}
	}
	return l
}

func (l *layout) add(end int) {
	l.row[end] = int32(len(l.ends))
	l.ends = append(l.ends, end)
	if rest := len(l.row) - 1 - end; end <= rest {
		l.head = max(l.head, end)
	} else {
		l.tail = max(l.tail, rest)
	}
}

func (l *layout) depth() int { return l.head + l.tail }

// batch holds the running totals of several shuffles, a row for each ring end.
type batch struct {
	*layout
	rows        [][]float64
	least, most []float64 // of each row
	dealt, sums []float64 // scratch
}

func newBatch(l *layout, size int) *batch {
	b := &batch{
		layout: l, rows: make([][]float64, len(l.ends)),
		least: make([]float64, len(l.ends)), most: make([]float64, len(l.ends)),
		dealt: make([]float64, l.depth()+1), sums: make([]float64, size),
	}
	for i := range b.rows {
		b.rows[i] = make([]float64, size)
	}
	return b
}

func (b *batch) fill(ctx context.Context, d *deck, size int) {
	b.sums = b.sums[:size]
	for draw := range size {
		if ctx.Err() != nil {
			return
		}
		d.deal(b.dealt)
		for i, end := range b.ends {
			if end <= b.head {
				b.rows[i][draw] = b.dealt[end]
			} else {
				b.rows[i][draw] = b.dealt[b.head] - b.dealt[b.head+len(d.values)-end]
			}
		}
	}
	for i, row := range b.rows {
		b.least[i], b.most[i] = floats.Min(row[:size]), floats.Max(row[:size])
	}
}

// compare counts the shuffles that are as far out as a test's sum, without a look at any when none can reach it.
func (b *batch) compare(t *test) (count tails) {
	var least, most float64
	for i, r := range t.rings {
		least += t.drop(i) * b.least[b.row[r.end]]
		most += t.drop(i) * b.most[b.row[r.end]]
	}
	switch {
	case most < t.low:
		return tails{lower: len(b.sums)}
	case least > t.high:
		return tails{upper: len(b.sums)}
	}
	low, high := t.low, t.high
	for _, sum := range b.weigh(t) {
		if sum <= high {
			count.lower++
		}
		if sum >= low {
			count.upper++
		}
	}
	return count
}

// weigh returns a test's weighted sum in each shuffle.
func (b *batch) weigh(t *test) []float64 {
	if len(t.rings) == 1 {
		return b.rows[b.row[t.rings[0].end]][:len(b.sums)]
	}
	clear(b.sums)
	for i, r := range t.rings {
		floats.AddScaled(b.sums, t.drop(i), b.rows[b.row[r.end]][:len(b.sums)])
	}
	return b.sums
}

// drop returns how far the weight falls after ring i, which is the factor of the running total there.
func (t *test) drop(i int) float64 {
	if i == len(t.rings)-1 {
		return float64(t.rings[i].weight)
	}
	return float64(t.rings[i].weight) - float64(t.rings[i+1].weight)
}
