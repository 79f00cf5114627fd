package trace

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/data/track"
)

func fix(minute int64, lon, lat float64) track.Fix {
	return track.Fix{Time: 60 * minute, At: orb.Point{lon, lat}}
}

func TestCleanCountsEachReason(t *testing.T) {
	good := []track.Fix{fix(1, 116.4, 39.9), fix(2, 116.41, 39.9), fix(2, 116.4101, 39.9), fix(5, 116.42, 39.9)}
	fixes := []track.Fix{
		fix(0, 121.5, 31.2), // a first fix in another city
		good[0], good[1], good[2], good[1], good[3],
		fix(3, 0, 0), fix(3, 116, 91), fix(3, math.NaN(), 1), fix(4, 117, 39.9),
	}
	before := slices.Clone(fixes[:7]) // short of the NaN, which equals nothing
	got, report := Clean([][]track.Fix{fixes, nil}, false)
	if want := (Report{Fixes: 10, AtZero: 1, OutOfRange: 2, Duplicates: 1, TooFast: 2}); report != want {
		t.Errorf("got %+v, want %+v", report, want)
	}
	if !slices.Equal(got[0], good) || len(got[1]) > 0 {
		t.Errorf("kept %v", got)
	}
	if Clean([][]track.Fix{fixes}, true); !slices.Equal(fixes[:7], before) {
		t.Error("the input changed")
	}
}

func travelled(fixes []track.Fix) bool {
	for i := 1; i < len(fixes); i++ {
		if geo.DistanceHaversine(fixes[i-1].At, fixes[i].At)/1000 > 300*float64(fixes[i].Time-fixes[i-1].Time)/3600 {
			return false
		}
	}
	return true
}

func TestCleanKeepsAsManyAsAnySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		fixes := make([]track.Fix, 1+random.IntN(9))
		for i := range fixes {
			fixes[i] = fix(int64(i), 10+random.Float64()/5, 10+random.Float64()/5)
		}
		most := 0
		for mask := range 1 << len(fixes) {
			subset := slices.DeleteFunc(slices.Clone(fixes), func(f track.Fix) bool { return mask>>(f.Time/60)&1 == 0 })
			if travelled(subset) {
				most = max(most, len(subset))
			}
		}
		if got, _ := Clean([][]track.Fix{fixes}, false); len(got[0]) != most || !travelled(got[0]) {
			t.Fatalf("of %v kept %v, want %d", fixes, got[0], most)
		}
	}
}

func TestCleanOutlastsALongFault(t *testing.T) {
	var fixes []track.Fix
	for i := range int64(10 * lookBack) {
		lon := 116.0
		if block := i / lookBack / 2; block == 0 || block == 3 {
			lon = -70
		}
		fixes = append(fixes, fix(i, lon, 40))
	}
	got, report := Clean([][]track.Fix{fixes}, false)
	if len(got[0]) != 6*lookBack || got[0][0].At.Lon() != 116 {
		t.Errorf("got %+v, from %v", report, got[0][0])
	}
}

func TestGCJ02(t *testing.T) {
	// The first three pairs are test values of the eviltransform library.
	for shifted, want := range map[orb.Point]orb.Point{
		{121.531541859215, 31.17530398364597}:   {121.5272106, 31.1774276},
		{113.9171764808363, 22.540796131694766}: {113.912316, 22.543847},
		{116.38404722455657, 39.91334545536069}: {116.377817, 39.911954},
		{13.7, 45.3}:                            {13.7, 45.3},
	} {
		got, _ := Clean([][]track.Fix{{{At: shifted}}}, true)
		if metres := geo.DistanceHaversine(got[0][0].At, want); !(metres <= 0.01) {
			t.Errorf("%v became %v, %.1f m off", shifted, got[0][0].At, metres)
		}
	}
}

func TestCellsAreSquareAndHoldTheirFixes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	fixes := []track.Fix{fix(0, 180, 90), fix(0, -180, -90), fix(0, 180, 0)}
	for i := range int64(2000) {
		fixes = append(fixes, fix(i, 360*random.Float64()-180, 180*random.Float64()-90))
	}
	grid, visits := Snap([][]track.Fix{fixes, fixes}, CellMetres)
	if grid.Len() != len(fixes) || !slices.Equal(visits[0], visits[1]) {
		t.Fatalf("%d cells for %d points", grid.Len(), len(fixes))
	}
	for i, v := range visits[0] {
		b, centre := grid.Bound(v.Place), grid.Centre(v.Place)
		if !b.Contains(fixes[i].At) || v.Time != fixes[i].Time {
			t.Fatalf("%v is not in %v", fixes[i], b)
		}
		width := geo.DistanceHaversine(orb.Point{b.Left(), centre.Lat()}, orb.Point{b.Right(), centre.Lat()})
		if math.Abs(centre.Lat()) < 89.9 && max(math.Abs(width-500), math.Abs(geo.BoundHeight(b)-500)) > 15 {
			t.Fatalf("%v is %.0f by %.0f m", b, width, geo.BoundHeight(b))
		}
	}
}
