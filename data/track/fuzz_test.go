package track

import (
	"math"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"user,time,lon,lat\na,2026-03-01 08:00+08:00,114.3,30.5\n", "user;date;time;place\na;13.01.2026;8:00;home\n",
		"1,2008-02-02 15:36:08,116.5,39.9\n", "Geolife trajectory\n\n\n\n\n0\n39.9,116.3,0,492,39744.1,2008-10-23,02:53:04\n",
		`<?xml version="1.0"?><gpx><trkpt lon="1" lat="2"><time>2026-03-01T14:30:00Z</time></trkpt><wpt lon="1" lat="2"/></gpx>`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := &part{file: "f"}
		p.err = p.parse(text, "")
		s, err := merge("f", []*part{p}, nil)
		if err != nil {
			return
		}
		for user, fixes := range s.Fixes {
			for i, fix := range fixes {
				if i > 0 && fix.Time < fixes[i-1].Time || !s.Located && int(fix.Place) >= len(s.Places) || math.IsNaN(fix.At[0]+fix.At[1]) {
					t.Fatalf("%s has the fixes %v", s.Users[user], fixes)
				}
			}
		}
	})
}
