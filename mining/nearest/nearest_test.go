package nearest

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"logatlas/bulk"
)

// awkwardRows are clumps of very different spreads, some on a grid so that distances tie, perhaps far from the origin.
func awkwardRows(random *rand.Rand) [][]float64 {
	rows, width := make([][]float64, random.IntN(250)), []int{1, 2, 3, maxTreeWidth, maxTreeWidth + 1, 40}[random.IntN(6)]
	offset, grid := []float64{0, 1e9}[random.IntN(2)], random.IntN(2) == 0
	for i := range rows {
		clump := random.IntN(4)
		for range width {
			x := random.NormFloat64()
			if grid {
				x = math.Round(x / 2)
			}
			rows[i] = append(rows[i], offset+float64(clump*10)+x*[]float64{1, 1, 1e-5, 1e4}[clump])
		}
	}
	return rows
}

func eachIndex(t *testing.T, check func(seed uint64, ix *Index, k int)) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 1))
		ix, err := New(t.Context(), awkwardRows(random))
		if err != nil {
			t.Fatal(err)
		}
		check(seed, ix, 1+random.IntN(20))
	}
}

func (ix *Index) distancesTo(point int32, others []int32) (squared []float64) {
	for _, other := range others {
		squared = append(squared, squaredDistance(ix.At(int(point)), ix.At(int(other))))
	}
	return squared
}

func TestNeighboursMatchBruteForce(t *testing.T) {
	eachIndex(t, func(seed uint64, ix *Index, k int) {
		found := make([][]int32, ix.Len())
		err := ix.Neighbours(t.Context(), k, nil, func(point int, near []Neighbour) {
			for _, n := range near {
				found[point] = append(found[point], n.Point)
			}
		})
		for point, near := range found {
			want := slices.Sorted(slices.Values(ix.distancesTo(int32(point), bulk.Indexes[int32](ix.Len()))))[1:min(k+1, ix.Len())]
			if got := ix.distancesTo(int32(point), near); err != nil || !slices.Equal(got, want) {
				t.Fatalf("seed %d, point %d: got %v, %v, want %v", seed, point, got, err, want)
			}
		}
	})
}

// primWeights are those of any minimum spanning tree under mutual reachability, in order.
func primWeights(ix *Index, samples int) (weights []float64) {
	var squared [][]float64
	var core []float64
	for row, point := range ix.PointOf {
		squared = append(squared, ix.distancesTo(point, ix.PointOf))
		core = append(core, slices.Sorted(slices.Values(squared[row]))[min(samples, len(ix.PointOf))-1])
	}
	reach, inTree := slices.Repeat([]float64{math.MaxFloat64}, len(core)), make([]bool, len(core))
	for last := 0; len(weights) < len(core)-1; weights = append(weights, reach[last]) {
		inTree[last], reach[last] = true, math.Inf(1)
		for row := range reach {
			if !inTree[row] {
				reach[row] = min(reach[row], max(squared[last][row], core[last], core[row]))
			}
		}
		last = slices.Index(reach, slices.Min(reach))
	}
	return slices.Sorted(slices.Values(weights))
}

func TestSpanningTreeMatchesPrim(t *testing.T) {
	eachIndex(t, func(seed uint64, ix *Index, samples int) {
		edges, err := ix.SpanningTree(t.Context(), samples, nil)
		var weights []float64
		sets := NewSets(len(ix.PointOf))
		for _, e := range edges {
			if !sets.Join(e.A, e.B) {
				t.Fatalf("seed %d: %v closes a cycle", seed, e)
			}
			weights = append(weights, e.Squared)
		}
		slices.Sort(weights)
		if want := primWeights(ix, samples); err != nil || !slices.Equal(weights, want) {
			t.Fatalf("seed %d: got %v, %v, want %v", seed, weights, err, want)
		}
	})
}

func TestKernelsMatchThePortableOne(t *testing.T) {
	if len(vectorKernels()) == 0 {
		t.Skip("this processor has no vector kernel")
	}
	random := rand.New(rand.NewPCG(1, 2))
	wholeNumbers := func(n int) (values []float32) { // whose sums are exact
		for range n {
			values = append(values, float32(random.IntN(9)-4))
		}
		return values
	}
	for depth := 1; depth < 140; depth++ {
		queries, panel, limits := wholeNumbers(depth*tileRows), wholeNumbers(depth*tileColumns), [tileRows]float32(wholeNumbers(tileRows))
		var want [tileRows]uint32
		portableKernel(queries, panel, &limits, &want)
		for i, kernel := range vectorKernels() {
			var got [tileRows]uint32
			for row := range got {
				got[row] = ^want[row] // so that a bit which the kernel leaves alone is wrong
			}
			if kernel(queries, panel, &limits, &got); got != want {
				t.Fatalf("kernel %d at depth %d: got %x, want %x", i, depth, got, want)
			}
		}
	}
}

func TestEqualRowsAreOnePoint(t *testing.T) {
	ix, err := New(t.Context(), [][]float64{{0, 1}, {2, 1}, {math.Copysign(0, -1), 1}, {2, 1}})
	if err != nil || ix.Len() != 2 || ix.PointOf[0] != ix.PointOf[2] || ix.PointOf[1] != ix.PointOf[3] {
		t.Errorf("got %+v, %v", ix, err)
	}
}

func TestBadRows(t *testing.T) {
	for _, c := range []struct {
		row  []float64
		want error
	}{{nil, ErrRagged}, {[]float64{1, 2}, ErrRagged}, {[]float64{math.NaN()}, ErrNotFinite}, {[]float64{math.Inf(-1)}, ErrNotFinite}} {
		if _, err := New(t.Context(), [][]float64{{1}, c.row}); !errors.Is(err, c.want) {
			t.Errorf("%v: got %v, want %v", c.row, err, c.want)
		}
	}
}

func TestCancelledSearchStops(t *testing.T) {
	eachIndex(t, func(_ uint64, ix *Index, k int) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if err := ix.Neighbours(ctx, k, nil, func(int, []Neighbour) { t.Error("searched") }); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
	})
}

func BenchmarkKernels(b *testing.B) {
	queries, panel := make([]float32, 129*tileRows), make([]float32, 129*tileColumns)
	limits, masks := new([tileRows]float32), new([tileRows]uint32)
	for _, kernel := range kernels() {
		b.Run("", func(b *testing.B) {
			for b.Loop() {
				kernel(queries, panel, limits, masks)
			}
		})
	}
}
