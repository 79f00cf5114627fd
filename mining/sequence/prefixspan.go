package sequence

import (
	"context"
	"slices"
	"sync/atomic"

	"logatlas/mining/batch"
)

// prefixSpan grows patterns depth first (Pei et al. 2001), with a task for each first item.
func prefixSpan(ctx context.Context, v *view, limit int, emit func(*Batch) error) (Report, error) {
	var bounded atomic.Bool
	found, partial, err := batch.Run(ctx, len(v.frequent), limit, func() batch.Search {
		s := &search{grower: newGrower(v), bounded: &bounded}
		return s.run
	}, emit)
	return Report{Found: found, Partial: partial || bounded.Load()}, err
}

// A search is one goroutine's part of prefixSpan.
type search struct {
	*grower
	out         *batch.Writer
	pattern     []int32
	stack       []node
	waiting     int // spans on the stack
	found       []extension
	projections []*projection // by depth
	sightings   []sighting
	bounded     *atomic.Bool
}

// A node is a pattern that waits to be extended.
type node struct {
	extension
	prefix, length int     // of its parent in search.pattern, and of itself in items
	candidates     []int32 // for the next element
}

func (s *search) run(task int, out *batch.Writer) {
	item := s.frequent[task]
	root := node{extension{item: item, count: s.counts[item], ends: s.endsOf(item)}, 0, 1, s.frequent}
	s.out, s.stack, s.waiting = out, append(s.stack[:0], root), len(root.ends)
	out.Add([]int32{item}, int(root.count))
	for last := 0; last >= 0 && !out.Stopped(); last = len(s.stack) - 1 {
		n := s.stack[last]
		s.stack, s.waiting = slices.Delete(s.stack, last, last+1), s.waiting-len(n.ends)
		s.pattern = extend(s.pattern[:n.prefix], n.item, n.joined)
		if n.length != s.MaxLength {
			s.visit(n)
		}
	}
}

// visit writes all of a pattern's extensions before it goes deeper, so that a limit cuts a wide search short.
func (s *search) visit(n node) {
	s.spans = s.windows(s.spans, n.ends)
	if s.simple && !slices.ContainsFunc(s.spans, span.long) {
		s.project(s.spans, n.length)
		return
	}
	s.found = s.steps(s.found[:0], s.spans, n.candidates)
	if !s.Gaps.limited() {
		n.candidates = make([]int32, len(s.found))
		for i, e := range s.found {
			n.candidates[i] = e.item
		}
	}
	s.found = s.joins(s.found, n.ends, lastElement(s.pattern), n.item)
	if len(s.found) > 0 && (n.length >= maxLength || s.waiting > maxSpans) {
		s.bounded.Store(true)
		return
	}
	for _, e := range s.found {
		s.out.Add(extend(s.pattern, e.item, e.joined), int(e.count))
	}
	for _, e := range slices.Backward(s.found) {
		s.stack, s.waiting = append(s.stack, node{e, len(s.pattern), n.length + 1, n.candidates}), s.waiting+len(e.ends)
	}
}
