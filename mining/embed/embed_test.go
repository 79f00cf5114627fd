package embed

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"
)

func quickOptions() Options {
	o := DefaultOptions()
	o.Dimensions, o.Walks, o.Passes = 20, 2, 2
	return o
}

func TestSeedAloneFixesTheVectors(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	edges, o := planted(1200, 4), quickOptions()
	want := mustEmbed(t, 1200, edges, o)
	for _, cores := range []int{2, 3, 8} {
		runtime.GOMAXPROCS(cores)
		if !reflect.DeepEqual(mustEmbed(t, 1200, edges, o), want) {
			t.Errorf("%d cores give other vectors than one", cores)
		}
	}
	o.Seed++
	if reflect.DeepEqual(mustEmbed(t, 1200, edges, o), want) {
		t.Error("another seed gives the same vectors")
	}
}

func TestLoneNodesGetZeros(t *testing.T) {
	for _, c := range []struct {
		edges  []Edge
		linked []bool
	}{
		{nil, nil},
		{[]Edge{{0, 0, 1}}, []bool{false}},
		{[]Edge{{0, 0, 1}, {1, 3, 2}, {3, 4, 0}}, []bool{false, true, false, true, false}},
	} {
		var linked []bool
		for _, vector := range mustEmbed(t, len(c.linked), c.edges, quickOptions()) {
			if len(vector) != quickOptions().Dimensions {
				t.Errorf("a vector has %d dimensions", len(vector))
			}
			linked = append(linked, dot(vector, vector) > 0)
		}
		if !slices.Equal(linked, c.linked) {
			t.Errorf("%v: nodes with vectors are %v, want %v", c.edges, linked, c.linked)
		}
	}
}

func TestRefusesBadInput(t *testing.T) {
	good, wide := DefaultOptions(), DefaultOptions()
	wide.Dimensions = 4096
	for _, c := range []struct {
		nodes   int
		edge    Edge
		options Options
		want    error
	}{
		{2, Edge{0, 2, 1}, good, ErrEdge},
		{2, Edge{-1, 1, 1}, good, ErrEdge},
		{2, Edge{0, 1, -1}, good, ErrEdge},
		{2, Edge{0, 1, math.NaN()}, good, ErrEdge},
		{2, Edge{0, 1, math.Inf(1)}, good, ErrEdge},
		{2, Edge{0, 1, 1}, Options{}, ErrOption},
		{-1, Edge{0, 1, 1}, good, ErrOption},
		{maxNodes + 1, Edge{0, 1, 1}, good, ErrTooLarge},
		{100_000, Edge{0, 1, 1}, wide, ErrTooLarge},
	} {
		if _, err := DeepWalk(t.Context(), c.nodes, []Edge{c.edge}, c.options); !errors.Is(err, c.want) {
			t.Errorf("%d nodes, edge %v: got %v, want %v", c.nodes, c.edge, err, c.want)
		}
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var seen []float64
	o := quickOptions()
	o.Progress = func(done float64) { seen = append(seen, done) }
	mustEmbed(t, 25, grid(5), o)
	if want := []float64{0, 0.25, 0.5, 0.75, 1}; !slices.Equal(seen, want) {
		t.Errorf("progress is %v, want %v", seen, want)
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o, reports := DefaultOptions(), 0
	o.Progress = func(float64) {
		reports++
		cancel()
	}
	if _, err := DeepWalk(ctx, 100, grid(10), o); !errors.Is(err, context.Canceled) || reports > 2 {
		t.Errorf("got %v after %d rounds", err, reports)
	}
}
