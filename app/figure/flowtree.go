package figure

import (
	"cmp"
	"slices"
)

// forest is the steps of a flow as trees, each hanging from its focus or else its heaviest step.
type forest struct {
	Flow
	links      []Link  // those that can be drawn
	neighbours [][]int // by step, heaviest first
	labels     []string
	parent     []int // -1 for a root
	order      []int // depth first, which leaves no crossing in a tree
}

func newForest(f Flow) forest {
	t := forest{Flow: f, neighbours: make([][]int, len(f.Steps)), parent: make([]int, len(f.Steps))}
	for _, l := range f.Links {
		if min(l.From, l.To) >= 0 && max(l.From, l.To) < len(f.Steps) && f.Steps[l.To].Column == f.Steps[l.From].Column+1 {
			t.links = append(t.links, l)
			t.neighbours[l.From], t.neighbours[l.To] = append(t.neighbours[l.From], l.To), append(t.neighbours[l.To], l.From)
		}
	}
	roots, seen := make([]int, len(f.Steps)), make([]bool, len(f.Steps))
	for i := range roots {
		roots[i], t.labels = i, append(t.labels, f.Steps[i].Label)
	}
	slices.SortStableFunc(roots, f.heaviestFirst)
	for _, root := range roots {
		t.visit(root, -1, seen)
	}
	return t
}

func (f Flow) heaviestFirst(a, b int) int {
	x, y := f.Steps[a], f.Steps[b]
	return cmp.Or(firstIf(x.Tone == Focus, y.Tone == Focus), cmp.Compare(amount(y.Weight), amount(x.Weight)), cmp.Compare(x.Column, y.Column))
}

// firstIf orders what meets a condition before what does not.
func firstIf(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func (t *forest) visit(step, parent int, seen []bool) {
	if seen[step] {
		return
	}
	seen[step], t.parent[step], t.order = true, parent, append(t.order, step)
	slices.SortStableFunc(t.neighbours[step], func(a, b int) int {
		return cmp.Or(firstIf(t.Steps[a].Tone != Quiet, t.Steps[b].Tone != Quiet), t.heaviestFirst(a, b))
	})
	for _, next := range t.neighbours[step] {
		t.visit(next, step, seen)
	}
}

// kept chooses at most so many steps for each column, heaviest first, and never one without the way to it.
func (t forest) kept(rows int) []bool {
	kept, used := make([]bool, len(t.Steps)), map[int]int{}
	for _, step := range slices.SortedStableFunc(slices.Values(t.order), t.heaviestFirst) {
		var way []int
		for i := step; i >= 0 && !kept[i]; i = t.parent[i] {
			way = append(way, i)
		}
		for _, i := range slices.Backward(way) {
			if used[t.Steps[i].Column] >= rows {
				break
			}
			kept[i] = true
			used[t.Steps[i].Column]++
		}
	}
	return kept
}
