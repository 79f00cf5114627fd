package vector

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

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

type files = map[string][]byte

// save writes files to a new folder, and returns the path of one.
func save(t *testing.T, name string, all files) string {
	folder := t.TempDir()
	for name, data := range all {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, name)
}

func mustRead(t *testing.T, path, encoding string) *Layer {
	t.Helper()
	layer, err := Read(path, encoding)
	if err != nil {
		t.Fatal(err)
	}
	if kind := Sniff(path); kind != layer.Kind {
		t.Errorf("sniffed kind %d, read %d", kind, layer.Kind)
	}
	return layer
}

func TestReadsNestedRingsAndSkipsDeletedRows(t *testing.T) {
	nested := []orb.Ring{square(4, 5), clockwise(0, 9), square(1, 8), clockwise(2, 7)}
	invalid := []orb.Ring{square(0, 3), clockwise(1, 2), {{0, 0}, {1, 1}, {0, 0}}}
	got := mustRead(t, save(t, "a.DBF", files{"A.SHP": shp(polygonShape, nested, nil, invalid), "a.DBF": dbf(" 湖北", "*gone", " b")}), "")
	want := []orb.MultiPolygon{{{square(0, 9), clockwise(1, 8)}, {square(2, 7), clockwise(4, 5)}}, {{square(0, 3), clockwise(1, 2)}}}
	if len(got.Features) != 2 || !orb.Equal(got.Features[0].Geometry, want[0]) || !orb.Equal(got.Features[1].Geometry, want[1]) ||
		got.Names()[0] != "湖北" || got.Repaired != 3 {
		t.Errorf("got %v", got)
	}
}

func TestReadsAZipInItsCodePage(t *testing.T) {
	const gbk = "\xba\xfe\xb1\xb1"
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for extension, data := range (files{".shp": shp(polygonShape, []orb.Ring{clockwise(0, 1)}), ".dbf": dbf(" " + gbk), ".cpg": []byte("936\r\n")}) {
		member, _ := w.Create("maps/" + gbk + extension)
		_, _ = member.Write(data)
	}
	_ = w.Close()
	if got := mustRead(t, save(t, "a.zip", files{"a.zip": archive.Bytes()}), "").Names(); got[0] != "湖北" {
		t.Errorf("got %q", got)
	}
}

func TestWithoutPrjDegreesMustBePlausible(t *testing.T) {
	for name, c := range map[string]struct {
		corners []float64
		planar  bool
	}{
		"Turkey and Russia":      {[]float64{40, 56}, false},
		"Nigeria":                {[]float64{7, 9, 11}, false},
		"across Nigeria's north": {[]float64{9, 11, 14.5}, true},
		"at sea":                 {[]float64{-20, -25}, true},
		"metres":                 {[]float64{5000}, true},
	} {
		var records [][]orb.Ring
		for _, corner := range c.corners {
			records = append(records, []orb.Ring{clockwise(corner, corner+0.1)})
		}
		layer := mustRead(t, save(t, "a.shp", files{"a.shp": shp(polygonShape, records...)}), "")
		if _, _, err := layer.Numbers("x"); layer.Planar != c.planar || !errors.Is(err, ErrNoTable) {
			t.Errorf("%s: planar is %v, and a column gives %v", name, layer.Planar, err)
		}
	}
}

func TestRefusesBadShapefiles(t *testing.T) {
	rings := []orb.Ring{clockwise(0, 1)}
	good := shp(polygonShape, rings)
	for name, c := range map[string]struct {
		shp, dbf []byte
		want     error
	}{
		"text":         {[]byte("hello"), dbf(" a"), ErrFormat},
		"lines":        {shp(3, rings), dbf(" a"), ErrShapes},
		"cut short":    {good[:len(good)-8], dbf(" a"), ErrDamaged},
		"not a number": {shp(polygonShape, []orb.Ring{square(0, math.NaN())}), dbf(" a"), ErrDamaged},
		"extra row":    {good, dbf(" a", " b"), ErrDamaged},
		"Latin-1":      {good, dbf(" \xe9"), ErrEncoding},
		"wrong system": {shp(polygonShape, []orb.Ring{clockwise(0, 500)}), dbf(" a"), ErrSystem},
	} {
		path := save(t, "a.shp", files{"a.shp": c.shp, "a.dbf": c.dbf, "a.prj": []byte(`GEOGCS["WGS 84"]`)})
		if _, err := Read(path, ""); !errors.Is(err, c.want) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("%s: got %v, want %v with the file's name", name, err, c.want)
		}
	}
}

func TestDamageGivesAnErrorOrClosedRings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		blob, _ := blobOf(orb.MultiPolygon{{square(0, 9), clockwise(1, 2)}}, wgs84)
		parts := [][]byte{shp(polygonShape, []orb.Ring{clockwise(0, 9), square(1, 2)}), dbf(" a"), blob.([]byte)}
		for range 4 {
			part := rapid.SampledFrom(parts).Draw(t, "part")
			part[rapid.IntRange(0, len(part)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		var layer Layer
		sketches, _ := parseShapes(parts[0])
		_, rows, _ := parseTable(parts[1], "", "")
		s, _ := parseBlob(parts[2])
		_, _ = layer.addRows(sketches, rows), layer.add(s, nil)
		checkClosed(t, &layer)
	})
}

func TestANamedEncodingBeatsTheCodePage(t *testing.T) {
	path := save(t, "a.shp", files{"a.shp": shp(polygonShape, []orb.Ring{clockwise(0, 1)}), "a.dbf": dbf(" Is\xe8re"), "a.cpg": []byte("UTF-8")})
	if got := mustRead(t, path, "windows-1252").Names(); got[0] != "Isère" {
		t.Errorf("got %q", got)
	}
}
