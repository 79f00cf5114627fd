package vector

import (
	"bytes"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"
)

func FuzzReaders(f *testing.F) {
	blob, err := blobOf(orb.MultiPolygon{{square(0, 9), clockwise(1, 2)}}, 4326)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(blob.([]byte))
	f.Add(shp(5, []orb.Ring{clockwise(0, 9), square(1, 2)}))
	f.Add(dbf(" one", "*two"))
	f.Add([]byte(`{"type":"FeatureCollection","features":[{"type":"Feature","id":1,"properties":{"name":"a"},` +
		`"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1],[0,0]]]}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if names, rows, err := parseTable(data, "", ""); err == nil {
			for _, row := range rows {
				if row != nil && len(row) != len(names) {
					t.Errorf("the columns %q have the row %q", names, row)
				}
			}
		}
		if l := new(Layer); l.readGeoJSON(bytes.NewReader(data)) == nil {
			l.Names()
			l.Codes()
			checkClosed(t, l)
		}
		sketches, _ := parseShapes(data)
		if s, err := parseBlob(data); err == nil {
			sketches = append(sketches, s)
		}
		for _, s := range sketches {
			if l := new(Layer); l.add(s, nil) == nil {
				checkClosed(t, l)
			}
		}
	})
}

func checkClosed(t rapid.TB, l *Layer) {
	t.Helper()
	for _, feature := range l.Features {
		shape, _ := feature.Geometry.(orb.MultiPolygon)
		for _, polygon := range shape {
			for _, ring := range polygon {
				if !ring.Closed() {
					t.Errorf("%v is not closed", ring)
				}
			}
		}
	}
}
