package vector

import (
	"encoding/binary"
	"math"

	"github.com/paulmach/orb"
)

// From the GeoPackage standard, clause 2.1.3: a header, an envelope, and then well-known binary.
const (
	blobHeader = 8
	emptyFlag  = 1 << 4

	wkbPoint, wkbLine, wkbPolygon, wkbMultiPoint, wkbCollection = 1, 2, 3, 4, 7
	maxNesting                                                  = 8
)

func parseBlob(blob []byte) (s sketch, err error) {
	if len(blob) == 0 {
		return s, nil
	}
	if len(blob) < blobHeader || string(blob[:2]) != "GP" {
		return s, ErrDamaged
	}
	envelope, envelopeSizes := int(blob[3]>>1&7), []int{0, 32, 48, 48, 64}
	if envelope >= len(envelopeSizes) {
		return s, ErrDamaged
	}
	if blob[3]&emptyFlag != 0 {
		return s, nil
	}
	r := wkbReader{data: blob[blobHeader:]}
	r.take(envelopeSizes[envelope])
	r.geometry(&s, 0)
	if r.damaged {
		return s, ErrDamaged
	}
	return s, nil
}

// A wkbReader gives zeros once it is damaged.
type wkbReader struct {
	data    []byte
	order   binary.ByteOrder
	axes    int
	damaged bool
}

func (r *wkbReader) take(n int) (taken []byte) {
	if r.damaged || n > len(r.data) {
		r.damaged = true
		return make([]byte, n)
	}
	taken, r.data = r.data[:n], r.data[n:]
	return taken
}

// count reads how many items follow, each of at least a size.
func (r *wkbReader) count(size int) int {
	n := int64(r.order.Uint32(r.take(4)))
	if n*int64(size) > int64(len(r.data)) {
		r.damaged = true
		return 0
	}
	return int(n)
}

func (r *wkbReader) points(n int) []orb.Point {
	points := make([]orb.Point, n)
	for i := range points {
		data := r.take(8 * r.axes)
		points[i] = orb.Point{math.Float64frombits(r.order.Uint64(data)), math.Float64frombits(r.order.Uint64(data[8:]))}
	}
	return points
}

func (r *wkbReader) geometry(s *sketch, depth int) {
	r.order = binary.LittleEndian
	if r.take(1)[0] == 0 {
		r.order = binary.BigEndian
	}
	code := r.order.Uint32(r.take(4))
	r.axes = []int{2, 3, 3, 4}[code/1000%4] // thousands tell of heights and measures
	switch kind := code % 1000; {
	case code >= 4000 || depth > maxNesting:
		r.damaged = true
	case kind == wkbPoint:
		if p := r.points(1)[0]; !math.IsNaN(p[0]) { // NaN is the empty point
			s.points = append(s.points, p)
		}
	case kind == wkbLine:
		s.other = len(r.points(r.count(pointSize))) > 0 || s.other
	case kind == wkbPolygon:
		polygon := make(orb.Polygon, r.count(4))
		for i := range polygon {
			polygon[i] = r.points(r.count(pointSize))
		}
		s.polygons = append(s.polygons, polygon)
	case kind >= wkbMultiPoint && kind <= wkbCollection:
		for range r.count(9) {
			r.geometry(s, depth+1)
		}
	default: // a curve
		*s, r.damaged = sketch{other: true}, r.damaged || depth > 0
	}
}
