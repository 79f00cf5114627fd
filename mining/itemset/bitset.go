package itemset

import (
	"math/bits"

	"logatlas/bulk"
)

type bitset []uint64

// reset returns n bits of zero, in the memory of s if they fit.
func (s bitset) reset(n int) bitset {
	s = bulk.Resize(s, (n+63)/64)
	clear(s)
	return s
}

func (s bitset) set(i int)     { s[i>>6] |= 1 << (i & 63) }
func (s bitset) bit(i int) int { return int(s[i>>6] >> (i & 63) & 1) }

func (s bitset) intersect(other bitset) {
	for i := range s {
		s[i] &= other[i]
	}
}

// shared counts the bits that both have.
func (s bitset) shared(other bitset) (n int) {
	other = other[:len(s)]
	for i, word := range s {
		n += bits.OnesCount64(word & other[i])
	}
	return n
}
