package vector

import (
	"bufio"
	"encoding/json"
	"io"

	"github.com/paulmach/orb"

	"logatlas/data/table"
)

type jsonGeometry struct {
	Type        string       `json:"type"`
	Coordinates orb.Geometry `json:"coordinates"`
}

// WriteGeoJSON writes a feature a line. A planar layer has a null "crs", which in the 2008 specification means unknown.
func WriteGeoJSON(w io.Writer, o Output) error {
	out := jsonWriter{w: bufio.NewWriterSize(w, 64<<10)}
	out.put(`{"type":"FeatureCollection","name":`, o.Name)
	if o.Planar {
		out.put(`,"crs":`, nil)
	}
	out.text(`,"features":[`)
	separator := "\n"
	err := o.eachRow(func(t *table.Table, row int, g orb.Geometry) error {
		out.text(separator)
		out.feature(t, row, g)
		separator = ",\n"
		return out.err
	})
	if err != nil {
		return err
	}
	out.text("\n]}\n")
	return out.w.Flush()
}

// A jsonWriter keeps its first error.
type jsonWriter struct {
	w   *bufio.Writer
	err error
}

func (j *jsonWriter) feature(t *table.Table, row int, g orb.Geometry) {
	j.text(`{"type":"Feature","properties":{`)
	separator := ""
	for i := range t.Columns {
		j.put(separator, t.Columns[i].Name)
		j.put(":", cell(&t.Columns[i], row))
		separator = ","
	}
	var geometry *jsonGeometry
	if g != nil {
		geometry = &jsonGeometry{g.GeoJSONType(), g}
	}
	j.put(`},"geometry":`, geometry)
	j.text("}")
}

func (j *jsonWriter) text(s string) {
	if j.err == nil {
		_, j.err = j.w.WriteString(s)
	}
}

func (j *jsonWriter) put(before string, value any) {
	j.text(before)
	var data []byte
	if j.err == nil {
		data, j.err = json.Marshal(value)
	}
	if j.err == nil {
		_, j.err = j.w.Write(data)
	}
}
