package sequence

import "slices"

// Holding lists the sequences that hold a pattern, which may have Any among its items.
// A time gap has no effect on a database without times.
func (d *Database) Holding(pattern []int32, g Gaps) []int32 {
	m := matcher{Database: d}
	return m.holding(nil, pattern, g, d.Len())
}

// Count is the number of sequences that hold a pattern.
func (d *Database) Count(pattern []int32, g Gaps) int {
	if len(pattern) == 1 && pattern[0] >= 0 && int(pattern[0]) < d.universe {
		return int(d.itemCounts()[pattern[0]])
	}
	return len(d.Holding(pattern, g))
}

// A matcher looks for single patterns.
type matcher struct {
	*Database
	wanted []wantedElement
	work   int // elements looked at
}

type wantedElement struct {
	items  []int32 // and Any
	places []int32 // the elements with its rarest item; nil if it is all Any
	at     int32   // the earliest element that it may match
}

// holding appends the sequences that hold a pattern, and stops at most of them.
func (m *matcher) holding(found, pattern []int32, g Gaps, most int) []int32 {
	rarest, possible := m.want(pattern)
	if possible && rarest != nil && g.Elements == 1 {
		return m.holdingInARow(found, rarest, g, most)
	}
	for s := int32(0); possible && int(s) < m.Len() && len(found) < most; s++ {
		if rarest != nil {
			rarest = rarest[gallop(rarest, m.firstElem[s]):]
			if len(rarest) == 0 {
				break
			}
			s = m.sequenceOf[rarest[0]]
		}
		if m.holds(m.firstElem[s], m.firstElem[s+1], g) {
			found = append(found, s)
		}
	}
	return found
}

// holdingInARow is holding for elements that must be adjacent, which leaves one place to look around each rarest item.
func (m *matcher) holdingInARow(found, rarest []int32, g Gaps, most int) []int32 {
	anchor := int32(slices.IndexFunc(m.wanted, func(w wantedElement) bool { return len(w.places) > 0 && &w.places[0] == &rarest[0] }))
	for _, e := range rarest {
		first, last := e-anchor, e-anchor+int32(len(m.wanted))-1
		m.work++
		if len(found) == most || int(last) >= len(m.sequenceOf) {
			break
		}
		matches := first >= 0
		for at := first; matches && at <= last; at++ {
			matches = at == e && len(m.wanted[anchor].items) == 1 || m.fits(m.wanted[at-first].items, at)
		}
		for at := first; matches && at < last; at++ {
			matches = m.sequenceOf[at] == m.sequenceOf[last] && m.near(at, at+1, g)
		}
		if matches && (len(found) == 0 || found[len(found)-1] != m.sequenceOf[e]) {
			found = append(found, m.sequenceOf[e])
		}
	}
	return found
}

// want sets the pattern, and returns the elements with its rarest item.
func (m *matcher) want(pattern []int32) (rarest []int32, possible bool) {
	postings := m.postings()
	for m.wanted = m.wanted[:0]; len(pattern) > 0; {
		var w wantedElement
		w.items, pattern = cut(pattern)
		for _, item := range w.items {
			if item == Any {
				continue
			}
			if item < 0 || int(item) >= m.universe || len(postings.At(int(item))) == 0 {
				return nil, false
			}
			w.places = rarer(w.places, postings.At(int(item)))
		}
		m.wanted, rarest = append(m.wanted, w), rarer(rarest, w.places)
	}
	return rarest, true
}

func rarer(a, b []int32) []int32 {
	if a == nil || b != nil && len(b) < len(a) {
		return b
	}
	return a
}

// holds matches each element as early as it can, and moves the one before on when the gap to it is too wide.
func (m *matcher) holds(start, end int32, g Gaps) bool {
	for i, reached := 0, -1; i < len(m.wanted); {
		w := &m.wanted[i]
		if i > reached {
			w.at, reached = start, i
		}
		if i > 0 {
			w.at = max(w.at, m.wanted[i-1].at+1)
		}
		if !m.advance(w, end) {
			return false
		}
		if i > 0 && !m.near(m.wanted[i-1].at, w.at, g) {
			i--
			m.wanted[i].at++
		} else {
			i++
		}
	}
	return true
}

// advance moves to the next match before end.
func (m *matcher) advance(w *wantedElement, end int32) bool {
	const far = 64 // beyond which the postings beat a scan
	for w.at < end {
		m.work++
		if m.fits(w.items, w.at) {
			return true
		}
		w.at++
		if w.places != nil && end-w.at > far {
			next, _ := slices.BinarySearch(w.places, w.at)
			if next == len(w.places) {
				return false
			}
			w.at = w.places[next]
		}
	}
	return false
}

// fits reports whether an element has the items, and a further one for each Any. A category is no further item.
func (m *matcher) fits(items []int32, e int32) bool {
	element := m.element(e)
	if len(element) == 1 && len(items) == 1 && items[0] != Any {
		return element[0] == items[0]
	}
	for _, item := range items {
		if item != Any {
			if _, ok := slices.BinarySearch(element, item); !ok {
				return false
			}
		} else if len(element) < len(items) || m.own != nil && int(m.own[e]) < len(items) {
			return false
		}
	}
	return true
}

// gallop finds the first value that is at least target, quickest when it is near the front.
func gallop(sorted []int32, target int32) int {
	end := 1
	for end < len(sorted) && sorted[end-1] < target {
		end *= 2
	}
	i, _ := slices.BinarySearch(sorted[end/2:min(end, len(sorted))], target)
	return end/2 + i
}
