package embed

import (
	"context"
	"slices"
)

const (
	// maxParts is the most cores that train at once. More parts would leave more batches half full.
	maxParts = 4
	// minPartNodes keeps a part a fair sample of the graph, since negatives come from within one.
	minPartNodes = 250
	// batchSize is how many neighbours of a node share their negatives.
	batchSize = 8
)

// batch is some neighbours of a centre, all from one part.
type batch struct {
	centre, size int32
	neighbours   [batchSize]int32
}

// round is the examples from some walks, sorted so that they can be trained on side by side.
type round struct {
	corpus    *corpus
	from, to  float64 // the share of all training that is done before and after it
	random    random
	parts     int
	partOf    []uint8
	negatives [maxParts]lottery
	blocks    [maxParts][maxParts][]batch // by the part of the centre, then of the neighbours
	open      []batch                     // those not yet full, by centre and then part
}

func newRound(c *corpus) *round {
	parts := 1
	for parts < maxParts && len(c.linked) >= 2*parts*minPartNodes {
		parts *= 2
	}
	return &round{corpus: c, parts: parts, partOf: make([]uint8, len(c.exits)), open: make([]batch, len(c.exits)*parts)}
}

// fill replaces the examples with those of the walks, which it overwrites. If cancelled, it leaves the round unfinished.
func (d *round) fill(ctx context.Context, walks []int32, r *random) {
	d.random = random(r.next())
	d.partition(r)
	for walk := range slices.Chunk(walks, d.corpus.Steps) {
		if ctx.Err() != nil {
			return
		}
		walk = slices.DeleteFunc(walk, func(node int32) bool { return r.fraction() >= d.corpus.keep[node] })
		for i, centre := range walk {
			reach := 1 + r.below(d.corpus.Window) // so that nearer nodes count more often
			d.add(centre, walk[max(i-reach, 0):i])
			d.add(centre, walk[i+1:min(i+1+reach, len(walk))])
		}
	}
	for _, centre := range r.shuffled(d.corpus.linked) {
		for part := range d.parts {
			if d.open[int(centre)*d.parts+part].size > 0 {
				d.emit(centre, part)
			}
		}
	}
}

// partition deals the nodes into empty parts of even weight. Doing so afresh for each round leaves no trace of the
// parts in the vectors.
func (d *round) partition(r *random) {
	var members [maxParts][]weighted
	loads := make([]float64, d.parts)
	for _, node := range r.shuffled(d.corpus.linked) {
		part := slices.Index(loads, slices.Min(loads))
		d.partOf[node] = uint8(part)
		loads[part] += d.corpus.noise[node]
		members[part] = append(members[part], weighted{node, d.corpus.noise[node]})
	}
	for part := range d.parts {
		d.negatives[part] = newLottery(members[part])
		for other, block := range d.blocks[part] {
			d.blocks[part][other] = block[:0]
		}
	}
}

func (d *round) add(centre int32, neighbours []int32) {
	open := d.open[int(centre)*d.parts:]
	for _, node := range neighbours {
		part := int(d.partOf[node])
		b := &open[part]
		b.neighbours[b.size] = node
		b.size++
		if b.size == batchSize {
			d.emit(centre, part)
		}
	}
}

// emit moves an open batch to its block.
func (d *round) emit(centre int32, part int) {
	b, block := &d.open[int(centre)*d.parts+part], &d.blocks[d.partOf[centre]][part]
	b.centre = centre
	*block = append(*block, *b)
	b.size = 0
}
