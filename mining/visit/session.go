package visit

import (
	"net/http"
	"slices"

	"logatlas/mining/clean"
	"logatlas/parallel"
)

// frameGap is how many seconds a page without a referrer may follow another in its session, as frames and scripts do.
const frameGap = 10

// A cutter cuts the views of a run of users into sessions, and moves them up over the repeats.
type cutter struct {
	log    *clean.Log
	method SessionMethod
	seen   *clean.PageSet // in the current session
	Visits                // with spans counted from the start of the run
}

func splitSessions(log *clean.Log, views parallel.Groups[clean.Hit], method SessionMethod) *Visits {
	// Workers get equal shares of the views, not of the users, of whom the first are the busiest.
	runs := parallel.Map(len(views.Values), func(firstView, endView int) *Visits {
		start, _ := slices.BinarySearch(views.Starts, uint32(firstView))
		end, _ := slices.BinarySearch(views.Starts, uint32(endView))
		c := cutter{log: log, method: method, seen: clean.NewPageSet(len(log.Pages))}
		c.Views, c.Users = views.Values[views.Starts[start]:][:0], make([]Span, 0, end-start)
		c.Sessions = make([]Span, 0, views.Starts[end]-views.Starts[start]) // what stays untouched takes no memory
		for user := start; user < end; user++ {
			c.addUser(views.At(user))
		}
		return &c.Visits
	})
	all := runs[0]
	for _, run := range runs[1:] {
		all.Users = appendShifted(all.Users, run.Users, len(all.Sessions))
		all.Sessions = appendShifted(all.Sessions, run.Sessions, len(all.Views))
		all.Views = append(all.Views, run.Views...) // in place
	}
	return all
}

func appendShifted(to, spans []Span, by int) []Span {
	for _, s := range spans {
		to = append(to, Span{s.Start + uint32(by), s.End + uint32(by)})
	}
	return to
}

// addUser lets repeats keep a session going: a long download in ranges is one view.
func (c *cutter) addUser(hits []clean.Hit) {
	first := len(c.Sessions)
	var last uint32
	for i := range hits {
		h := &hits[i]
		gap := h.Time - last
		last = h.Time
		active := i > 0 && gap <= clean.SessionGap
		if active && h.Status == http.StatusPartialContent && c.seen.Has(h.Page) {
			c.log.Fates[h.Line] = clean.Repeat
			continue
		}
		if !active || c.method == ByReferrer && !c.follows(h, gap) {
			c.Sessions = append(c.Sessions, Span{Start: uint32(len(c.Views))})
			c.seen.Clear()
		}
		c.seen.Add(h.Page)
		c.Views = append(c.Views, *h)
		c.Sessions[len(c.Sessions)-1].End = uint32(len(c.Views))
	}
	c.Users = append(c.Users, Span{uint32(first), uint32(len(c.Sessions))})
}

func (c *cutter) follows(h *clean.Hit, gap uint32) bool {
	if h.Referrer == 0 {
		return gap <= frameGap
	}
	page := c.log.Referrers[h.Referrer].Page
	return page >= 0 && c.seen.Has(uint32(page))
}
