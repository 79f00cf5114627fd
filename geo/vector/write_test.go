package vector

import (
	"bytes"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"logatlas/data/table"
)

func TestTimestamp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := time.Unix(0, rapid.Int64().Draw(t, "nanoseconds")).UTC()
		if got, want := timestamp(at), at.Format("2006-01-02T15:04:05.000Z"); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestManyAndStreamedRows(t *testing.T) {
	const rows, streamed = 5000, 700
	layer, failure := numbered("a", rows, orb.Point{1, 2}), error(nil)
	layer.Table.Concurrent = true
	layer.Table.More = func(yield func(*table.Table) error) error {
		return errors.Join(yield(numbered("", streamed, nil).Table), failure)
	}
	for format, write := range map[string]func(io.Writer) error{
		"GeoJSON":    func(w io.Writer) error { return WriteGeoJSON(w, layer) },
		"GeoPackage": func(w io.Writer) error { return WriteGeoPackage(t.Context(), w, []Output{layer}) },
	} {
		var out bytes.Buffer
		failure = nil
		if err := write(&out); err != nil {
			t.Fatal(err)
		}
		got, err := ReadKind(save(t, "a", files{"a": out.Bytes()}), "", Points)
		if err != nil || len(got.Features) != rows+streamed {
			t.Fatalf("%s: %v, or rows are missing", format, err)
		}
		_, values, _ := got.Numbers("geom")
		for i := 2; i < len(values); i++ {
			if row := i % rows; row > 0 && values[i] != 1/float64(row) || (got.Features[i].Geometry == nil) != (i >= rows) {
				t.Fatalf("%s: row %d is %v", format, i, got.Features[i])
			}
		}
		failure = io.ErrUnexpectedEOF
		if err := write(io.Discard); !errors.Is(err, failure) {
			t.Errorf("%s: got %v from a failing stream", format, err)
		}
	}
}

func BenchmarkWriteGeoJSON(b *testing.B) {
	points := numbered("a", 1_000_000, orb.Point{114.2734, 30.5801})
	points.Table.Concurrent = true
	for b.Loop() {
		if err := WriteGeoJSON(io.Discard, points); err != nil {
			b.Fatal(err)
		}
	}
}
