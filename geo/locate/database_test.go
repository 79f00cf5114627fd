package locate

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/paulmach/orb"
)

type object = map[string]any

// encode spells a short value in the MaxMind DB format.
func encode(value any) (data []byte) {
	switch v := value.(type) {
	case string:
		data = append([]byte{2<<5 | byte(len(v))}, v...)
	case float64:
		data = binary.BigEndian.AppendUint64([]byte{3<<5 | 8}, math.Float64bits(v))
	case int:
		data = []byte{5<<5 | 1, byte(v)}
	case [1]object:
		data = append([]byte{1, 4}, encode(v[0])...)
	case object:
		data = []byte{7<<5 | byte(len(v))}
		for key, member := range v {
			data = append(append(data, encode(key)...), encode(member)...)
		}
	}
	return data
}

// openOne opens an IPv4 database that has one record, for all addresses.
func openOne(t *testing.T, kind string, record object) (*Database, error) {
	data := append([]byte{0, 0, 17, 0, 0, 17}, make([]byte, 16)...)
	data = append(append(data, encode(record)...), "\xab\xcd\xefMaxMind.com"...)
	data = append(data, encode(object{"database_type": kind, "ip_version": 4, "node_count": 1, "record_size": 24, "binary_format_major_version": 2})...)
	path := filepath.Join(t.TempDir(), "a.mmdb")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(path)
}

func TestDatabaseLayouts(t *testing.T) {
	china, wuhan := object{"iso_code": "CN"}, object{"longitude": 114.3, "latitude": 30.6}
	city := Place{City, "CN", "CN-HB", "Wuhan", "", orb.Point{114.3, 30.6}}
	addrs := []netip.Addr{netip.MustParseAddr("8.8.8.8"), netip.MustParseAddr("::ffff:9.9.9.9"), netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("2400::1"), {}}
	for _, c := range []struct {
		record object
		want   Place
	}{
		{object{"country": china, "location": wuhan, "city": object{"names": object{"en": "Wuhan"}}}, city},
		{object{"country": china, "location": wuhan}, Place{Precision: Country, Country: "CN"}},
		{object{"country": china, "subdivisions": [1]object{{"iso_code": "GD"}}}, Place{Precision: Province, Country: "CN", Region: "CN-GD"}},
		{object{"country_code": "CN", "city": "Wuhan (Hongshan)", "longitude": 114.3, "latitude": 30.6}, city},
		{object{"country_code": "AR", "city": "Somewhere", "longitude": -63.6167, "latitude": -38.4161}, Place{Precision: Country, Country: "AR"}},
	} {
		db, err := openOne(t, "GeoLite2-City", c.record)
		if err != nil {
			t.Fatal(err)
		}
		found, err := db.FindAll(addrs)
		if err := errors.Join(err, db.Close()); err != nil {
			t.Fatal(err)
		}
		if *found[0].Place != c.want || found[1].Place != found[0].Place {
			t.Errorf("got %v and %v, want %v", found[0].Place, found[1].Place, c.want)
		}
		for i, l := range found[2:] {
			if l.Place.Precision != None {
				t.Errorf("%v is in %v", addrs[2+i], l.Place)
			}
		}
	}
}

func TestRefusesOtherDatabases(t *testing.T) {
	for _, kind := range []string{"GeoLite2-ASN", "DBIP-Country-Lite"} {
		if _, err := openOne(t, kind, object{}); !strings.Contains(fmt.Sprint(err), strconv.Quote(kind)+" database has no cities") {
			t.Errorf("%s: got %v", kind, err)
		}
	}
	if _, err := Open("locate.go"); !errors.Is(err, ErrNotDatabase) {
		t.Errorf("got %v", err)
	}
}
