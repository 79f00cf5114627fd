package embed

import (
	"math"
	"math/bits"
	"slices"
)

// random is the wyrand generator. Unlike those of math/rand it is inlined, which the inner loops need.
type random uint64

func (r *random) next() uint64 {
	*r += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*r), uint64(*r)^0xe7037ed1a0b428db)
	return high ^ low
}

// Each use of randomness has a stream of its own.
const (
	startStream = iota
	walkStream
	roundStream
)

// fork gives the generator of a numbered stream, and leaves r as it is.
func (r random) fork(stream int) random {
	r = random(r.next() + uint64(stream))
	return random(r.next())
}

func (r *random) below(n int) int { return int(r.next() >> 32 * uint64(n) >> 32) }

// fraction is at least 0 and less than 1.
func (r *random) fraction() float32 { return float32(r.next()>>40) / (1 << 24) }

func (r *random) shuffled(nodes []int32) []int32 {
	nodes = slices.Clone(nodes)
	for i := range nodes {
		j := r.below(i + 1)
		nodes[i], nodes[j] = nodes[j], nodes[i]
	}
	return nodes
}

// lottery draws nodes in proportion to their weights in constant time, by Walker's alias method.
type lottery []ticket

// ticket gives its first node when a random number is below the threshold, and else its second.
type ticket struct {
	threshold uint32
	nodes     [2]int32
}

type weighted struct {
	node   int32
	weight float64
}

// newLottery overwrites the weights, which must be positive.
func newLottery(entries []weighted) lottery {
	scaleToMeanOne(entries)
	tickets := make(lottery, len(entries))
	var light, heavy []int
	for i, e := range entries {
		tickets[i].nodes = [2]int32{e.node, e.node}
		if e.weight < 1 {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for ; len(light) > 0 && len(heavy) > 0; light = light[1:] {
		share, donor := entries[light[0]].weight, &entries[heavy[0]]
		tickets[light[0]].threshold = uint32(share * math.MaxUint32)
		tickets[light[0]].nodes[1] = donor.node
		if donor.weight -= 1 - share; donor.weight < 1 {
			light, heavy = append(light, heavy[0]), heavy[1:]
		}
	}
	return tickets
}

// scaleToMeanOne divides by the largest weight first, so that the sum cannot overflow.
func scaleToMeanOne(entries []weighted) {
	var largest, sum float64
	for _, e := range entries {
		largest = max(largest, e.weight)
	}
	for _, e := range entries {
		sum += e.weight / largest
	}
	for i, e := range entries {
		entries[i].weight = e.weight / largest / sum * float64(len(entries))
	}
}

// draw turns 64 random bits into a node, without a branch to mispredict.
func (l lottery) draw(bits uint64) int32 {
	t := &l[bits>>32*uint64(len(l))>>32]
	return t.nodes[(uint64(t.threshold)-uint64(uint32(bits))-1)>>63]
}
