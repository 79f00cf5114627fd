package cluster

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

// blobs are normal clumps, with one point in twenty as noise.
func blobs(seed uint64, n, width, clumps int, spread float64) [][]float64 {
	random := rand.New(rand.NewPCG(seed, 0))
	points := make([][]float64, n)
	for i := range points {
		centre := rand.New(rand.NewPCG(seed, 1+random.Uint64N(uint64(clumps))))
		if i%20 == 19 {
			centre = random
		}
		for range width {
			points[i] = append(points[i], 20*centre.Float64()+spread*random.NormFloat64())
		}
	}
	return points
}

func mapped(points [][]float64, fn func(float64) float64) [][]float64 {
	result := make([][]float64, len(points))
	for i, point := range points {
		for _, x := range point {
			result[i] = append(result[i], fn(x))
		}
	}
	return result
}

func run(t testing.TB, points [][]float64, o Options) []int32 {
	t.Helper()
	labels, err := HDBSCAN(t.Context(), points, o)
	if err != nil {
		t.Fatal(err)
	}
	return labels
}

func TestMatchesBruteForce(t *testing.T) {
	divided := 0
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 9))
		points := blobs(seed, int(seed%125), []int{1, 2, 4, 8, 30}[random.IntN(5)], 1+random.IntN(6), 0.2+2*random.Float64())
		if seed%2 == 0 {
			points = mapped(points, math.Round) // for ties and copies
		}
		o := Options{MinClusterSize: 2 + random.IntN(8), MinSamples: 1 + random.IntN(12)}
		got, want := run(t, points, o), bruteForce(points, o)
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d, %+v:\n got %v\nwant %v", seed, o, got, want)
		}
		if slices.Contains(got, 1) {
			divided++
		}
	}
	if divided < 250 {
		t.Errorf("only %d cases had clusters", divided)
	}
}

func TestUnitsOriginAndCoresDoNotMatter(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	o := Options{MinClusterSize: 5, MinSamples: 4}
	for _, width := range []int{2, 16} {
		points := mapped(blobs(1, 2000, width, 9, 1), func(x float64) float64 { return math.Round(8 * x) })
		want := run(t, points, o)
		for i, move := range []func(float64) float64{
			func(x float64) float64 { return x + 1e15 },
			func(x float64) float64 { return x * 0x1p1000 },
			func(x float64) float64 { return x * 0x1p-1060 },
		} {
			runtime.GOMAXPROCS(1 + 3*i)
			if !slices.Equal(run(t, mapped(points, move), o), want) {
				t.Errorf("width %d: move %d changed the labels", width, i)
			}
		}
	}
}

func TestManyCopies(t *testing.T) {
	o := Options{MinClusterSize: 5, MinSamples: 5}
	for _, width := range []int{2, 16} {
		two := blobs(1, 2, width, 1, 1)
		if got := run(t, slices.Repeat(two, 50000), o); !slices.Equal(got, slices.Repeat([]int32{0, 1}, 50000)) {
			t.Errorf("width %d: two heaps are not two clusters", width)
		}
		if got := run(t, slices.Repeat(two[:1], 50000), o); slices.Max(got) != Noise {
			t.Errorf("width %d: one heap was divided", width)
		}
	}
}

func TestErrorsAndProgress(t *testing.T) {
	points := blobs(1, 1000, 2, 3, 1)
	for _, o := range []Options{{MinClusterSize: 1, MinSamples: 1}, {MinClusterSize: 2}} {
		if _, err := HDBSCAN(t.Context(), points, o); !errors.Is(err, ErrOptions) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
	var shares []float64
	run(t, points, Options{5, 5, func(done float64) { shares = append(shares, done) }})
	if !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("progress went %v", shares)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := HDBSCAN(ctx, points, Options{5, 5, func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func BenchmarkHDBSCAN(b *testing.B) {
	for _, shape := range [][2]int{{500000, 2}, {20000, 128}} {
		b.Run(fmt.Sprint(shape[0], "x", shape[1]), func(b *testing.B) {
			points := blobs(1, shape[0], shape[1], 40, 0.3)
			for b.Loop() {
				run(b, points, Options{MinClusterSize: 50, MinSamples: 10})
			}
		})
	}
}
