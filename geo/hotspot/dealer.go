package hotspot

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"logatlas/parallel"
)

const (
	// lanes is the number of independent streams of draws. It is fixed, so results do not depend on the cores.
	lanes = 8
	// batchSize is the number of draws that a place is compared with at a time.
	batchSize = 128
)

// dealer shuffles the values. One shuffle serves every place: a place's rings take the values in the order dealt,
// so its sum follows from the running total at the end of each ring, however many features those hold.
type dealer [lanes]deck

type deck struct {
	values []float64
	random rand.PCG
	_      [64]byte // keeps the decks of different cores out of one cache line
}

func newDealer(values []float64, seed uint64) *dealer {
	var d dealer
	seeds := rand.New(rand.NewPCG(seed, lanes))
	for i := range d {
		d[i] = deck{values: slices.Clone(values), random: *rand.NewPCG(seeds.Uint64(), seeds.Uint64())}
	}
	return &d
}

// draw compares each test with that many more shuffles.
func (d *dealer) draw(ctx context.Context, tests []*test, draws int) error {
	l := newLayout(tests, len(d[0].values))
	var recording sync.Mutex
	return parallel.Tasks(ctx, lanes, func(ctx context.Context, lane int) error {
		share := draws / lanes
		if lane < draws%lanes {
			share++
		}
		counts := d[lane].count(ctx, l, tests, share)
		recording.Lock()
		defer recording.Unlock()
		for i, t := range tests {
			t.record(share, counts[i])
		}
		return nil
	})
}

func (d *deck) count(ctx context.Context, l *layout, tests []*test, draws int) []tails {
	counts := make([]tails, len(tests))
	b := newBatch(l, min(draws, batchSize))
	for ; draws > 0 && ctx.Err() == nil; draws -= batchSize {
		b.fill(ctx, d, min(draws, batchSize))
		for i := 0; i < len(tests) && ctx.Err() == nil; i++ {
			counts[i].add(b.compare(tests[i]))
		}
	}
	return counts
}

// deal draws values without replacement, and sets totals[i] to the sum of the first i.
func (d *deck) deal(totals []float64) {
	values, total := d.values, 0.0
	var offset, unused uint64
	for i := range len(totals) - 1 {
		if i%2 == 0 {
			unused = d.random.Uint64() // enough bits for two positions
		}
		offset, unused = bits.Mul64(unused, uint64(len(values)-i))
		j := i + int(offset)
		values[i], values[j] = values[j], values[i]
		total += values[i]
		totals[i+1] = total
	}
}
