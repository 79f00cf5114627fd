package vector

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/data/table"
)

func TestGeoJSONColumns(t *testing.T) {
	layer := mustRead(t, save(t, "a.json", files{"a.json": []byte(`{"type":"FeatureCollection","features":[
		{"properties":{"名称":"甲","code":1,"Rate":" 2.5"},"geometry":{"type":"Polygon","coordinates":[[[0,0,9],[0,1,9],[1,1,9]]]}},
		{"properties":{"名称":"乙","code":1,"adcode":7},"geometry":null}, {"properties":null}]}`)}), "")
	name, values, err := layer.Numbers("RATE")
	if got := fmt.Sprint(name, values, err, layer.Names(), layer.Codes(), layer.Repaired, layer.Planar); got != "Rate[2.5 NaN NaN] <nil> [甲 乙 3] [1 2 3] 1 false" {
		t.Error(got)
	}
	if _, _, err := layer.Numbers("x"); !strings.Contains(fmt.Sprint(err), `no column "x": the columns are "名称", `) {
		t.Errorf("a missing column gave %v", err)
	}
	if _, _, err := layer.Numbers("名称"); !strings.Contains(fmt.Sprint(err), `row 1: "甲" in column "名称" is not a number`) {
		t.Errorf("a column of text gave %v", err)
	}
}

func TestRefusesBadGeoJSON(t *testing.T) {
	for text, want := range map[string]error{
		"lon,lat\n1,2": ErrFormat,
		`{"type":"FeatureCollection","features":[`:          ErrDamaged,
		`{"type":"FeatureCollection","features":[]}`:        ErrEmpty,
		`{"type":"Point","coordinates":[1]}`:                ErrDamaged,
		`{"type":"LineString","coordinates":[[0,0],[1,1]]}`: ErrShapes,
	} {
		if _, err := Read(save(t, "a", files{"a": []byte(text)}), ""); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

const awkward = `x"); DROP TABLE y; --`

// numbered has no geometry in its second row.
func numbered(name string, rows int, g orb.Geometry) Output {
	return Output{Name: name, Table: &table.Table{Rows: rows, Columns: []table.Column{
		{Name: "fid", Int: func(row int) int { return row / 2 }},
		{Name: "geom", Float: func(row int) float64 { return 1 / float64(row) }},
		{Name: awkward, Value: func(int) any { return "湖北'\n" }},
	}}, Geometry: func(row int) orb.Geometry {
		if row == 1 {
			return orb.MultiPolygon(nil)
		}
		return g
	}}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	shape := orb.MultiPolygon{{square(0, 9), clockwise(1, 2)}}
	areas := numbered(awkward, 101, shape[0])
	areas.Planar = true
	var json, pack bytes.Buffer
	if err := errors.Join(WriteGeoJSON(&json, areas), WriteGeoPackage(t.Context(), &pack, []Output{areas})); err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{json.Bytes(), pack.Bytes()} {
		layer := mustRead(t, save(t, "a %#.x", files{"a %#.x": data}), "")
		_, values, err := layer.Numbers("geom")
		if err != nil || len(values) != 101 || !math.IsNaN(values[0]) || values[100] != 0.01 || !layer.Planar ||
			!orb.Equal(layer.Features[100].Geometry, shape) || layer.Features[1].Geometry != nil ||
			layer.Features[0].Values[layer.column(awkward)] != "湖北'\n" {
			t.Errorf("got %v, %v", layer, err)
		}
	}
}

func TestChoosesAmongLayers(t *testing.T) {
	var pack bytes.Buffer
	area := orb.Polygon{square(0, 1)}
	if err := WriteGeoPackage(t.Context(), &pack, []Output{numbered("a", 1, area), numbered("A", 3, area), numbered("p", 1, orb.Point{1, 2})}); err != nil {
		t.Fatal(err)
	}
	path := save(t, "a.gpkg", files{"a.gpkg": pack.Bytes()})
	_, err := Read(path, "")
	if !strings.HasSuffix(fmt.Sprint(err), `#A_2": "A_2", "a", "p"`) {
		t.Errorf("got %v", err)
	}
	if layer := mustRead(t, path+"#a_2", ""); len(layer.Features) != 3 || layer.Planar {
		t.Errorf("got %v", layer)
	}
	if layer, err := ReadKind(path, "", Points); err != nil || layer.Features[0].Geometry != (orb.Point{1, 2}) {
		t.Errorf("got %v, %v", layer, err)
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("reading left %v", beside)
	}
}

func TestCancellingLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := WriteGeoPackage(ctx, io.Discard, []Output{numbered("a", 1000, nil)})
	if left, _ := os.ReadDir(folder); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}

func BenchmarkWriteGeoPackage(b *testing.B) {
	plain := Output{Name: "a", Table: numbered("", 3_000_000, nil).Table}
	for b.Loop() {
		if err := WriteGeoPackage(b.Context(), io.Discard, []Output{plain}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestMissingValuesAreThoseOfTables(t *testing.T) {
	for _, text := range []string{"", " NA", "..", "n.a.", "<NA>", "—"} {
		if v, ok := parseNumber(text); !ok || !math.IsNaN(v) {
			t.Errorf("%q gave %v, %v", text, v, ok)
		}
	}
}
