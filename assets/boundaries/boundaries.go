// Package boundaries embeds the world's countries and provinces, from Natural Earth, and defines how they are stored.
// Package atlas is the way to use them.
package boundaries

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/gob"
	"math"

	"github.com/paulmach/orb"
)

var (
	//go:embed regions.gob
	regions []byte
	//go:embed shapes.bin
	shapes []byte
)

// A Record describes a country or a province.
type Record struct {
	Code, Country  string
	Name, Chinese  string
	Label          orb.Point
	Bound          orb.Bound
	Shape, Outline int // offsets for [Shape]
}

// Records decodes every record, in order of code.
func Records() []Record {
	var records []Record
	if err := gob.NewDecoder(bytes.NewReader(regions)).Decode(&records); err != nil {
		panic("boundaries: the embedded regions are damaged: " + err.Error())
	}
	return records
}

// stepsPerDegree sets the grid on which vertices lie: about 55 m.
const stepsPerDegree = 2000

// Snap returns the nearest point that can be stored.
func Snap(p orb.Point) orb.Point {
	return orb.Point{float64(steps(p[0])) / stepsPerDegree, float64(steps(p[1])) / stepsPerDegree}
}

func steps(degrees float64) int64 { return int64(math.Round(degrees * stepsPerDegree)) }

// AppendShape encodes a shape as varints: each list has its length before it, each vertex is
// the step from the one before, and a ring's closing vertex is left out.
func AppendShape(data []byte, shape orb.MultiPolygon) []byte {
	var last orb.Point
	data = binary.AppendVarint(data, int64(len(shape)))
	for _, polygon := range shape {
		data = binary.AppendVarint(data, int64(len(polygon)))
		for _, ring := range polygon {
			data = binary.AppendVarint(data, int64(len(ring)-1))
			for _, p := range ring[:len(ring)-1] {
				data = binary.AppendVarint(data, steps(p[0])-steps(last[0]))
				data = binary.AppendVarint(data, steps(p[1])-steps(last[1]))
				last = p
			}
		}
	}
	return data
}

// Shape decodes the embedded shape at an offset.
func Shape(offset int) orb.MultiPolygon {
	next := func() int64 {
		v, size := binary.Varint(shapes[offset:])
		offset += size
		return v
	}
	var x, y int64
	shape := make(orb.MultiPolygon, next())
	for i := range shape {
		shape[i] = make(orb.Polygon, next())
		for j := range shape[i] {
			ring := make(orb.Ring, next()+1)
			for k := range len(ring) - 1 {
				x, y = x+next(), y+next()
				ring[k] = orb.Point{float64(x) / stepsPerDegree, float64(y) / stepsPerDegree}
			}
			ring[len(ring)-1] = ring[0]
			shape[i][j] = ring
		}
	}
	return shape
}
