package weights

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/paulmach/orb"

	"logatlas/data/fault"
	"logatlas/parallel"
)

// DefaultBand returns the median distance from a place to its eighth nearest,
// or to its nearest when there are under 17 places. It is 0 for fewer than two.
func DefaultBand(places []orb.Point) float64 {
	if len(places) < 2 || checkPlaces(places) != nil {
		return 0
	}
	s := search{k: 8}
	if len(places) < 17 {
		s.k = 1
	}
	t := newTree(places)
	chords := make([]float64, len(t))
	for i, from := range t {
		chords[i] = s.run(t, from, math.Inf(1))[0].chord2
	}
	slices.Sort(chords)
	return (kilometres(chords[(len(t)-1)/2]) + kilometres(chords[len(t)/2])) / 2
}

// Band gives weight 1 to every place up to and including km away.
func Band(ctx context.Context, places []orb.Point, km float64) (*Matrix, error) {
	return Inverse(ctx, places, km, math.Inf(1))
}

// Inverse gives weight min(1, floorKM / distance) to every place up to and including bandKM away.
func Inverse(ctx context.Context, places []orb.Point, bandKM, floorKM float64) (*Matrix, error) {
	if bandKM < 0 || math.IsNaN(bandKM) {
		return nil, fault.New("%w: the band is %g km, and must be 0 or more", ErrSetting, bandKM)
	}
	if floorKM <= 0 || math.IsNaN(floorKM) {
		return nil, fault.New("%w: the floor is %g km, and must be above 0", ErrSetting, floorKM)
	}
	return rule{limit: reach(bandKM), floorKM: floorKM}.apply(ctx, places)
}

// Nearest gives weight 1 to the k nearest places, or to all when there are no more. Ties are broken repeatably.
func Nearest(ctx context.Context, places []orb.Point, k int) (*Matrix, error) {
	if k < 1 {
		return nil, fault.New("%w: %d nearest places, which must be 1 or more", ErrSetting, k)
	}
	m, err := rule{limit: math.Inf(1), k: k, floorKM: math.Inf(1)}.apply(ctx, places)
	if err != nil {
		return nil, err
	}
	m.oneWay = true
	if err := parallel.EachUntil(ctx, len(m.rows), func(i int) { slices.SortFunc(m.rows[i], byPlace) }); err != nil {
		return nil, err
	}
	return m, nil
}

// rule picks neighbours as a search does, and weighs those beyond the floor by distance.
type rule struct {
	limit   float64
	k       int
	floorKM float64
}

func (r rule) apply(ctx context.Context, places []orb.Point) (*Matrix, error) {
	if err := checkPlaces(places); err != nil {
		return nil, err
	}
	t := newTree(places)
	if r.estimateLinks(t) > MaxLinks {
		return nil, ErrTooDense
	}
	m := &Matrix{rows: make([][]Link, len(t))}
	var links atomic.Int64
	parts := slices.Collect(slices.Chunk(t, 256))
	err := parallel.Tasks(ctx, len(parts), func(_ context.Context, i int) error {
		if links.Add(r.fill(m, t, parts[i])) > MaxLinks {
			return ErrTooDense
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

// estimateLinks counts the links of a sample that is spread through the tree, to refuse before memory is spent.
func (r rule) estimateLinks(t tree) (links int64) {
	s := search{k: r.k}
	stride := len(t)/256 + 1
	for i := 0; i < len(t) && links <= MaxLinks; i += stride {
		links += int64(len(s.run(t, t[i], r.limit))) * int64(min(stride, len(t)-i))
	}
	return links
}

// fill makes the rows of a part of the tree, and counts their links.
func (r rule) fill(m *Matrix, t, part tree) (links int64) {
	s := search{k: r.k}
	floor := reach(r.floorKM)
	for _, from := range part {
		found := s.run(t, from, r.limit)
		row := make([]Link, len(found))
		for i, n := range found {
			row[i] = Link{To: n.place, Weight: 1}
			if n.chord2 > floor {
				row[i].Weight = float32(r.floorKM / kilometres(n.chord2))
			}
		}
		m.rows[from.place] = row
		links += int64(len(row))
	}
	return links
}
