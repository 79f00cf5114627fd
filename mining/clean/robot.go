package clean

import (
	"net/netip"
	"slices"

	"logatlas/parallel"
)

// SessionGap is the longest pause within a session, in seconds.
const SessionGap = 30 * 60

// A machine is a robot if one session has more than hastyPages distinct pages, at under hastySeconds a page.
const hastyPages, hastySeconds = 100, 2

// dropRobots removes the hits of machines that asked for robots.txt, or read faster than people do.
func (l *Log) dropRobots(t meanings, asked []uint32) {
	machineOf := machinesOf(t.clients)
	robots := make([]bool, len(machineOf))
	for _, client := range asked {
		robots[machineOf[client]] = true
	}
	markHasty(l.Hits, machineOf, len(t.pages), robots)
	if !slices.Contains(robots, true) {
		return
	}
	l.dropClients(Robot, func(client uint32) bool { return robots[machineOf[client]] })
}

// dropOwn removes the hits from the operator's own addresses.
func (l *Log) dropOwn(clients []Client, own []netip.Prefix) {
	if len(own) == 0 {
		return
	}
	isOwn := make([]bool, len(clients))
	for i, c := range clients {
		isOwn[i] = within(own, c.Address)
	}
	l.dropClients(Other, func(client uint32) bool { return isOwn[client] })
}

func (l *Log) dropClients(fate Fate, dropped func(client uint32) bool) {
	parallel.Each(len(l.Hits), func(i int) {
		l.Hits[i] = slices.DeleteFunc(l.Hits[i], func(h Hit) bool {
			if !dropped(h.Client) {
				return false
			}
			l.Fates[h.Line] = fate
			return true
		})
	})
}

// machinesOf gives each client the number, below len(clients), of its machine. Only logins make clients share one.
func machinesOf(clients []Client) []uint32 {
	machineOf := make([]uint32, len(clients))
	logins := slices.ContainsFunc(clients, func(c Client) bool { return c.Login != "" })
	var machines table[machine]
	for i, c := range clients {
		if machineOf[i] = uint32(i); logins {
			machineOf[i] = machines.id(c.machine())
		}
	}
	return machineOf
}

func markHasty(hits [][]Hit, machineOf []uint32, pages int, robots []bool) {
	suspects := findBursts(hits, machineOf)
	if !slices.Contains(suspects, true) {
		return
	}
	views := parallel.Group(hits, len(robots),
		func(h *Hit) uint32 {
			if m := machineOf[h.Client]; suspects[m] {
				return m
			}
			return parallel.Skip
		},
		func(c, i int) uint64 { return uint64(hits[c][i].Time)<<32 | uint64(hits[c][i].Page) })
	parallel.Ranges(len(robots), func(start, end int) {
		seen := NewPageSet(pages)
		for m := start; m < end; m++ {
			robots[m] = robots[m] || isHasty(views.At(m), seen)
		}
	})
}

// A hasty session has at least burstHits in one of the periods that it spans; the worst case is 130 pages over three.
const burstPeriod, burstHits = 256, 40

// A burst bounds the hits of a machine in any one period, as the sum of the peaks of its runs of ascending time.
type burst struct{ period, hits, peak, earlierPeaks uint32 }

// findBursts clears nearly all machines without sorting their hits.
func findBursts(hits [][]Hit, machineOf []uint32) (suspects []bool) {
	shares := parallel.Map(len(hits), func(start, end int) []burst {
		bursts := make([]burst, len(machineOf))
		for _, chunk := range hits[start:end] {
			for i := range chunk {
				bursts[machineOf[chunk[i].Client]].add(chunk[i].Time / burstPeriod)
			}
		}
		return bursts
	})
	suspects = make([]bool, len(machineOf))
	for m := range suspects {
		var bound uint32
		for _, bursts := range shares {
			bound += bursts[m].earlierPeaks + bursts[m].peak
		}
		suspects[m] = bound >= burstHits
	}
	return suspects
}

func (b *burst) add(period uint32) {
	if period < b.period {
		b.earlierPeaks, b.peak = b.earlierPeaks+b.peak, 0
	}
	hits := b.hits + 1
	if period != b.period {
		hits = 1
	}
	b.period, b.hits, b.peak = period, hits, max(b.peak, hits)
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
