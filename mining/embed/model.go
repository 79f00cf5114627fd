package embed

import (
	"context"
	"math"

	"logatlas/parallel"
)

// learningRate falls evenly as training is done. It starts at word2vec's 0.025 from 10,000 nodes up, and lower on
// smaller graphs, where that rate fits the chance of the walks and blurs communities.
func learningRate(nodes int, done float64) float32 {
	const last = 0.0001
	first := 0.025 * min(max(math.Sqrt(float64(nodes)/10_000), 0.4), 1)
	return float32(first + (last-first)*done)
}

// model is a skip-gram: a node's input vector learns to score high against the output vectors of the nodes that it
// is seen near, and low against random ones.
type model struct {
	Options
	width           int // Dimensions, padded with zeros for the kernel
	inputs, outputs []float32
	learn           kernel
}

func newModel(g graph, o Options, learn kernel) *model {
	width := (o.Dimensions + lanes - 1) / lanes * lanes
	m := &model{o, width, make([]float32, len(g.exits)*width), make([]float32, len(g.exits)*width), learn}
	r := random(o.Seed).fork(startStream)
	for _, node := range g.linked {
		vector := m.vector(int(node))
		for i := range vector {
			vector[i] = (2*r.fraction() - 1) / float32(o.Dimensions)
		}
	}
	return m
}

func (m *model) vector(node int) []float32 {
	return m.inputs[node*m.width:][:m.Dimensions:m.Dimensions]
}

func (m *model) vectors() [][]float32 {
	vectors := make([][]float32, len(m.inputs)/m.width)
	for node := range vectors {
		vectors[node] = m.vector(node)
	}
	return vectors
}

// train learns from each round while the next is being dealt. The error is the context's.
func (m *model) train(ctx context.Context, c *corpus) error {
	return parallel.Run(ctx, func(ctx context.Context, team *parallel.Team) error {
		rounds := make(chan *round)
		team.Go(func() { c.deal(ctx, rounds) })
		for d := range rounds {
			m.trainRound(ctx, d)
		}
		return nil
	})
}

func (m *model) trainRound(ctx context.Context, d *round) {
	m.Progress.Report(d.from)
	for shift := range d.parts {
		done := d.from + (d.to-d.from)*float64(shift)/float64(d.parts)
		rate := learningRate(len(d.corpus.linked), done)
		// No two of these blocks have a part of the centres, or a part of the neighbours, in common.
		parallel.Each(d.parts, func(part int) {
			block := d.blocks[part][(part+shift)%d.parts]
			m.trainBlock(ctx, block, d.negatives[part], rate, d.random.fork(shift*d.parts+part))
		})
	}
}

func (m *model) trainBlock(ctx context.Context, block []batch, negatives lottery, rate float32, r random) {
	var l lesson
	for i := range block {
		if i%256 == 0 && ctx.Err() != nil {
			return
		}
		b := &block[i]
		l.targets[0], l.labels[0], l.rates[0] = b.centre, 1, rate
		slot := 1
		for left := m.Negatives; left > 0; slot = 0 {
			for ; slot < lessonSize; slot, left = slot+1, left-1 {
				negative := negatives.draw(r.next())
				l.targets[slot], l.labels[slot], l.rates[slot] = negative, 0, rate
				if left <= 0 || negative == b.centre {
					l.rates[slot] = 0
				}
			}
			m.learn(m.inputs, m.outputs, m.width, b.neighbours[:b.size], &l)
		}
	}
}
