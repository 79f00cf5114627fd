package vector

import (
	"encoding/json"
	"io"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/paulmach/orb"
	"github.com/tidwall/gjson"

	"logatlas/data/source"
	"logatlas/geo/proj"
)

func geoJSONOffer(file string) offer {
	return offer{stem(filepath.Base(file)), func() Kind { return sniffGeoJSON(file) }, func(l *Layer, encoding string) error {
		return source.Read(file, encoding, l.readGeoJSON)
	}}
}

func sniffGeoJSON(file string) Kind {
	head := make([]byte, 64<<10)
	_ = source.Read(file, "", func(r io.Reader) error { // what cannot be read is None
		_, err := io.ReadFull(r, head)
		return err
	})
	text := strings.TrimSpace(string(head))
	switch {
	case !strings.HasPrefix(text, "{"),
		!regexp.MustCompile(`"features"\s*:\s*\[|"type"\s*:\s*"(Feature|FeatureCollection|Polygon|MultiPolygon)"`).MatchString(text):
		return None
	case regexp.MustCompile(`"type"\s*:\s*"(Multi)?Point"`).MatchString(text) && !strings.Contains(text, `Polygon"`):
		return Points
	}
	return Areas
}

// readGeoJSON follows RFC 7946, and heeds the "crs" member of the 2008 specification.
func (l *Layer) readGeoJSON(r io.Reader) error {
	data, err := readAll(r)
	if err != nil {
		return err
	}
	root := gjson.ParseBytes(data)
	switch {
	case !root.IsObject():
		return ErrFormat
	case !utf8.Valid(data):
		return ErrEncoding
	case !json.Valid(data):
		return ErrDamaged
	}
	members := root.Map()
	features := []gjson.Result{root}
	switch members["type"].Str {
	case "FeatureCollection":
		features = members["features"].Array()
	case "", "Topology":
		return ErrFormat
	}
	if err := l.addFeatures(features); err != nil {
		return err
	}
	if crs := members["crs"]; crs.IsObject() {
		return l.convert(systemNamed(crs.Get("properties.name").Str))
	}
	return l.assume(!members["crs"].Exists() && l.fitsGlobe())
}

func systemNamed(name string) proj.System {
	if strings.HasSuffix(name, "CRS84") || strings.HasSuffix(name, "CRS83") || strings.HasSuffix(name, "CRS27") {
		return proj.EPSG(4326)
	}
	if code, err := strconv.Atoi(name[strings.LastIndexAny(name, ":/")+1:]); err == nil {
		return proj.EPSG(code)
	}
	return proj.System{Name: name}
}

func (l *Layer) addFeatures(features []gjson.Result) error {
	columns := map[string]int{}
	for _, feature := range features {
		members := feature.Map()
		geometry := members["geometry"]
		if members["coordinates"].Exists() || members["geometries"].Exists() {
			geometry = feature
		}
		var s sketch
		s.addJSON(geometry)
		if err := l.add(s, l.valuesOf(members, columns)); err != nil {
			return err
		}
	}
	for i, f := range l.Features {
		l.Features[i].Values = slices.Concat(f.Values, make([]string, len(l.Fields)-len(f.Values)))
	}
	return nil
}

// valuesOf adds to the layer's fields those that are new. A feature's id counts as a property.
func (l *Layer) valuesOf(feature map[string]gjson.Result, columns map[string]int) []string {
	values := make([]string, len(l.Fields))
	set := func(name string, value gjson.Result) {
		if _, known := columns[name]; !known {
			columns[name] = len(l.Fields)
			l.Fields, values = append(l.Fields, name), append(values, "")
		}
		values[columns[name]] = value.String()
	}
	if id := feature["id"]; id.Exists() {
		set("id", id)
	}
	if properties := feature["properties"]; properties.IsObject() {
		for name, value := range properties.ForEach {
			set(name.Str, value)
		}
	}
	return values
}

func (s *sketch) addJSON(geometry gjson.Result) {
	members := geometry.Map()
	coordinates := members["coordinates"]
	switch members["type"].Str {
	case "":
	case "Point":
		if len(coordinates.Array()) > 0 {
			s.points = append(s.points, jsonPoint(coordinates))
		}
	case "MultiPoint":
		s.points = append(s.points, each(coordinates, jsonPoint)...)
	case "Polygon":
		s.polygons = append(s.polygons, jsonPolygon(coordinates))
	case "MultiPolygon":
		s.polygons = append(s.polygons, each(coordinates, jsonPolygon)...)
	case "GeometryCollection":
		for _, part := range members["geometries"].Array() {
			s.addJSON(part)
		}
	default:
		s.other = true
	}
}

func jsonPolygon(rings gjson.Result) orb.Polygon {
	return each(rings, func(ring gjson.Result) orb.Ring { return each(ring, jsonPoint) })
}

// jsonPoint gives NaN for what is not a number.
func jsonPoint(position gjson.Result) orb.Point {
	p, axis := orb.Point{math.NaN(), math.NaN()}, 0
	for _, value := range position.ForEach {
		if axis == len(p) || value.Type != gjson.Number {
			break
		}
		p[axis] = value.Num
		axis++
	}
	return p
}

func each[T any](array gjson.Result, parse func(gjson.Result) T) (all []T) {
	if array.Type == gjson.Null {
		return nil
	}
	for _, element := range array.ForEach {
		all = append(all, parse(element))
	}
	return all
}
