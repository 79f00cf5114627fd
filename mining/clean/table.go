package clean

import (
	"hash/maphash"
	"slices"

	"logatlas/bulk"
)

// A table numbers distinct keys from 0. The zero value is empty.
type table[K comparable] struct {
	chunks [][]K // each as long as all before it, so that growing copies nothing
	ids    memo[uint32]
}

func (t *table[K]) len() int { return t.ids.used }

func (t *table[K]) id(key K) uint32 {
	id, found := t.ids.at(maphash.Comparable(seed, key))
	if !found {
		*id = uint32(t.len() - 1)
		last := len(t.chunks) - 1
		if last < 0 || len(t.chunks[last]) == cap(t.chunks[last]) {
			t.chunks, last = append(t.chunks, bulk.Make[K](t.len())[:0]), last+1
		}
		t.chunks[last] = append(t.chunks[last], key)
	}
	return *id
}

// hashes gives those of the keys, by id.
func (t *table[K]) hashes() []uint64 {
	hashes := bulk.Make[uint64](t.len())
	for _, s := range t.ids.slots {
		if s.hash != 0 {
			hashes[s.value] = s.hash
		}
	}
	return hashes
}

// merge empties one table of each worker. It returns their distinct keys, and by worker the place among them of each id.
func merge[K comparable](workers []*worker, tableOf func(*worker) *table[K]) (keys []K, places [][]uint32) {
	most := 0
	for _, w := range workers {
		most += tableOf(w).len()
	}
	keys, places = bulk.Make[K](most)[:0], make([][]uint32, len(workers))
	var known memo[uint32]
	for i, w := range workers {
		t := tableOf(w)
		if i == 0 {
			known, places[i] = t.ids, bulk.Indexes[uint32](t.len())
		} else {
			places[i] = numberHashes(&known, t.hashes())
		}
		id := 0
		for _, chunk := range t.chunks {
			for _, key := range chunk {
				if int(places[i][id]) == len(keys) {
					keys = append(keys, key)
				}
				id++
			}
		}
		*t = table[K]{}
	}
	return keys, places
}

// numberHashes gives each hash its number in a memo of numbers from 0, and the next one if it is new.
func numberHashes(known *memo[uint32], hashes []uint64) []uint32 {
	numbers := make([]uint32, 0, len(hashes))
	for batch := range slices.Chunk(hashes, batchSize) {
		known.warm(batch)
		for _, hash := range batch {
			number, found := known.at(hash)
			if !found {
				*number = uint32(known.used - 1)
			}
			numbers = append(numbers, *number)
		}
	}
	return numbers
}
