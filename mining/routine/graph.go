package routine

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"logatlas/mining/embed"
	"logatlas/parallel"
)

const (
	minVisits  = 3                  // to a place, for it to be embedded
	longestHop = 6 * secondsPerHour // between visits that are joined
)

// A graph joins the places that follow one another. Its nodes are rows.
type graph struct {
	places []int32 // by row, busiest first; each has an edge
	visits []int   // by row
	edges  []embed.Edge
}

func newGraph(ctx context.Context, trajectories [][]Visit, places, maxPlaces int) (*graph, error) {
	visits, users := make([]int, places), 0
	for _, trajectory := range trajectories {
		users += min(1, len(trajectory))
		for _, v := range trajectory {
			visits[v.Place]++
		}
	}
	kept, err := busiest(visits, users)
	if err != nil {
		return nil, err
	}
	kept = kept[:min(len(kept), maxPlaces)]
	hops := countHops(ctx, trajectories, rowsOf(kept, places))
	pairs := slices.SortedFunc(maps.Keys(hops), parallel.Until(ctx, cmp.Compare[hop]))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(hops) == 0 {
		return nil, ErrNoMovement
	}
	g := &graph{places: joined(kept, hops, places)}
	for _, place := range g.places {
		g.visits = append(g.visits, visits[place])
	}
	rows := rowsOf(g.places, places)
	for _, h := range pairs {
		a, b := h.ends()
		g.edges = append(g.edges, embed.Edge{From: rows[a], To: rows[b], Weight: hops[h]})
	}
	return g, nil
}

// busiest lists the places that have enough visits, by falling visits.
func busiest(visits []int, users int) ([]int32, error) {
	var places []int32
	for place, n := range visits {
		if n > 0 {
			places = append(places, int32(place))
		}
	}
	switch len(places) {
	case 0:
		return nil, ErrNoVisits
	case 1:
		return nil, ErrOnePlace
	}
	if users > 1 {
		places = slices.DeleteFunc(places, func(place int32) bool { return visits[place] < minVisits })
	}
	if len(places) < 2 {
		return nil, ErrTooSparse
	}
	slices.SortStableFunc(places, func(a, b int32) int { return cmp.Compare(visits[b], visits[a]) })
	return places, nil
}

// rowsOf gives each of n places its index in kept, or -1.
func rowsOf(kept []int32, n int) []int32 {
	rows := slices.Repeat([]int32{-1}, n)
	for row, place := range kept {
		rows[place] = int32(row)
	}
	return rows
}

// A hop is a move between two places, in either direction.
type hop uint64

func hopBetween(a, b int32) hop  { return hop(min(a, b))<<32 | hop(max(a, b)) }
func (h hop) ends() (a, b int32) { return int32(h >> 32), int32(h) }

// countHops passes over places without a row. Staying put is no hop, or a parked car would hold every walk.
func countHops(ctx context.Context, trajectories [][]Visit, rows []int32) map[hop]float64 {
	hops := map[hop]float64{}
	for _, trajectory := range trajectories {
		if ctx.Err() != nil {
			break
		}
		var last *Visit
		for i, v := range trajectory {
			if rows[v.Place] < 0 {
				continue
			}
			if last != nil && last.Place != v.Place && v.Time-last.Time <= longestHop {
				hops[hopBetween(last.Place, v.Place)]++
			}
			last = &trajectory[i]
		}
	}
	return hops
}

// joined keeps those of the places, which are numbered below n, that are an end of some hop.
func joined(places []int32, hops map[hop]float64, n int) []int32 {
	ends := make([]bool, n)
	for h := range hops {
		a, b := h.ends()
		ends[a], ends[b] = true, true
	}
	return slices.DeleteFunc(places, func(place int32) bool { return !ends[place] })
}
