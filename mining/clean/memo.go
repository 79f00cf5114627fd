package clean

import (
	"hash/maphash"

	"logatlas/bulk"
)

// seed is the same for all workers, so that their tables merge without hashing again.
var seed = maphash.MakeSeed()

func hashOf(text []byte) uint64 { return maphash.Bytes(seed, text) }

// A memo maps 64-bit hashes to values. It keeps no keys, so a look-up touches one cache line and copies nothing.
// Hashes are seeded at random, so a collision cannot be arranged; by chance, among a million keys, it is 1 in 30 million.
type memo[V any] struct {
	slots  []slot[V] // a power of two, at most two thirds full
	used   int
	warmth uint64 // keeps the compiler from dropping the loads of warm
}

type slot[V any] struct {
	hash  uint64 // 0 when free
	value V
}

// at finds the value of a hash, and adds a zero one if there is none. The pointer is good until the next call.
func (m *memo[V]) at(hash uint64) (value *V, found bool) {
	if 3*m.used >= 2*len(m.slots) {
		m.grow()
	}
	hash = max(hash, 1)
	for i := hash; ; i++ {
		switch s := &m.slots[i&uint64(len(m.slots)-1)]; s.hash {
		case hash:
			return &s.value, true
		case 0:
			s.hash = hash
			m.used++
			return &s.value, false
		}
	}
}

// warm brings the slots of hashes into the processor's cache.
func (m *memo[V]) warm(hashes []uint64) {
	if slots := m.slots; len(slots) > 0 {
		var sum uint64
		for _, hash := range hashes {
			sum += slots[hash&uint64(len(slots)-1)].hash
		}
		m.warmth = sum
	}
}

func (m *memo[V]) grow() {
	old := m.slots
	m.slots, m.used = bulk.Make[slot[V]](max(64, 2*len(old))), 0
	clear(m.slots) // fresh memory that is read before it is written faults twice
	for _, s := range old {
		if s.hash != 0 {
			value, _ := m.at(s.hash)
			*value = s.value
		}
	}
}

// limit forgets everything once there are more than n values.
func (m *memo[V]) limit(n int) {
	if m.used > n {
		clear(m.slots)
		m.used = 0
	}
}
