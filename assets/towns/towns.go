// Package towns embeds the world's towns, and defines how they are stored. Package geo/towns is the way to use it.
package towns

import (
	"bytes"
	_ "embed"
	"encoding/gob"

	"github.com/klauspost/compress/zstd"
)

//go:embed towns.bin
var packed []byte

// PerDegree is the unit of coordinates, which is about 100 m.
const PerDegree = 1000

// A Table has the towns from south to north. It is stored as a gob in zstd, by columns, which compress well.
type Table struct {
	Names    string // each ends in a line feed
	Lons     []int32
	LatSteps []int32 // from the town before, or from the equator
	Ranks    []uint8 // higher for the more important
}

// Load unpacks the table.
func Load() (Table, error) {
	var t Table
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return t, err
	}
	defer decoder.Close()
	data, err := decoder.DecodeAll(packed, nil)
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&t)
	}
	return t, err
}
