package analysis

import (
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/text"
	"logatlas/mining/sequence"
)

// A step is one box of a flow diagram: an element, and the path that runs through it from the diagram's root.
type step struct {
	element []int32
	path    []int32
	count   int
	column  int
	parent  int // the step nearer the root, or -1
}

// A pathTree gathers paths into a flow diagram, sharing the steps that they start with.
type pathTree struct {
	*mine
	db     *sequence.Database
	gaps   sequence.Gaps
	steps  []step
	leaves int
	focus  bool // the first step is a chosen page
}

// The most that a flow diagram can hold and still be read.
const mostLeaves, mostColumns = 16, 5

// elementEnds lists where each element of a pattern ends.
func elementEnds(pattern []int32) (ends []int) {
	for i, item := range pattern {
		if item == sequence.Break {
			ends = append(ends, i)
		}
	}
	return append(ends, len(pattern))
}

// add puts a path in the tree if there is room, and returns whether there was.
func (t *pathTree) add(pattern []int32, count int) bool {
	ends := elementEnds(pattern)
	parent, column := -1, 0
	for ; column < len(ends); column++ {
		known := slices.IndexFunc(t.steps, func(s step) bool { return slices.Equal(s.path, pattern[:ends[column]]) })
		if known < 0 {
			break
		}
		parent = known
	}
	if column == len(ends) {
		return true
	}
	branches := t.branches(parent)
	if len(ends) > mostColumns || branches && t.leaves == mostLeaves {
		return false
	}
	if branches {
		t.leaves++
	}
	for start := 0; column < len(ends); column++ {
		if column > 0 {
			start = ends[column-1] + 1
		}
		s := step{element: pattern[start:ends[column]], path: pattern[:ends[column]], count: count, column: column, parent: parent}
		if column < len(ends)-1 {
			s.count = t.db.Count(s.path, t.gaps)
		}
		t.steps, parent = append(t.steps, s), len(t.steps)
	}
	return true
}

// branches reports whether one more step after this one would need a line of its own.
func (t *pathTree) branches(parent int) bool {
	return parent < 0 || slices.ContainsFunc(t.steps, func(s step) bool { return s.parent == parent })
}

// present gives a result the tree as its figure.
func (t *pathTree) present(r *Result, headings ...string) {
	r.Draw = func() figure.Figure { return t.flow(headings) }
	for i := range t.steps {
		if t.tone(i) == figure.Goal {
			r.Reading = text.Sentences(r.Reading, text.T("sequences.green"))
			break
		}
	}
	r.detail(stepField, len(t.steps), func(ctx context.Context, i int) (*Detail, error) {
		s := t.steps[i]
		d, err := t.patternDetail(ctx, s.path, s.count, t.gaps)
		if err == nil && len(s.element) == 1 && !t.isEnd(s.element[0]) {
			d.Links = append(d.Links, Link{text.T("detail.around"), "around", map[string]string{"page": t.Names[s.element[0]]}})
		}
		return d, err
	})
}

func (t *pathTree) flow(headings []string) figure.Figure {
	flow := &figure.Flow{Headings: headings}
	for i, s := range t.steps {
		mark := figure.Mark{Key: stepField.Equals(i).Key(), Title: t.Titles.Phrase(s.path), Detail: t.support(s.count)}
		flow.Steps = append(flow.Steps, figure.Step{Column: s.column, Label: t.Titles.Phrase(s.element), Value: t.countOf(s), Weight: float64(s.count), Tone: t.tone(i), Mark: mark})
		if s.parent < 0 {
			continue
		}
		link := figure.Link{From: s.parent, To: i, Weight: float64(s.count), Mark: mark}
		if s.column < t.steps[s.parent].column {
			link.From, link.To = link.To, link.From
		}
		flow.Links = append(flow.Links, link)
	}
	return flow
}

// countOf keeps a count apart from an item of a file, whose name may be a number too.
func (t *pathTree) countOf(s step) string {
	if t.File != "" {
		return text.T("sequences.count", s.count)
	}
	return text.Count(s.count)
}

func (t *pathTree) tone(i int) figure.Tone {
	switch item := int(t.steps[i].element[0]); {
	case t.focus && i == 0:
		return figure.Focus
	case t.isEnd(int32(item)):
		return figure.Quiet
	case item < len(t.IsDownload) && t.IsDownload[item]:
		return figure.Goal
	}
	return figure.Usual
}
