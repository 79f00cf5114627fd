package hotspot

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/geo/weights"
)

// reference holds points (longitude, latitude, value) and results that were computed apart from this package.
type reference struct {
	Points [][3]float64
	Runs   []struct {
		Band, Floor float64
		Options     Options
		Want        []struct {
			Lon, Lat, Z, P float64
			Class          int
		}
	}
}

func (r *reference) byPlace() (places []orb.Point, values [][]float64) {
	for _, p := range r.Points {
		i := slices.Index(places, orb.Point(p[:2]))
		if i < 0 {
			i, places, values = len(places), append(places, orb.Point(p[:2])), append(values, nil)
		}
		values[i] = append(values[i], p[2])
	}
	return places, values
}

func TestReferenceResults(t *testing.T) {
	for _, name := range []string{"antimeridian", "band", "coincident", "negative-values", "permutation"} {
		t.Run(name, func(t *testing.T) {
			var r reference
			if err := json.Unmarshal(must(os.ReadFile(filepath.Join("testdata", name+".json"))), &r); err != nil {
				t.Fatal(err)
			}
			places, values := r.byPlace()
			if len(r.Runs) == 0 || len(r.Runs[0].Want) == 0 {
				t.Fatal("the file holds no results")
			}
			for _, run := range r.Runs {
				m := must(weights.Inverse(t.Context(), places, run.Band, run.Floor))
				spots := must(GiStar(t.Context(), values, m, run.Options)).Spots
				for _, want := range run.Want {
					got := spots[slices.Index(places, orb.Point{want.Lon, want.Lat})]
					if run.Options.Inference != Normal {
						checkNear(t, "p", got.P, want.P, 0.01)
						continue
					}
					checkNear(t, "z", got.Z, want.Z, 2e-7)
					checkNear(t, "p", got.P, want.P, 2e-7)
					checkNear(t, "class", float64(got.Class), float64(want.Class), 0)
				}
			}
		})
	}
}
