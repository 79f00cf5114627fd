package atlas

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

func box(west, south, east, north float64) orb.Polygon {
	return orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon()
}

func TestCustomLabelsAreInside(t *testing.T) {
	for _, r := range append(Provinces("ID"), Provinces("CN")...) {
		if label := Custom("", "", r.Shape()).Label; !planar.MultiPolygonContains(r.Shape(), label) {
			t.Errorf("%s: %v is outside", r.Name, label)
		}
	}
}

func TestCentroidAcross180(t *testing.T) {
	got := Custom("", "", orb.MultiPolygon{box(177, 0, 180, 2), box(-180, 0, -179, 2)}).Centroid()
	if planar.Distance(got, orb.Point{179, 1}) > 1e-9 {
		t.Errorf("got %v", got)
	}
}

func TestCustomRegionsTouchAndSnap(t *testing.T) {
	var regions []*Region
	for _, shape := range []orb.MultiPolygon{{box(0, 0, 1, 1)}, nil, {box(1, 1, 2, 2)}, {box(178, 0, 181, 1)}} {
		regions = append(regions, Custom("", "", shape))
	}
	if got := Touching(regions); !reflect.DeepEqual(got, [][]int{{2}, nil, {0}, nil}) {
		t.Errorf("touching: %v", got)
	}
	finder := NewFinder(regions)
	for p, want := range map[orb.Point]int{{0.5, 0.5}: 0, {1.03, 0.99}: 2, {-0.04, 0.5}: 0, {-0.05, 0.5}: -1, {-179.5, 0.5}: 3} {
		if got := finder.At(p); got != want {
			t.Errorf("at %v: got %d, want %d", p, got, want)
		}
	}
	if NewFinder(nil).At(orb.Point{}) != -1 {
		t.Error("found a region among none")
	}
}

func TestFinderAgreesWithBruteForce(t *testing.T) {
	regions, random := Provinces("CN"), rand.New(rand.NewPCG(1, 2))
	finder := NewFinder(regions)
	for range 2000 {
		p, want := orb.Point{70 + 70*random.Float64(), 15 + 40*random.Float64()}, -1
		for i, r := range regions {
			if r.Bound().Contains(p) && planar.MultiPolygonContains(r.Shape(), p) {
				want = i
			}
		}
		if got := finder.Near(p, 0); got != want {
			t.Errorf("at %v: got %d, want %d", p, got, want)
		}
	}
}
