package visit

import (
	"cmp"
	"context"
	"slices"

	"logatlas/mining/clean"
	"logatlas/parallel"
)

const chunkSize = 1 << 16 // views that a worker takes together

// splitTrails divides each user without a login into trails through the site's links (Wang and Wang 2016),
// and returns the trails in the order of their first views.
func splitTrails(ctx context.Context, log *clean.Log, views parallel.Groups[clean.Hit]) (parallel.Groups[clean.Hit], error) {
	chunks := slices.Collect(slices.Chunk(views.Values, chunkSize))
	sources, err := learnLinks(ctx, log, chunks)
	if err != nil {
		return views, err
	}
	trailOf := make([]uint32, len(views.Values)) // as the index of the trail's first view
	parallel.Ranges(views.Len(), func(start, end int) {
		t := tracker{log: log, sources: sources, views: views.Values, trailOf: trailOf, latest: make([]uint32, len(log.Pages))}
		for user := start; user < end && ctx.Err() == nil; user++ {
			t.follow(views.Starts[user], views.Starts[user+1])
		}
	})
	if err := ctx.Err(); err != nil {
		return views, err
	}

	var firsts []uint32
	for i, trail := range trailOf {
		if trail == uint32(i) {
			firsts = append(firsts, trail)
		}
	}
	firsts = parallel.Sorted(firsts, func(a, b uint32) int { return cmp.Compare(views.Values[a].Order(), views.Values[b].Order()) })
	place := make([]uint32, len(trailOf))
	for i, first := range firsts {
		place[first] = uint32(i)
	}
	return parallel.Group(slices.Collect(slices.Chunk(trailOf, chunkSize)), len(firsts),
		func(trail *uint32) uint32 { return place[*trail] },
		func(c, i int) clean.Hit { return chunks[c][i] }), ctx.Err()
}

// learnLinks gives, for each page, the pages that have led to it, sorted.
func learnLinks(ctx context.Context, log *clean.Log, hits [][]clean.Hit) ([][]uint32, error) {
	links := parallel.Group(hits, len(log.Pages),
		func(h *clean.Hit) uint32 {
			if log.Referrers[h.Referrer].Page < 0 {
				return parallel.Skip
			}
			return h.Page
		},
		func(c, i int) uint32 { return uint32(log.Referrers[hits[c][i].Referrer].Page) })
	sources := make([][]uint32, links.Len())
	return sources, parallel.EachUntil(ctx, links.Len(), func(page int) {
		slices.Sort(links.At(page))
		sources[page] = slices.Compact(links.At(page))
	})
}

// A tracker follows the trails of one user after another. Where several trails fit, the one seen there last wins.
type tracker struct {
	log     *clean.Log
	sources [][]uint32
	views   []clean.Hit
	trailOf []uint32
	latest  []uint32 // for each page, the index of its last view plus 1; so what is left from earlier users is too low
}

func (t *tracker) follow(start, end uint32) {
	login := t.log.Clients[t.views[start].Client].Login != ""
	recent := start // the first view of the last 30 minutes
	for i := start; i < end; i++ {
		for t.views[i].Time-t.views[recent].Time > clean.SessionGap {
			recent++
		}
		if login {
			t.trailOf[i] = start
		} else {
			t.trailOf[i] = t.trail(start, recent, i)
		}
		t.latest[t.views[i].Page] = i + 1
	}
}

func (t *tracker) trail(start, recent, i uint32) uint32 {
	h := &t.views[i]
	if from := t.log.Referrers[h.Referrer].Page; from >= 0 && t.latest[from] > start {
		return t.trailOf[t.latest[from]-1]
	}
	if recent == i {
		return start
	}
	if t.latest[h.Page] > recent {
		return t.trailOf[t.latest[h.Page]-1]
	}
	if source := t.latestSource(h.Page, recent, i); source > recent {
		return t.trailOf[source-1]
	}
	return i
}

// latestSource is like latest, for the pages that link to a page. It searches those or the recent views, whichever are fewer.
func (t *tracker) latestSource(page, recent, i uint32) (latest uint32) {
	sources := t.sources[page]
	if len(sources) <= int(i-recent) {
		for _, source := range sources {
			latest = max(latest, t.latest[source])
		}
		return latest
	}
	for ; i > recent; i-- {
		if _, ok := slices.BinarySearch(sources, t.views[i-1].Page); ok {
			return i
		}
	}
	return 0
}
