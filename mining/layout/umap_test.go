package layout

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"logatlas/mining/nearest"
)

// sheet curls a grid up in many dimensions, so that only near cells are alike, as in an embedding of a map.
func sheet(columns, rows, width int) [][]float64 {
	random := rand.New(rand.NewPCG(1, 2))
	points := make([][]float64, columns*rows)
	for range width {
		u, v, phase := random.NormFloat64()/4, random.NormFloat64()/4, 2*math.Pi*random.Float64()
		for i := range points {
			points[i] = append(points[i], math.Cos(u*float64(i%columns)+v*float64(i/columns)+phase)+0.1*random.NormFloat64())
		}
	}
	return points
}

func run(t testing.TB, points [][]float64, o Options) [][2]float64 {
	t.Helper()
	places, err := UMAP(t.Context(), points, o)
	if err != nil || len(places) != len(points) {
		t.Fatalf("got %d places for %d points, %v", len(places), len(points), err)
	}
	for _, p := range places {
		if !(math.Hypot(p[0], p[1]) < 60) {
			t.Fatalf("a point flew to %v", p)
		}
	}
	return places
}

func TestSheetsUnfoldWithoutTwists(t *testing.T) {
	const side = 4
	for seed, shape := range [][2]int{{50, 50}, {120, 20}} {
		columns, rows := shape[0], shape[1]
		places := run(t, sheet(columns, rows, 64), Options{Neighbours: 15, Seed: uint64(seed)})
		var clockwise, all float64
		for i := range columns * (rows - side) {
			if i%columns < columns-side {
				a, b, c := places[i], places[i+side], places[i+side*columns]
				if all++; (b[0]-a[0])*(c[1]-a[1]) < (b[1]-a[1])*(c[0]-a[0]) {
					clockwise++
				}
			}
		}
		if flipped := min(clockwise, all-clockwise) / all; flipped > 0.01 {
			t.Errorf("%v: %.3f of the triangles are flipped", shape, flipped)
		}
	}
}

func TestIslandsStayWholeAndApart(t *testing.T) {
	const size = 30
	points := sheet(size, 12, 20)
	for i := range points {
		points[i][i/size] += 100
	}
	places := run(t, points, DefaultOptions())
	for i, p := range places {
		var own, other []float64
		for j, q := range places {
			if distance := math.Hypot(p[0]-q[0], p[1]-q[1]); i/size != j/size {
				other = append(other, distance)
			} else if i != j {
				own = append(own, distance)
			}
		}
		if slices.Min(other) < slices.Min(own) {
			t.Errorf("point %d lies on another island", i)
		}
	}
}

func TestOnlyTheSeedChangesTheResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, width := range []int{3, 20} {
		points, o := sheet(20, 20, width), DefaultOptions()
		runtime.GOMAXPROCS(1)
		want := run(t, points, o)
		runtime.GOMAXPROCS(5)
		if !slices.Equal(run(t, points, o), want) {
			t.Errorf("width %d: the cores changed it", width)
		}
		if o.Seed++; slices.Equal(run(t, points, o), want) {
			t.Errorf("width %d: the seed did not change it", width)
		}
	}
}

func TestFewPointsAndManyCopies(t *testing.T) {
	for n := range 6 {
		places := run(t, slices.Repeat(sheet(n, 1, 10), 5000), DefaultOptions())
		for i, p := range places {
			if first := slices.Index(places, p); first != i%n {
				t.Fatalf("%d points: row %d shares a place with row %d", n, i, first)
			}
		}
	}
}

// The values are those of umap-learn's find_ab_params.
func TestCurve(t *testing.T) {
	for minDistance, want := range map[float64][2]float64{0: {1.9328, 0.7905}, 0.1: {1.5769, 0.8951}, 1: {0.1150, 1.9292}} {
		if a, b := fitCurve(minDistance); !(math.Hypot(a-want[0], b-want[1]) < 1e-3) {
			t.Errorf("%v: got %v, %v, want %v", minDistance, a, b, want)
		}
	}
}

func TestMembershipsSumToTwiceTheLogarithm(t *testing.T) {
	var near []nearest.Neighbour
	for i := range 15 {
		near = append(near, nearest.Neighbour{Squared: 1e-20 * float64(3+i*i)})
	}
	var sum float64
	for _, l := range memberships(near) {
		sum += float64(l.weight)
	}
	if !(math.Abs(sum-8) < 1e-3) {
		t.Errorf("got %v, want 8", sum)
	}
}

func TestErrors(t *testing.T) {
	points := sheet(10, 10, 3)
	for _, o := range []Options{{Neighbours: 1}, {Neighbours: 5, MinDistance: -1}, {Neighbours: 5, MinDistance: math.NaN()}} {
		if _, err := UMAP(t.Context(), points, o); !errors.Is(err, ErrOptions) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := UMAP(ctx, points, Options{Neighbours: 5, Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func BenchmarkUMAP(b *testing.B) {
	points := sheet(100, 100, 128)
	for b.Loop() {
		run(b, points, DefaultOptions())
	}
}
