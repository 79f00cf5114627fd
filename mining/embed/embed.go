// Package embed gives each node of a weighted graph a vector, so that nodes which random walks visit together point
// the same way. The method is DeepWalk (Perozzi, Al-Rfou and Skiena, 2014) with negative sampling.
//
// Training runs in rounds. Each round deals the nodes into a few parts and sorts its examples by the parts of their
// two nodes. Blocks of examples that share no vector then train side by side, as in Gemulla et al. (2011), so there
// are no locks, races or merges, and the number of cores cannot change the result.
package embed

import (
	"cmp"
	"context"
	"errors"
	"math"

	"logatlas/data/fault"
	"logatlas/mining/progress"
)

// Edge joins two nodes in both directions. Repeats add up. Loops and edges of no weight are allowed and ignored:
// they tell nothing of which nodes belong together, and a heavy loop would trap the walks.
type Edge struct {
	From, To int32
	Weight   float64
}

// Options tune DeepWalk. Each count is at least 1; its upper limit is in brackets.
type Options struct {
	Dimensions int // the length of a vector (4,096)
	Walks      int // walks from each node (10,000)
	Steps      int // nodes in a walk, at least 2 (10,000)
	Window     int // how far apart in a walk two nodes may be and still count as neighbours (100)
	Negatives  int // random nodes to contrast with each neighbour (100)
	Passes     int // times that training goes over the walks (1,000)
	Seed       uint64
	Progress   progress.Func
}

// DefaultOptions suit graphs of pages and of map cells.
func DefaultOptions() Options {
	return Options{Dimensions: 128, Walks: 10, Steps: 40, Window: 5, Negatives: 5, Passes: 5, Seed: 1}
}

// The largest inputs.
const (
	maxNodes  = 2_000_000
	maxEdges  = 50_000_000
	maxValues = 1 << 28 // nodes times dimensions; training holds 8 bytes for each
)

// DeepWalk's errors wrap one of these, or are the context's.
var (
	ErrOption   = errors.New("option out of range")
	ErrEdge     = errors.New("invalid edge")
	ErrTooLarge = errors.New("graph too large to embed")
)

// DeepWalk returns a vector for each node; that of a node with no edge to another is all zeros.
// The same input gives the same vectors on any number of cores, though processors with other vector instructions
// round differently.
func DeepWalk(ctx context.Context, nodes int, edges []Edge, o Options) ([][]float32, error) {
	if err := errors.Join(o.validate(), checkGraph(nodes, edges, o.Dimensions)); err != nil {
		return nil, err
	}
	g, err := newGraph(ctx, nodes, edges)
	if err != nil {
		return nil, err
	}
	m := newModel(g, o, fastestKernel())
	if len(g.linked) > 0 {
		err = m.train(ctx, newCorpus(ctx, g, o))
	}
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	o.Progress.Report(1)
	return m.vectors(), nil
}

// validate names the first option that is out of range.
func (o Options) validate() error {
	for _, option := range []struct {
		name               string
		value, least, most int
	}{
		{"dimensions", o.Dimensions, 1, 4096},
		{"walks", o.Walks, 1, 10_000},
		{"steps", o.Steps, 2, 10_000},
		{"window", o.Window, 1, 100},
		{"negatives", o.Negatives, 1, 100},
		{"passes", o.Passes, 1, 1000},
	} {
		if option.value < option.least || option.value > option.most {
			return fault.New("%w: %s must be from %d to %d, not %d", ErrOption, option.name, option.least, option.most, option.value)
		}
	}
	return nil
}

func checkGraph(nodes int, edges []Edge, dimensions int) error {
	most := min(maxNodes, maxValues/max(dimensions, 1))
	switch {
	case nodes < 0:
		return fault.New("%w: %d nodes", ErrOption, nodes)
	case nodes > most:
		return fault.New("%w: %d nodes, and the limit at %d dimensions is %d", ErrTooLarge, nodes, dimensions, most)
	case len(edges) > maxEdges:
		return fault.New("%w: %d edges, and the limit is %d", ErrTooLarge, len(edges), maxEdges)
	}
	for i, e := range edges {
		if min(e.From, e.To) < 0 || int(max(e.From, e.To)) >= nodes {
			return fault.New("%w: edge %d joins %d and %d, but there are %d nodes", ErrEdge, i+1, e.From, e.To, nodes)
		}
		if e.Weight < 0 || math.IsNaN(e.Weight) || math.IsInf(e.Weight, 0) {
			return fault.New("%w: edge %d weighs %g, but weights must be finite and not negative", ErrEdge, i+1, e.Weight)
		}
	}
	return nil
}
