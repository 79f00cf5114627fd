package weights

import (
	"math"

	"github.com/paulmach/orb"
)

const leafSize = 16

// tree is a k-d tree laid out in a slice: the middle node splits those before it from those after.
type tree []node

type node struct {
	at    vector
	place int32
	axis  uint8
}

type neighbour struct {
	place  int32
	chord2 float64
}

func newTree(places []orb.Point) tree {
	t := make(tree, len(places))
	for i, p := range places {
		t[i] = node{at: toVector(p), place: int32(i)}
	}
	t.split()
	return t
}

func (t tree) split() {
	if len(t) <= leafSize {
		return
	}
	mid, axis := len(t)/2, t.widestAxis()
	t.partition(mid, axis)
	t[mid].axis = axis
	t[:mid].split()
	t[mid+1:].split()
}

// widestAxis judges by a sample, since any axis is correct and a wide one only faster.
func (t tree) widestAxis() (widest uint8) {
	var extent float64
	for axis := range uint8(3) {
		low, high := math.Inf(1), math.Inf(-1)
		for i, stride := 0, len(t)/8; i < len(t); i += stride {
			low, high = min(low, t[i].at[axis]), max(high, t[i].at[axis])
		}
		if high-low > extent {
			widest, extent = axis, high-low
		}
	}
	return widest
}

// partition moves the node of rank k to index k, with none larger before it and none smaller after (Hoare's Find).
func (t tree) partition(k int, axis uint8) {
	for low, high := 0, len(t)-1; low < high; {
		pivot, i, j := t[k].at[axis], low, high
		for i <= j {
			for t[i].at[axis] < pivot {
				i++
			}
			for t[j].at[axis] > pivot {
				j--
			}
			if i <= j {
				t[i], t[j] = t[j], t[i]
				i, j = i+1, j-1
			}
		}
		if j < k {
			low = i
		}
		if k < i {
			high = j
		}
	}
}

// search collects the other places within a squared chord of one place: all of them, or the k nearest.
type search struct {
	from  node
	limit float64
	k     int         // 0 for all
	found []neighbour // a heap with the farthest first, when k is set
}

// run returns the neighbours of a place. They are valid until the next run.
func (s *search) run(t tree, from node, limit float64) []neighbour {
	s.from, s.limit, s.found = from, limit, s.found[:0]
	s.visit(t)
	return s.found
}

func (s *search) visit(t tree) {
	if len(t) <= leafSize {
		s.scan(t)
		return
	}
	mid := len(t) / 2
	gap := s.from.at[t[mid].axis] - t[mid].at[t[mid].axis]
	near, far := t[:mid], t[mid+1:]
	if gap > 0 {
		near, far = far, near
	}
	s.visit(near)
	if gap*gap < s.limit {
		s.scan(t[mid : mid+1])
		s.visit(far)
	}
}

func (s *search) scan(t tree) {
	for i := range t {
		if d := chord2(&s.from.at, &t[i].at); d < s.limit && t[i].place != s.from.place {
			s.keep(neighbour{t[i].place, d})
		}
	}
}

func (s *search) keep(n neighbour) {
	if s.k > 0 && len(s.found) == s.k {
		s.found[0] = n
		s.sink(0)
		s.limit = s.found[0].chord2
		return
	}
	s.found = append(s.found, n)
	if len(s.found) == s.k {
		for i := s.k/2 - 1; i >= 0; i-- {
			s.sink(i)
		}
		s.limit = s.found[0].chord2
	}
}

func (s *search) sink(i int) {
	heap := s.found
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].chord2 > heap[child].chord2 {
			child++
		}
		if heap[child].chord2 <= heap[i].chord2 {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}
