package vector

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"
)

// square is anticlockwise.
func square(low, high float64) orb.Ring {
	return orb.Ring{{low, low}, {high, low}, {high, high}, {low, high}, {low, low}}
}

func clockwise(low, high float64) orb.Ring {
	ring := square(low, high)
	ring.Reverse()
	return ring
}

func shp(kind uint32, records ...[]orb.Ring) []byte {
	le := binary.LittleEndian
	file := make([]byte, 100)
	for i, rings := range records {
		var parts, points []byte
		for _, ring := range rings {
			parts = le.AppendUint32(parts, uint32(len(points)/16))
			for _, p := range ring {
				points = le.AppendUint64(le.AppendUint64(points, math.Float64bits(p[0])), math.Float64bits(p[1]))
			}
		}
		record := append(le.AppendUint32(nil, kind), make([]byte, 32)...)
		record = le.AppendUint32(le.AppendUint32(record, uint32(len(rings))), uint32(len(points)/16))
		record = append(append(record, parts...), points...)
		file = binary.BigEndian.AppendUint32(file, uint32(i+1))
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(record)/2)), record...)
	}
	binary.BigEndian.PutUint32(file, 9994)
	binary.BigEndian.PutUint32(file[24:], uint32(len(file)/2))
	return file
}

// dbf has one field, NAME. Each row starts with its deletion flag.
func dbf(rows ...string) []byte {
	file := make([]byte, 65)
	file[0], file[4], file[8], file[10] = 3, byte(len(rows)), 65, 9
	copy(file[32:], "NAME")
	file[43], file[48], file[64] = 'C', 8, 0x0d
	for _, row := range rows {
		file = append(file, row+strings.Repeat(" ", 9-len(row))...)
	}
	return file
}

func read(shapes, table []byte) ([]Record, error) {
	return ReadShapefile(fstest.MapFS{"a.shp": {Data: shapes}, "a.dbf": {Data: table}}, "a.shp")
}

func TestReadsNestedRingsAndSkipsDeletedRows(t *testing.T) {
	nested := []orb.Ring{square(4, 5), clockwise(0, 9), square(1, 8), clockwise(2, 7)}
	miswound := []orb.Ring{square(0, 1)}
	got, err := read(shp(polygon, nested, nil, miswound), dbf(" 湖北", "*gone", " b"))
	if err != nil || len(got) != 2 {
		t.Fatal(got, err)
	}
	want := orb.MultiPolygon{{square(0, 9), clockwise(1, 8)}, {square(2, 7), clockwise(4, 5)}}
	if !got[0].Shape.Equal(want) || got[0].Fields["NAME"] != "湖北" || !got[1].Shape.Equal(orb.MultiPolygon{miswound}) {
		t.Errorf("got %v", got)
	}
}

func TestRefusesBadFiles(t *testing.T) {
	rings := []orb.Ring{clockwise(0, 1)}
	good := shp(polygon, rings)
	for name, c := range map[string]struct {
		shp, dbf []byte
		want     error
	}{
		"text":         {[]byte("hello"), dbf(" a"), ErrNotShapefile},
		"lines":        {shp(3, rings), dbf(" a"), ErrNotPolygons},
		"cut short":    {good[:len(good)-8], dbf(" a"), ErrDamaged},
		"not a number": {shp(polygon, []orb.Ring{square(0, math.NaN())}), dbf(" a"), ErrDamaged},
		"extra row":    {good, dbf(" a", " b"), ErrDamaged},
		"Latin-1":      {good, dbf(" \xe9"), ErrEncoding},
	} {
		if _, err := read(c.shp, c.dbf); !errors.Is(err, c.want) || !strings.HasPrefix(err.Error(), "a.") {
			t.Errorf("%s: got %v, want %v with the file's name", name, err, c.want)
		}
	}
}

func TestDamageGivesAnErrorOrClosedRings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := [][]byte{shp(polygon, []orb.Ring{clockwise(0, 9), square(1, 2)}), dbf(" a")}
		for range 3 {
			file := rapid.SampledFrom(files).Draw(t, "file")
			file[rapid.IntRange(0, len(file)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		features, _ := read(files[0], files[1])
		for _, f := range features {
			for _, polygon := range f.Shape {
				if !polygon[0].Closed() {
					t.Errorf("open ring %v", polygon[0])
				}
			}
		}
	})
}
