package addresses

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
)

// RangesPerBlock trades the size of the table against the cost of one look-up.
const RangesPerBlock = 8192

// A Location is a place and a provider, by number. The zero value is nowhere.
type Location struct{ Place, ISP uint32 }

// A Range starts at First and ends before the next one.
type Range struct {
	First    Key
	Location Location
}

// The columns of a block of ranges. Ranges are sized in powers of two, so the step from
// one to the next is stored as an odd number and a shift.
const (
	shiftColumn      = iota // a byte a range
	stepColumn              // a varint a range
	choiceColumn            // a varint a range: which of the block's locations
	dictionaryColumn        // the block's locations, commonest first: the step in place number, and the provider
	rangeColumns
)

// EncodeRanges lays out a block of ascending ranges in columns.
func EncodeRanges(ranges []Range) [][]byte {
	columns := make([][]byte, rangeColumns)
	choice := map[Location]uint64{}
	var place int64
	for i, l := range commonestFirst(ranges) {
		columns[dictionaryColumn] = binary.AppendVarint(columns[dictionaryColumn], (int64(l.Place)-place)*2+int64(min(l.ISP, 1)))
		if l.ISP != 0 {
			columns[dictionaryColumn] = binary.AppendUvarint(columns[dictionaryColumn], uint64(l.ISP))
		}
		choice[l], place = uint64(i), int64(l.Place)
	}
	var first Key
	for _, r := range ranges {
		step := uint64(r.First - first)
		shift := bits.TrailingZeros64(step)
		columns[shiftColumn] = append(columns[shiftColumn], byte(shift))
		columns[stepColumn] = binary.AppendUvarint(columns[stepColumn], step>>shift)
		columns[choiceColumn] = binary.AppendUvarint(columns[choiceColumn], choice[r.Location])
		first = r.First
	}
	return columns
}

// commonestFirst ranks only roughly, since equals go by place number and that keeps the steps small.
func commonestFirst(ranges []Range) []Location {
	count := map[Location]uint{}
	for _, r := range ranges {
		count[r.Location]++
	}
	rank := func(l Location) int { return -bits.Len(count[l]) / 2 }
	return slices.SortedFunc(maps.Keys(count), func(a, b Location) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Place, b.Place), cmp.Compare(a.ISP, b.ISP))
	})
}

// A RangeReader decodes blocks of ranges, reusing its memory. The zero value is ready.
type RangeReader struct {
	columns    [rangeColumns][]byte
	dictionary []Location
	ranges     []Range
}

// Read decodes an embedded block. The result is valid until the next call.
func (r *RangeReader) Read(block Block) []Range {
	for i, column := range block {
		r.columns[i] = column.unpack(r.columns[i])
	}
	return r.decode()
}

func (r *RangeReader) decode() []Range {
	r.decodeDictionary()
	shifts, steps, choices := r.columns[shiftColumn], r.columns[stepColumn], r.columns[choiceColumn]
	r.ranges = slices.Grow(r.ranges[:0], len(shifts))[:len(shifts)]
	var first Key
	for i, shift := range shifts {
		step, stepSize := binary.Uvarint(steps)
		choice, choiceSize := binary.Uvarint(choices)
		steps, choices = steps[stepSize:], choices[choiceSize:]
		first += Key(step << shift)
		r.ranges[i] = Range{first, r.dictionary[choice]}
	}
	return r.ranges
}

// decodeDictionary reads steps whose lowest bit says that a provider follows.
func (r *RangeReader) decodeDictionary() {
	r.dictionary = r.dictionary[:0]
	var place int64
	for data := r.columns[dictionaryColumn]; len(data) > 0; {
		step, size := binary.Varint(data)
		data, place = data[size:], place+step>>1
		var isp uint64
		if step&1 != 0 {
			isp, size = binary.Uvarint(data)
			data = data[size:]
		}
		r.dictionary = append(r.dictionary, Location{uint32(place), uint32(isp)})
	}
}
