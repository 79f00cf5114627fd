package weights

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/geo/proj"
)

func haversine(a, b orb.Point) float64 {
	return geo.DistanceHaversine(a, b) / orb.EarthRadius * proj.Radius
}

// awkward returns places around longitude 180, around both poles and anywhere, some of them repeated.
func awkward(seed uint64) (places []orb.Point) {
	r := rand.New(rand.NewPCG(seed, 1))
	for range 2 + r.IntN(60) {
		lon := 360*r.Float64() - 180
		places = append(places,
			orb.Point{math.Copysign(180-2*r.Float64(), lon), 4 * r.Float64()},
			orb.Point{lon, math.Copysign(90-3*r.Float64(), r.NormFloat64())},
			orb.Point{lon, 180*r.Float64() - 90})
		places = append(places, places[r.IntN(len(places))])
	}
	return places
}

// distances returns those from place i to all others, in order.
func distances(places []orb.Point, i int) (all []float64) {
	for _, p := range places {
		all = append(all, haversine(places[i], p))
	}
	slices.Sort(all)
	return all[1:]
}

func weightsOf(m *Matrix, i int) []float32 {
	dense := make([]float32, m.Len())
	for _, link := range m.Row(i) {
		dense[link.To] += link.Weight
	}
	return dense
}

func TestDistance(t *testing.T) {
	const quarter = proj.Radius * math.Pi / 2
	for _, c := range []struct {
		a, b orb.Point
		want float64
	}{
		{orb.Point{0, 0}, orb.Point{33, 90}, quarter},
		{orb.Point{179.5, 0}, orb.Point{-179.5, 0}, quarter / 90},
		{orb.Point{0, 0}, orb.Point{180, 0}, 2 * quarter},
		{orb.Point{10, 90}, orb.Point{-70, 90}, 0},
	} {
		a, b := toVector(c.a), toVector(c.b)
		if got := kilometres(chord2(&a, &b)); !(math.Abs(got-c.want) <= 1e-6) {
			t.Errorf("%v to %v: got %v, want %v", c.a, c.b, got, c.want)
		}
	}
}

func TestInverseMatchesAllPairs(t *testing.T) {
	for seed := range uint64(24) {
		places, band := awkward(seed), []float64{0, 150, 3000, 30_000}[seed%4]
		m, err := Inverse(t.Context(), places, band, 25)
		if err != nil {
			t.Fatal(err)
		}
		for i := range places {
			for j, got := range weightsOf(m, i) {
				want := 0.0
				if d := haversine(places[i], places[j]); i != j && d <= band {
					want = min(1, 25/d)
				}
				if !(math.Abs(float64(got)-want) <= 1e-7*want) {
					t.Fatalf("seed %d: %v to %v weighs %v, want %v", seed, places[i], places[j], got, want)
				}
			}
		}
	}
}

func TestNearestMatchesAllPairs(t *testing.T) {
	for seed := range uint64(24) {
		places, k := awkward(seed), []int{1, 8, 300}[seed%3]
		m, err := Nearest(t.Context(), places, k)
		if err != nil {
			t.Fatal(err)
		}
		for i := range places {
			want := distances(places, i)[:min(k, len(places)-1)]
			var got []float64
			for _, link := range m.Row(i) {
				got = append(got, haversine(places[i], places[link.To]))
				if k < 300 && m.Reverse(i, link) != weightsOf(m, int(link.To))[i] {
					t.Fatalf("seed %d: wrong reverse of %d to %d", seed, i, link.To)
				}
			}
			slices.Sort(got)
			if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
				t.Fatalf("seed %d, place %d: got %v, want %v", seed, i, got, want)
			}
		}
	}
}

func TestDefaultBandIsTheMedianAndIncludesIt(t *testing.T) {
	for seed := range uint64(100) {
		places := awkward(seed)
		places = places[:min(len(places), 2+int(seed))]
		k := 8
		if len(places) < 17 {
			k = 1
		}
		var kth []float64
		for i := range places {
			kth = append(kth, distances(places, i)[k-1])
		}
		slices.Sort(kth)
		band := DefaultBand(places)
		if want := (kth[(len(kth)-1)/2] + kth[len(kth)/2]) / 2; !(math.Abs(band-want) <= 1e-6) {
			t.Fatalf("seed %d: got %v, want %v", seed, band, want)
		}
		m, err := Band(t.Context(), places, band)
		if err != nil {
			t.Fatal(err)
		}
		served := slices.DeleteFunc(m.rows, func(row []Link) bool { return len(row) < k })
		if 2*len(served) < len(places) {
			t.Fatalf("seed %d: only %d of %d places have %d neighbours", seed, len(served), len(places), k)
		}
	}
}

func TestQueenJoinsIslandsBothWays(t *testing.T) {
	touching := [][]int{{0, 1, 1}, {}, {}, {}}
	want := [][]Link{{{1, 1}}, {{0, 1}, {2, 1}}, {{1, 1}, {3, 1}}, {{2, 1}}}
	if got := Queen(touching, []orb.Point{{177, 0}, {179, 0}, {-179, 0}, {-170, 0}}).rows; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Queen(touching, nil).Row(2); len(got) != 0 {
		t.Errorf("without centres: got %v", got)
	}
	if got := Queen([][]int{{}}, []orb.Point{{}}).Row(0); len(got) != 0 {
		t.Errorf("a lone area: got %v", got)
	}
}

func TestRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	refusal := func(_ *Matrix, err error) error { return err }
	crowd := make([]orb.Point, 50_000)
	for i, c := range []struct{ got, want error }{
		{refusal(Band(t.Context(), crowd, 1)), ErrTooDense},
		{refusal(Nearest(t.Context(), crowd, 5000)), ErrTooDense},
		{refusal(Band(t.Context(), nil, math.NaN())), ErrSetting},
		{refusal(Inverse(t.Context(), nil, 10, 0)), ErrSetting},
		{refusal(Nearest(t.Context(), nil, 0)), ErrSetting},
		{refusal(Band(t.Context(), []orb.Point{{30, 114}}, 1)), ErrCoordinates},
		{refusal(Band(t.Context(), []orb.Point{{math.NaN(), 0}}, 1)), ErrCoordinates},
		{refusal(Band(cancelled, crowd[:9], 1)), context.Canceled},
		{refusal(Band(t.Context(), nil, DefaultBand(nil))), nil},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: got %v, want %v", i, c.got, c.want)
		}
	}
}
