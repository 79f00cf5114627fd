package nearest

import "math"

// Both searches start at the query's own leaf and climb, so most never see the top of the tree.

func (t *tree) fill(lists []shortlist) {
	for i := range lists {
		s := &lists[i]
		q, node := t.At(int(s.of)), t.leafOf(s.of)
		t.collect(s, q, node)
		for ; node > 1 && t.clearance(q, node) < s.bound; node /= 2 {
			if t.gap(q, node^1) < s.bound {
				t.collect(s, q, node^1)
			}
		}
	}
}

func (t *tree) collect(s *shortlist, q []float64, node int) {
	if node >= t.leaves {
		for i, end := t.span(node); i < end; i++ {
			if squared := squaredDistance(q, t.At(i)); squared < s.bound {
				s.add(int32(i), squared)
			}
		}
		return
	}
	first, near, far := t.nearerChild(q, node)
	if near < s.bound {
		t.collect(s, q, first)
	}
	if far < s.bound {
		t.collect(s, q, first^1)
	}
}

// nearerChild also returns the gaps to that child and to the other.
func (t *tree) nearerChild(q []float64, node int) (child int, near, far float64) {
	left, right := t.gap(q, 2*node), t.gap(q, 2*node+1)
	if right < left {
		return 2*node + 1, right, left
	}
	return 2 * node, left, right
}

// mixed is the component of a node whose points lie in several.
const mixed = -1

// A markedTree knows enough about each node to pass over those that hold no bridge.
type markedTree struct {
	*tree
	forest    *forest
	component []int32
	leastCore []float64
}

func (t *tree) bridger(f *forest) func(from []int32) {
	m := &markedTree{t, f, make([]int32, 2*t.leaves), make([]float64, 2*t.leaves)}
	for node := 2*t.leaves - 1; node > 0; node-- {
		if node >= t.leaves {
			start, end := t.span(node)
			m.mark(node, f.component[start:end], f.core[start:end])
		} else {
			m.mark(node, m.component[2*node:2*node+2], m.leastCore[2*node:2*node+2])
		}
	}
	return func(from []int32) {
		for _, point := range from {
			m.bridge(point)
		}
	}
}

func (m *markedTree) mark(node int, components []int32, cores []float64) {
	common, least := components[0], math.Inf(1)
	for i, c := range components {
		if c != common {
			common = mixed
		}
		if cores[i] < least {
			least = cores[i]
		}
	}
	m.component[node], m.leastCore[node] = common, least
}

func (m *markedTree) bridge(point int32) {
	s := m.forest.seek(point)
	if s.settled() {
		return
	}
	q, node := m.At(int(point)), m.leafOf(point)
	for node > 1 && m.component[node/2] == s.component {
		node /= 2
	}
	m.descend(&s, q, node, 0)
	for ; node > 1; node /= 2 {
		if s.rulesOut(m.clearance(q, node)) {
			break
		}
		m.descend(&s, q, node^1, m.gap(q, node^1))
	}
	m.forest.record(&s)
}

func (m *markedTree) descend(s *seeker, q []float64, node int, gap float64) {
	if m.component[node] == s.component || s.rulesOut(max(gap, m.leastCore[node])) {
		return
	}
	if node < m.leaves {
		first, near, far := m.nearerChild(q, node)
		m.descend(s, q, first, near)
		m.descend(s, q, first^1, far)
		return
	}
	for i, end := m.span(node); i < end; i++ {
		if m.forest.component[i] != s.component {
			s.offer(int32(i), max(m.forest.core[i], squaredDistance(q, m.At(i))))
		}
	}
}
