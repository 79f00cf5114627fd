// Package vector reads GIS files.
package vector

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"

	"github.com/paulmach/orb"
)

// The reasons for which a file is refused.
var (
	ErrNotShapefile = errors.New("not a shapefile")
	ErrNotPolygons  = errors.New("holds shapes other than polygons")
	ErrDamaged      = errors.New("damaged or cut short")
	ErrEncoding     = errors.New("text is not UTF-8")
	ErrNoTable      = errors.New("the .dbf file, which holds the columns, is missing")
)

// A Record is an area, in its file's own coordinates, with its attributes.
type Record struct {
	Shape  orb.MultiPolygon // wound as in GeoJSON; empty for a null shape
	Fields map[string]string
}

// ReadShapefile reads the polygons of the named .shp file, and their attributes from the .dbf beside it.
func ReadShapefile(files fs.FS, name string) ([]Record, error) {
	shapes, err := parseFile(files, name, parseShapes)
	if err != nil {
		return nil, err
	}
	table := strings.TrimSuffix(name, ".shp") + ".dbf"
	rows, err := parseFile(files, table, parseTable)
	if err != nil {
		return nil, err
	}
	if len(rows) != len(shapes) {
		return nil, fmt.Errorf("%s: %w: %d rows for %d shapes", table, ErrDamaged, len(rows), len(shapes))
	}
	var features []Record
	for i, row := range rows {
		if row != nil {
			features = append(features, Record{shapes[i], row})
		}
	}
	return features, nil
}

func parseFile[T any](files fs.FS, name string, parse func([]byte) ([]T, error)) ([]T, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	records, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return records, nil
}

// From the ESRI Shapefile Technical Description (1998). Lengths in the file count 16-bit words.
const (
	fileCode      = 9994
	fileHeader    = 100
	recordHeader  = 8
	polygonHeader = 44
	pointSize     = 16

	nullShape, polygon, polygonZ, polygonM = 0, 5, 15, 25
)

func parseShapes(data []byte) ([]orb.MultiPolygon, error) {
	if len(data) < fileHeader || binary.BigEndian.Uint32(data) != fileCode {
		return nil, ErrNotShapefile
	}
	end := 2 * int64(binary.BigEndian.Uint32(data[24:]))
	if end < fileHeader || end > int64(len(data)) {
		return nil, ErrDamaged
	}
	var shapes []orb.MultiPolygon
	for data = data[fileHeader:end]; len(data) > 0; {
		if len(data) < recordHeader {
			return nil, ErrDamaged
		}
		size := recordHeader + 2*int64(binary.BigEndian.Uint32(data[4:]))
		if size < recordHeader+4 || size > int64(len(data)) {
			return nil, ErrDamaged
		}
		rings, err := parseRecord(data[recordHeader:size])
		if err != nil {
			return nil, fmt.Errorf("shape %d: %w", len(shapes)+1, err)
		}
		shapes, data = append(shapes, Assemble(rings)), data[size:]
	}
	return shapes, nil
}

func parseRecord(record []byte) ([]orb.Ring, error) {
	switch binary.LittleEndian.Uint32(record) {
	case nullShape:
		return nil, nil
	case polygon, polygonZ, polygonM:
		return parseRings(record)
	}
	return nil, ErrNotPolygons
}

func parseRings(record []byte) ([]orb.Ring, error) {
	if len(record) < polygonHeader {
		return nil, ErrDamaged
	}
	number := func(at int64) int64 { return int64(binary.LittleEndian.Uint32(record[at:])) }
	parts, end := number(36), number(40)
	firstPoint := polygonHeader + 4*parts
	if firstPoint+pointSize*end > int64(len(record)) {
		return nil, ErrDamaged
	}
	rings := make([]orb.Ring, parts)
	for i := parts - 1; i >= 0; i-- {
		start := number(polygonHeader + 4*i)
		if start >= end {
			return nil, ErrDamaged
		}
		ring, err := parseRing(record[firstPoint+pointSize*start : firstPoint+pointSize*end])
		if err != nil {
			return nil, err
		}
		rings[i], end = ring, start
	}
	return rings, nil
}

// parseRing closes the ring if need be, and reverses it: shapefiles wind against GeoJSON.
func parseRing(data []byte) (orb.Ring, error) {
	ring := make(orb.Ring, len(data)/pointSize)
	for i := range 2 * len(ring) {
		v := math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:]))
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, ErrDamaged
		}
		ring[i/2][i%2] = v
	}
	if ring[0] != ring[len(ring)-1] {
		ring = append(ring, ring[0])
	}
	ring.Reverse()
	return ring, nil
}
