package table

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/data/fault"
)

// Points is a table of places, each with a value.
type Points struct {
	At         []orb.Point // longitudes are from -180 to 180
	Values     []float64   // NaN for a blank or NA
	Names      []string    // nil without a name column
	ValueName  string      // as the file spells it
	NoPosition int         // rows left out for blank coordinates
}

// The order of the columns in pointWants.
const lonColumn, latColumn, valueColumn = 0, 1, 2

// PositionWants returns the columns "lon" and "lat".
func PositionWants() []Want {
	return []Want{
		{Name: "lon", Synonyms: []string{
			"longitude", "lng", "经度", "經度", "东经", "decimal longitude", "longitude deg", "lon deg", "lon dd",
			"longitud", "längengrad", "long", "point x", "x coord", "x",
		}},
		{Name: "lat", Synonyms: []string{
			"latitude", "纬度", "緯度", "北纬", "decimal latitude", "latitude deg", "lat deg", "lat dd",
			"latitud", "breitengrad", "point y", "y coord", "y",
		}},
	}
}

func pointWants(value string) []Want {
	return append(PositionWants(),
		Want{Name: cmp.Or(strings.TrimSpace(value), "value")},
		Want{Name: "name", Optional: true, Synonyms: []string{
			"place", "place name", "名称", "地名", "地点", "label", "city", "城市", "site", "station", "location",
		}},
	)
}

// SniffPoints reports whether a file starts as a table with longitudes and latitudes, as a table of tracks does too.
func SniffPoints(path, encoding string) bool {
	return HasColumns(Start(path, encoding, PositionWants()...), PositionWants()...)
}

// Degrees returns the columns of [PositionWants], with NaN for a blank or NA. It does not check their range.
func (s *Sheet) Degrees() (lons, lats []float64, err error) {
	lon, lat := s.column("lon"), s.column("lat")
	lon.degrees, lat.degrees = true, true
	if lons, err = s.numbers(lon); err != nil {
		return nil, nil, err
	}
	if lats, err = s.numbers(lat); err != nil {
		return nil, nil, err
	}
	lon.applyHemisphere(lons, "°w")
	lat.applyHemisphere(lats, "°s")
	return lons, lats, nil
}

// ReadPoints reads longitudes, latitudes, a column of values ("value" if none
// is named) and perhaps names, as [Read] does. It skips rows of units, totals and footnotes.
func ReadPoints(path, encoding, value string) (*Points, error) {
	var rows pointRows
	s, err := read(path, encoding, pointWants(value), rows.keep)
	if err != nil {
		return nil, err
	}
	if s.Rows() == 0 {
		return nil, s.named(errors.New("no row below the header has both a longitude and a latitude"))
	}
	lons, lats, err := s.Degrees()
	if err != nil {
		return nil, err
	}
	values, err := s.numbers(&s.columns[valueColumn])
	if err != nil {
		return nil, err
	}
	n := s.Rows()
	if rows.endsWithTotal && endsWithSummary(values) {
		n--
	}
	p := &Points{Values: values[:n], ValueName: s.columns[valueColumn].header, NoPosition: rows.noPosition}
	if names := s.Strings("name"); names != nil {
		p.Names = names[:n]
	}
	if p.At, err = s.positions(lons[:n], lats[:n]); err != nil {
		return nil, err
	}
	return p, nil
}

func (s *Sheet) positions(lons, lats []float64) ([]orb.Point, error) {
	at := make([]orb.Point, len(lons))
	for row, lon := range lons {
		switch {
		case !isLatitude(lats[row]):
			return nil, s.cellError(&s.columns[latColumn], row, fault.New("is not a latitude from -90 to 90; %w", rangeHint(lons, lats)))
		case !isLongitude(lon):
			return nil, s.cellError(&s.columns[lonColumn], row, fault.New("is not a longitude from -180 to 360; %w", rangeHint(lons, lats)))
		case lon > 180:
			lon -= 360
		}
		at[row] = orb.Point{lon, lats[row]}
	}
	return at, nil
}

// applyHemisphere gives their sign to unsigned degrees under a header such as "Longitude (°W)".
func (c *sheetColumn) applyHemisphere(degrees []float64, negative string) {
	if strings.HasSuffix(strings.TrimRight(fold(c.header), ")]"), negative) && !slices.ContainsFunc(degrees, math.Signbit) {
		for i := range degrees {
			degrees[i] = -degrees[i]
		}
	}
}

func isLatitude(v float64) bool  { return -90 <= v && v <= 90 }
func isLongitude(v float64) bool { return -180 <= v && v <= 360 }

// rangeHint says what most likely went wrong with coordinates that are out of range.
func rangeHint(lons, lats []float64) error {
	swappable, huge := true, 0
	for i := range lons {
		swappable = swappable && isLatitude(lons[i]) && isLongitude(lats[i])
		if max(math.Abs(lons[i]), math.Abs(lats[i])) > 1000 {
			huge++
		}
	}
	switch {
	case swappable:
		return errors.New("longitude and latitude look swapped, so exchange the two headers")
	case 2*huge > len(lons):
		return errors.New("the coordinates look projected, so convert them to degrees (WGS 84)")
	}
	return errors.New("correct it or leave the cell empty")
}
