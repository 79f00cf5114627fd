// Package usage counts investigations and requests by the rules of COUNTER Release 5.1.
package usage

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"logatlas/mining/clean"
)

// DoubleClick is the most seconds between two equal requests of which only the later counts.
const DoubleClick = 30

// Counts are COUNTER's four metrics.
type Counts struct {
	Investigations, UniqueInvestigations, Requests, UniqueRequests int

	OtherDownloads int // partial or redirected, which the rules leave out
}

// Add sums two counts.
func (c *Counts) Add(more Counts) {
	c.Investigations += more.Investigations
	c.UniqueInvestigations += more.UniqueInvestigations
	c.Requests += more.Requests
	c.UniqueRequests += more.UniqueRequests
	c.OtherDownloads += more.OtherDownloads
}

// A Counter takes one user after another. It serves one goroutine.
type Counter struct {
	pages []clean.Page
	zone  *time.Location

	// These need no clearing between users, since they name the user.
	user                    uint32
	clicked                 []stamp // by page: the time
	investigated, requested []stamp // by item: the clock hour
}

type stamp struct{ user, when uint32 }

// NewCounter makes a counter for a log, whose clock hours are those of a zone.
func NewCounter(log *clean.Log, zone *time.Location) *Counter {
	return &Counter{
		pages: log.Pages, zone: zone,
		clicked: make([]stamp, len(log.Pages)), investigated: make([]stamp, len(log.Items)), requested: make([]stamp, len(log.Items)),
	}
}

// Count tells what each of one user's views adds, from the latest back.
func (c *Counter) Count(views []clean.Hit, add func(item int32, when uint32, counts Counts)) {
	byTime := func(a, b clean.Hit) int { return cmp.Compare(a.Time, b.Time) }
	if !slices.IsSortedFunc(views, byTime) {
		views = slices.SortedFunc(slices.Values(views), byTime) // sessions can interleave
	}
	c.user++
	for _, view := range slices.Backward(views) {
		switch page := &c.pages[view.Page]; {
		case page.Item < 0:
		case view.Status == http.StatusOK || view.Status == http.StatusNotModified:
			later := c.clicked[view.Page]
			c.clicked[view.Page] = stamp{c.user, view.Time}
			if later.user != c.user || later.when-view.Time > DoubleClick {
				add(page.Item, view.Time, c.click(page, view.Time))
			}
		case page.Download:
			add(page.Item, view.Time, Counts{OtherDownloads: 1})
		}
	}
}

func (c *Counter) click(page *clean.Page, when uint32) Counts {
	_, offset := time.Unix(int64(when), 0).In(c.zone).Zone()
	hour := stamp{c.user, when - uint32((int64(when)+int64(offset))%3600)}
	counts := Counts{Investigations: 1, UniqueInvestigations: firstIn(&c.investigated[page.Item], hour)}
	if page.Download {
		counts.Requests, counts.UniqueRequests = 1, firstIn(&c.requested[page.Item], hour)
	}
	return counts
}

func firstIn(last *stamp, hour stamp) int {
	if *last == hour {
		return 0
	}
	*last = hour
	return 1
}
