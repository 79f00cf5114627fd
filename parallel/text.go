package parallel

import (
	"cmp"
	"slices"
)

// A piece is seven bytes of a text, and below them how many it has from there on, up to eight. Pieces sort as their texts do.
type piece struct {
	key uint64
	id  uint32
}

const pieceLength = 7

// SortByText sorts ids by their texts, and equal ones by id. It reads each text a piece at a time,
// where a sort by comparison would fetch it from memory again for every step.
func SortByText(ids []uint32, text func(id uint32) string) {
	pieces := make([]piece, len(ids))
	for i, id := range ids {
		pieces[i].id = id
	}
	sortPieces(pieces, text, 0)
	for i, p := range pieces {
		ids[i] = p.id
	}
}

// sortPieces is given texts that agree up to an offset.
func sortPieces(pieces []piece, text func(uint32) string, offset int) {
	const worthSharing = 1 << 14
	read := func(start, end int) {
		for i := start; i < end; i++ {
			pieces[i].key = keyOf(text(pieces[i].id)[offset:])
		}
	}
	if len(pieces) < worthSharing {
		read(0, len(pieces))
		slices.SortFunc(pieces, comparePieces)
	} else {
		Ranges(len(pieces), read)
		copy(pieces, Sorted(pieces, comparePieces))
	}
	for len(pieces) > 0 {
		n := 1
		for n < len(pieces) && pieces[n].key == pieces[0].key {
			n++
		}
		if goesOn := byte(pieces[0].key) > pieceLength; goesOn && n > 1 {
			sortPieces(pieces[:n], text, offset+pieceLength)
		}
		pieces = pieces[n:]
	}
}

func keyOf(text string) (key uint64) {
	for i := range min(len(text), pieceLength) {
		key |= uint64(text[i]) << (56 - 8*i)
	}
	return key | uint64(min(len(text), pieceLength+1))
}

func comparePieces(a, b piece) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Compare(a.id, b.id)
}
