package clean

import (
	"slices"

	"logatlas/mining/clean/parallel"
)

// SessionGap is the longest pause within a session, in seconds.
const SessionGap = 30 * 60

// A machine is a robot if one session has more than hastyPages distinct pages, at under hastySeconds a page.
const hastyPages, hastySeconds = 100, 2

// dropRobots removes the hits of machines that asked for robots.txt, or read faster than people do.
func (l *Log) dropRobots(t tables, asked []uint32) {
	machineOf, machines := machinesOf(t.clients.keys), len(t.clients.keys)
	robots := make([]bool, machines)
	for _, client := range asked {
		robots[machineOf[client]] = true
	}
	views := parallel.Group(l.Hits, machines,
		func(h *Hit) uint32 { return machineOf[h.Client] },
		func(c, i int) uint64 { return uint64(l.Hits[c][i].Time)<<32 | uint64(l.Hits[c][i].Page) })
	parallel.Ranges(machines, func(start, end int) {
		seen := NewPageSet(len(t.pages.keys))
		for m := start; m < end; m++ {
			robots[m] = robots[m] || isHasty(views.At(m), seen)
		}
	})
	if !slices.Contains(robots, true) {
		return
	}
	parallel.Each(len(l.Hits), func(i int) {
		l.Hits[i] = slices.DeleteFunc(l.Hits[i], func(h Hit) bool {
			if robots[machineOf[h.Client]] {
				l.Fates[h.Line] = Robot
			}
			return robots[machineOf[h.Client]]
		})
	})
}

// machinesOf gives each client the number, below len(clients), of its machine. Only logins make clients share one.
func machinesOf(clients []Client) []uint32 {
	machineOf := make([]uint32, len(clients))
	logins := slices.ContainsFunc(clients, func(c Client) bool { return c.Login != "" })
	machines := newTable[machine]()
	for i, c := range clients {
		if machineOf[i] = uint32(i); logins {
			machineOf[i] = machines.id(c.machine())
		}
	}
	return machineOf
}

// isHasty takes views as a time in the high half and a page in the low.
func isHasty(views []uint64, seen *PageSet) bool {
	if len(views) <= hastyPages {
		return false
	}
	slices.Sort(views)
	for len(views) > hastyPages {
		n := 1
		for n < len(views) && views[n]>>32-views[n-1]>>32 <= SessionGap {
			n++
		}
		// The last page takes no time, and there are no more pages than views.
		if seconds := int(views[n-1]>>32 - views[0]>>32); n > hastyPages && seconds < hastySeconds*(n-1) {
			if pages := distinctPages(views[:n], seen); pages > hastyPages && seconds < hastySeconds*(pages-1) {
				return true
			}
		}
		views = views[n:]
	}
	return false
}

func distinctPages(views []uint64, seen *PageSet) (n int) {
	seen.Clear()
	for _, view := range views {
		if page := uint32(view); !seen.Has(page) {
			seen.Add(page)
			n++
		}
	}
	return n
}

// A PageSet is a set of pages that is cleared in no time.
type PageSet struct {
	stamps []uint32
	now    uint32
}

// NewPageSet makes an empty set for the pages below n.
func NewPageSet(n int) *PageSet { return &PageSet{make([]uint32, n), 1} }

// Add puts a page in the set.
func (s *PageSet) Add(page uint32) { s.stamps[page] = s.now }

// Has reports whether a page is in the set.
func (s *PageSet) Has(page uint32) bool { return s.stamps[page] == s.now }

// Clear empties the set.
func (s *PageSet) Clear() { s.now++ }
