package sequence

import "slices"

// An ending is the last item of a candidate.
type ending struct {
	item   int32
	joined bool
}

// compare puts endings in the order of the extensions that a grower finds.
func (e ending) compare(other ending) int {
	switch {
	case e.joined == other.joined:
		return int(e.item - other.item)
	case e.joined:
		return 1
	}
	return -1
}

// A joiner makes the candidates that follow a leveller's top level.
type joiner struct {
	*leveller
	known   map[string]int32
	endings map[string][]ending // of the level's patterns, by the rest of each
	joins   int
	part    []int32
	list    []ending
}

func newJoiner(l *leveller) *joiner {
	j := &joiner{leveller: l, known: indexOf(l.top()), endings: map[string][]ending{}}
	for i := 0; len(l.levels) > 1 && i < l.top().Len(); i++ {
		pattern := l.top().Items(i)
		last := len(pattern) - 1
		e, rest := ending{pattern[last], pattern[last-1] != Break}, pattern[:last]
		if !e.joined {
			rest = rest[:last-1]
		}
		j.endings[key(rest)] = append(j.endings[key(rest)], e)
	}
	return j
}

// candidates joins a pattern with those that, less their last item, equal it less its first, and prunes the results.
// For a single item it gives only their number.
func (j *joiner) candidates(pattern []int32) (int, []ending) {
	if len(pattern) == 1 {
		return j.pairs(pattern[0]), nil
	}
	j.part, j.list = without(j.part, pattern, 0), j.list[:0]
	for _, e := range j.endings[key(j.part)] {
		j.joins++
		if (!e.joined || !j.related(e.item, lastElement(pattern))) && j.survives(j.extended(pattern, e)) {
			j.list = append(j.list, e)
		}
	}
	return len(j.list), j.list
}

// pairs counts an item's joins with each frequent item in a new element, and with each later one in its own.
func (j *joiner) pairs(item int32) int {
	if j.weights != nil {
		return len(j.frequent)
	}
	i, _ := slices.BinarySearch(j.frequent, item)
	return 2*len(j.frequent) - i - 1
}

func (j *joiner) survives(candidate []int32) bool {
	for part := range shorter(&j.part, candidate, j.Gaps.limited()) {
		if _, ok := j.known[key(part)]; !ok {
			return false
		}
	}
	return j.allowed(candidate)
}
