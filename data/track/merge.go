package track

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"logatlas/data/source"
	"logatlas/data/table"
)

// merge joins the files' tracks in the order of the files, however they were shared among workers.
func merge(path string, parts []*part, problems []source.Problem) (*Set, error) {
	s := &Set{Problems: problems}
	s.Located = slices.ContainsFunc(parts, func(p *part) bool { return p.fixes != nil && p.places == nil })
	var usable []*part
	for _, p := range parts {
		if s.Located && p.places != nil {
			p.err, p.fixes = ErrNotLocated, nil
		}
		s.report(p)
		if p.fixes != nil {
			usable = append(usable, p)
		}
	}
	if usable == nil {
		return nil, s.whyEmpty(path)
	}
	nameOwners(usable)
	s.setZone(usable)
	s.setPlaces(usable)
	s.setFixes(usable)
	return s, nil
}

func (s *Set) report(p *part) {
	s.Untimed, s.Blank, s.Swapped = s.Untimed+p.untimed, s.Blank+p.blank, s.Swapped || p.swapped
	if problem, ok := errors.AsType[source.Problem](p.err); ok {
		s.Problems = append(s.Problems, problem)
	} else if p.err != nil {
		s.Problems = append(s.Problems, source.Problem{File: p.file, Err: p.err})
	}
}

func (s *Set) whyEmpty(path string) error {
	switch {
	case s.Untimed > 0:
		return source.Problem{File: path, Err: ErrUntimed}
	case s.Blank > 0:
		return source.Problem{File: path, Err: ErrBlank}
	case len(s.Problems) > 0:
		return s.Problems[0]
	}
	return source.Problem{File: path, Err: ErrNoTracks}
}

// setZone goes by the majority of the fixes.
func (s *Set) setZone(parts []*part) {
	offsets, votes := map[int]int{}, 0
	for _, p := range parts {
		count := 0
		for _, fixes := range p.fixes {
			count += len(fixes)
		}
		if !p.zoned {
			votes -= count
			continue
		}
		votes += count
		offsets[0] += count
		for offset, n := range p.offsets {
			offsets[offset] += n
			offsets[0] -= n
		}
	}
	s.Zoned = votes > 0
	if s.Zoned {
		s.Offset = slices.MaxFunc(slices.Sorted(maps.Keys(offsets)), func(a, b int) int { return offsets[a] - offsets[b] })
	}
}

func (s *Set) setPlaces(parts []*part) {
	if s.Located {
		return
	}
	var ids [][]int32
	s.Places, ids = unite(parts, func(p *part) []string { return p.places })
	for i, p := range parts {
		for _, fixes := range p.fixes {
			for j := range fixes {
				fixes[j].Place = ids[i][fixes[j].Place]
			}
		}
	}
}

func (s *Set) setFixes(parts []*part) {
	var ids [][]int32
	s.Users, ids = unite(parts, func(p *part) []string { return p.users })
	pieces := make([][][]Fix, len(s.Users))
	for i, p := range parts {
		for user, fixes := range p.fixes {
			pieces[ids[i][user]] = append(pieces[ids[i][user]], fixes)
		}
	}
	byTime := func(a, b Fix) int { return cmp.Compare(a.Time, b.Time) }
	for _, own := range pieces {
		fixes := own[0]
		if len(own) > 1 {
			fixes = slices.Concat(own...)
		}
		if !slices.IsSortedFunc(fixes, byTime) {
			slices.SortStableFunc(fixes, byTime)
		}
		s.Fixes = append(s.Fixes, fixes)
	}
}

// unite returns the parts' names in order, and for each part the places of its names among them.
func unite(parts []*part, namesOf func(*part) []string) (names []string, ids [][]int32) {
	var all table.Dictionary
	ids = make([][]int32, len(parts))
	for i, p := range parts {
		for _, name := range namesOf(p) {
			ids[i] = append(ids[i], all.ID(name))
		}
	}
	names, places := all.Sorted()
	for _, own := range ids {
		for i, id := range own {
			own[i] = places[id]
		}
	}
	return names, ids
}
