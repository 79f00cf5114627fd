package track

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/paulmach/orb"
	"golang.org/x/text/encoding/htmlindex"

	"logatlas/data/fault"
)

// gpxPoint is the wptType of GPX 1.0 and 1.1: degrees of WGS 84, and perhaps a time, which is in UTC.
type gpxPoint struct {
	Lon  string `xml:"lon,attr"`
	Lat  string `xml:"lat,attr"`
	Time string `xml:"time"`
}

// parseGPX reads the points of tracks. Waypoints and routes are marks and plans, and count only in a file without any.
func (p *part) parseGPX(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(name string, r io.Reader) (io.Reader, error) {
		if utf8.ValidString(text) { // decoded already
			return r, nil
		}
		encoding, err := htmlindex.Get(name)
		if err != nil {
			return nil, err
		}
		return encoding.NewDecoder().Reader(r), nil
	}
	var marks part
	var err error
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "trkpt":
			err = p.addPoint(decoder, &start)
		case "wpt", "rtept":
			err = marks.addPoint(decoder, &start)
		}
	}
	if p.fixes == nil && p.untimed == 0 {
		p.fixes, p.offsets, p.untimed, p.blank = marks.fixes, marks.offsets, marks.untimed, p.blank+marks.blank
	}
	p.zoned = true
	p.unswap()
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err // the points before it are kept, as a logger that loses power leaves its file unfinished
}

func (p *part) addPoint(decoder *xml.Decoder, start *xml.StartElement) error {
	var point gpxPoint
	if err := decoder.DecodeElement(&point, start); err != nil {
		return err
	}
	lon, lonErr := strconv.ParseFloat(strings.TrimSpace(point.Lon), 64)
	lat, latErr := strconv.ParseFloat(strings.TrimSpace(point.Lat), 64)
	switch written := strings.TrimSpace(point.Time); {
	case lonErr != nil || latErr != nil || math.IsNaN(lon+lat) || math.IsInf(lon+lat, 0):
		p.blank++
	case written == "":
		p.untimed++
	default:
		when, ok := gpxTime(written)
		if !ok {
			line, _ := decoder.InputPos()
			return fault.New("line %d: %.60q is not a time such as 2026-03-01T14:30:00Z", line, written)
		}
		p.add(0, when, Fix{At: orb.Point{lon, lat}})
	}
	return nil
}

func gpxTime(written string) (time.Time, bool) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04:05Z0700"} {
		if when, err := time.Parse(layout, written); err == nil {
			return when, true
		}
	}
	return time.Time{}, false
}
