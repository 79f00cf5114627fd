package usage

import (
	"math/rand/v2"
	"testing"
	"time"

	"logatlas/mining/clean"
)

func bruteForce(pages []clean.Page, views []clean.Hit, zone *time.Location) (c Counts) {
	type use struct {
		item int32
		hour string
	}
	counted := func(h clean.Hit) bool { return pages[h.Page].Item >= 0 && (h.Status == 200 || h.Status == 304) }
	investigated, requested := map[use]bool{}, map[use]bool{}
next:
	for i, view := range views {
		page := pages[view.Page]
		if !counted(view) {
			if page.Item >= 0 && page.Download {
				c.OtherDownloads++
			}
			continue
		}
		for j, other := range views {
			if counted(other) && other.Page == view.Page && (other.Time > view.Time || other.Time == view.Time && j > i) && other.Time-view.Time <= 30 {
				continue next
			}
		}
		key := use{page.Item, time.Unix(int64(view.Time), 0).In(zone).Format("2006-01-02 15")}
		c.Investigations++
		if investigated[key] = true; page.Download {
			c.Requests++
			requested[key] = true
		}
	}
	c.UniqueInvestigations, c.UniqueRequests = len(investigated), len(requested)
	return c
}

func TestAgainstBruteForce(t *testing.T) {
	log := &clean.Log{Items: []string{"a", "b"}, Pages: []clean.Page{{Item: -1}, {}, {Download: true}, {Item: 1}, {Item: 1, Download: true}}}
	random, india := rand.New(rand.NewPCG(1, 2)), time.FixedZone("", 5*3600+1800)
	counter := NewCounter(log, india)
	for range 300 {
		views, span := make([]clean.Hit, random.IntN(80)), []uint32{200, 9000}[random.IntN(2)]
		for i := range views {
			views[i] = clean.Hit{Time: 1_773_000_000 + random.Uint32N(span), Page: random.Uint32N(5), Status: []uint16{200, 200, 304, 206, 302}[random.IntN(5)]}
		}
		var got Counts
		counter.Count(views, func(_ int32, _ uint32, c Counts) { got.Add(c) })
		if want := bruteForce(log.Pages, views, india); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}
