package embed

import (
	"context"
	"iter"
	"math"
	"slices"
)

// roundPairs is about the most pairs of neighbours in a round. It bounds memory, and the wait after cancelling.
const roundPairs = 1 << 23

// corpus is the walks. They are made again from the seed for each pass rather than stored.
type corpus struct {
	graph
	Options
	keep  []float32 // the chance that a visit to each node is trained on
	noise []float64 // each node's weight as a negative
}

func newCorpus(ctx context.Context, g graph, o Options) *corpus {
	c := &corpus{g, o, make([]float32, len(g.exits)), make([]float64, len(g.exits))}
	visits := make([]float64, len(g.exits))
	for walks := range c.pass(ctx) {
		for _, node := range walks {
			visits[node]++
		}
	}
	// These are word2vec's formulas. But its fixed threshold of one visit in 1,000 would throw most of a small graph's
	// walks away, so a node counts as frequent only at ten times the mean as well.
	frequent := float64(o.Walks*o.Steps) * max(10, float64(len(g.linked))/1000)
	for _, node := range g.linked {
		rarity := frequent / visits[node]
		c.keep[node] = float32(math.Sqrt(rarity) + rarity)
		c.noise[node] = math.Pow(visits[node], 0.75)
	}
	return c
}

// pass yields the same walks each time, a round's worth at once, until the context ends.
func (c *corpus) pass(ctx context.Context) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		r := random(c.Seed).fork(walkStream)
		perRound := roundPairs / (c.Steps * (c.Window + 1))
		for range c.Walks {
			for starts := range slices.Chunk(r.shuffled(c.linked), perRound) {
				if ctx.Err() != nil || !yield(c.walk(starts, c.Steps, &r)) {
					return
				}
			}
		}
	}
}

// deal sends the rounds of all passes and closes the channel. The receiver must have finished with a round before it
// takes the next, as their memory is used in turn.
func (c *corpus) deal(ctx context.Context, rounds chan<- *round) {
	defer close(rounds)
	r := random(c.Seed).fork(roundStream)
	next, spare := newRound(c), newRound(c)
	total := float64(c.Passes) * float64(c.Walks) * float64(c.Steps) * float64(len(c.linked))
	var done float64
	for range c.Passes {
		for walks := range c.pass(ctx) {
			next.from = done / total
			done += float64(len(walks))
			next.to = done / total
			next.fill(ctx, walks, &r)
			select {
			case rounds <- next:
				next, spare = spare, next
			case <-ctx.Done():
				return
			}
		}
	}
}
