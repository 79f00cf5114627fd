package vector

import (
	"encoding/binary"
	"math"

	"github.com/paulmach/orb"

	"logatlas/data/fault"
)

// From the ESRI Shapefile Technical Description (1998). Lengths in the file count 16-bit words.
const (
	fileCode         = 9994
	fileHeader       = 100
	recordHeader     = 8
	multiPointHeader = 40
	polygonHeader    = 44
	pointSize        = 16

	// A type with heights is 10 more, and one with measures 20 more.
	nullShape, pointShape, polygonShape, multiPointShape = 0, 1, 5, 8
	multiPatchShape                                      = 31
)

func parseShapes(data []byte) ([]sketch, error) {
	if len(data) < fileHeader || binary.BigEndian.Uint32(data) != fileCode {
		return nil, ErrFormat
	}
	end := 2 * int64(binary.BigEndian.Uint32(data[24:]))
	if end < fileHeader || end > int64(len(data)) {
		return nil, ErrDamaged
	}
	var sketches []sketch
	for data = data[fileHeader:end]; len(data) > 0; {
		if len(data) < recordHeader {
			return nil, ErrDamaged
		}
		size := recordHeader + 2*int64(binary.BigEndian.Uint32(data[4:]))
		if size < recordHeader+4 || size > int64(len(data)) {
			return nil, ErrDamaged
		}
		s, err := parseRecord(data[recordHeader:size])
		if err != nil {
			return nil, fault.New("feature %d: %w", len(sketches)+1, err)
		}
		sketches, data = append(sketches, s), data[size:]
	}
	return sketches, nil
}

func parseRecord(record []byte) (s sketch, err error) {
	switch kind := binary.LittleEndian.Uint32(record); {
	case kind == nullShape:
	case kind >= multiPatchShape:
		s.other = true
	case kind%10 == pointShape:
		s.points, err = parsePoints(record, 4, 1)
	case kind%10 == multiPointShape && len(record) >= multiPointHeader:
		s.points, err = parsePoints(record, multiPointHeader, int64(binary.LittleEndian.Uint32(record[36:])))
	case kind%10 == polygonShape:
		s.rings, err = parseRings(record)
	default:
		s.other = true
	}
	return s, err
}

// parseRings reverses the rings: Shapefiles wind against GeoJSON.
func parseRings(record []byte) ([]orb.Ring, error) {
	if len(record) < polygonHeader {
		return nil, ErrDamaged
	}
	number := func(at int64) int64 { return int64(binary.LittleEndian.Uint32(record[at:])) }
	parts, end := number(36), number(40)
	points, err := parsePoints(record, polygonHeader+4*parts, end)
	if err != nil {
		return nil, err
	}
	rings := make([]orb.Ring, parts)
	for i := parts - 1; i >= 0; i-- {
		start := number(polygonHeader + 4*i)
		if start > end {
			return nil, ErrDamaged
		}
		rings[i], end = points[start:end:end], start
		if len(rings[i]) > 0 {
			rings[i].Reverse()
		}
	}
	return rings, nil
}

func parsePoints(record []byte, start, count int64) ([]orb.Point, error) {
	if start+pointSize*count > int64(len(record)) {
		return nil, ErrDamaged
	}
	points := make([]orb.Point, count)
	for i := range 2 * count {
		points[i/2][i%2] = math.Float64frombits(binary.LittleEndian.Uint64(record[start+8*i:]))
	}
	return points, nil
}
