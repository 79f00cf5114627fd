package main

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"maps"
	"math/bits"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"

	"logatlas/assets/addresses"
)

func write(folder string, spans []span[location]) error {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderCRC(false))
	if err != nil {
		return err
	}
	var data []byte
	pack := func(columns [][]byte) (block addresses.Block) {
		for _, column := range columns {
			start := len(data)
			data = encoder.EncodeAll(column, data)
			block = append(block, addresses.Column{Start: start, End: len(data)})
		}
		return block
	}
	ranges, places, isps := number(spans)
	index := addresses.Index{ISPs: isps}
	for block := range slices.Chunk(ranges, addresses.RangesPerBlock) {
		index.Firsts = append(index.Firsts, block[0].First)
		index.Ranges = append(index.Ranges, pack(addresses.EncodeRanges(block)))
	}
	for block := range slices.Chunk(places, addresses.PlacesPerBlock) {
		index.Places = append(index.Places, pack(addresses.EncodePlaces(block)))
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(index); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "index.gob"), encoded.Bytes(), 0o644),
		os.WriteFile(filepath.Join(folder, "blocks.bin"), data, 0o644))
}

// number lists the places and providers, the unknown one first, and refers to them by position.
func number(spans []span[location]) (ranges []addresses.Range, places []place, isps []string) {
	places, isps = []place{{}}, []string{""}
	position := map[*place]uint32{}
	for _, p := range placesInOrder(spans) {
		position[p], places = uint32(len(places)), append(places, *p)
	}
	for _, s := range spans {
		if !slices.Contains(isps, s.value.isp) {
			isps = append(isps, s.value.isp)
		}
		l := addresses.Location{Place: position[s.value.place], ISP: uint32(slices.Index(isps, s.value.isp))}
		ranges = append(ranges, addresses.Range{First: s.first, Location: l})
	}
	return ranges, places, isps
}

// placesInOrder keeps together the places that are asked for together: those of a country, and among them the busy ones.
func placesInOrder(spans []span[location]) []*place {
	uses := map[*place]uint{}
	for _, s := range spans {
		uses[s.value.place]++
	}
	delete(uses, nil)
	rank := func(p *place) int { return -bits.Len(uses[p]) / 4 }
	return slices.SortedFunc(maps.Keys(uses), func(a, b *place) int {
		return cmp.Or(cmp.Compare(a.Country, b.Country), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Region, b.Region),
			cmp.Compare(a.City, b.City), slices.Compare(a.Point[:], b.Point[:]))
	})
}
