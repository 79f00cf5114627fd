package sample

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/data/track"
)

func TestTracksKeepTheirRoutines(t *testing.T) {
	var text, again bytes.Buffer
	check(t, WriteTracks(&text, 1))
	check(t, WriteTracks(&again, 1))
	if !bytes.Equal(text.Bytes(), again.Bytes()) {
		t.Error("one seed gave two samples")
	}
	path := filepath.Join(t.TempDir(), "tracks.csv")
	check(t, os.WriteFile(path, text.Bytes(), 0o600))
	set, err := track.Read(t.Context(), path, "")
	check(t, err)
	for _, person := range People() {
		fixes := set.Fixes[slices.Index(set.Users, person.Name)]
		for _, stay := range person.Routine {
			if share := shareWithin(fixes, stay); !(share >= 0.8) {
				t.Errorf("%s keeps %v for only %.2f of the time", person.Name, stay, share)
			}
		}
	}
	all := slices.Concat(set.Fixes...)
	if len(all) < 58_000 || len(all) > 62_000 || !slices.ContainsFunc(all, func(f track.Fix) bool { return f.At == orb.Point{} }) {
		t.Errorf("%d fixes; want about 60,000, with some at 0, 0", len(all))
	}
}

func shareWithin(fixes []track.Fix, stay Stay) float64 {
	var within, all float64
	for _, fix := range fixes {
		if hour := int(fix.Time / 3600 % 24); stay.Start <= hour && hour < stay.End {
			if all++; geo.Distance(fix.At, districtCentres()[stay.District]) < districtRadius+100 {
				within++
			}
		}
	}
	return within / all
}
