package embed

import (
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
