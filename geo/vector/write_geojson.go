package vector

import (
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
	name, err := json.Marshal(o.Name)
	if err != nil {
		return err
	}
	head := `{"type":"FeatureCollection","name":` + string(name)
	if o.Planar {
		head += `,"crs":null`
	}
	return table.WriteWrappedJSON(w, o.Table, table.Wrapping{
		Head: head + `,"features":`, Tail: "}\n", Before: `{"type":"Feature","properties":`,
		After: func(buf []byte, part *table.Table, row int) []byte {
			return append(appendGeometry(append(buf, `,"geometry":`...), o.geometryIn(part, row)), '}')
		},
	})
}

// appendGeometry gives null for no geometry, and for one with a coordinate that is not finite.
func appendGeometry(buf []byte, g orb.Geometry) []byte {
	if g != nil {
		if data, err := json.Marshal(jsonGeometry{g.GeoJSONType(), g}); err == nil {
			return append(buf, data...)
		}
	}
	return append(buf, "null"...)
}
