package sequence

import (
	"context"
	"slices"
)

// uncounted is the count of a candidate that was not counted.
const uncounted = 0

// A leveller finds patterns one length at a time, by joining and pruning candidates.
// It counts together the candidates that share all but their last item.
type leveller struct {
	*grower
	weights []int // by item, if items stand for itemsets and so never share an element
	room    int   // for more patterns
	size    int   // of the patterns found
	levels  []*Batch
	report  Report

	path    []int32  // the last pattern followed
	trail   [][]span // the ends of its prefixes
	scratch []int32
}

// gsp is the algorithm of Srikant and Agrawal (1996).
func gsp(ctx context.Context, v *view, room int) (*Batch, Report, error) {
	l := newLeveller(v, room, nil)
	for l.open(ctx) {
		l.push(l.next(ctx, true))
	}
	all := new(Batch)
	for _, level := range l.levels {
		all.Append(level)
	}
	return all, l.report, ctx.Err()
}

// newLeveller starts with the level of single items.
func newLeveller(v *view, room int, weights []int) *leveller {
	l := &leveller{grower: newGrower(v), room: room, weights: weights}
	first, level := new(Batch), Level{Size: 1, Frequent: len(v.frequent)}
	for _, item := range v.frequent {
		first.Add([]int32{item}, int(v.counts[item]))
	}
	for _, count := range v.counts {
		level.Candidates += min(int(count), 1)
	}
	l.push(first, level)
	return l
}

func (l *leveller) top() *Batch { return l.levels[len(l.levels)-1] }

func (l *leveller) push(patterns *Batch, level Level) {
	l.levels = append(l.levels, patterns)
	if level.Candidates > 0 {
		l.report.Levels = append(l.report.Levels, level)
	}
	l.room, l.size = l.room-level.Frequent, l.size+patterns.Size()
	l.report.Partial = l.report.Partial || l.room < 0 || l.size > maxSize
}

// open reports whether there may be another level.
func (l *leveller) open(ctx context.Context) bool {
	return ctx.Err() == nil && !l.report.Partial && l.top().Len() > 0 && len(l.levels) != l.MaxLength
}

// next gives the candidates of the next level: the frequent ones if they are to be counted, and otherwise all.
func (l *leveller) next(ctx context.Context, count bool) (*Batch, Level) {
	j, found, level := newJoiner(l), new(Batch), Level{Size: len(l.levels) + 1}
	for i := 0; i < l.top().Len() && ctx.Err() == nil; i++ {
		if found.Len() > l.room || l.size+found.Size() > maxSize || j.joins > maxJoins {
			l.report.Partial = true
			break
		}
		pattern := l.top().Items(i)
		n, candidates := j.candidates(pattern)
		level.Candidates += n
		if n > 0 && count {
			l.count(found, pattern, candidates)
			level.Frequent = found.Len()
			continue
		}
		for _, c := range candidates {
			found.Add(l.extended(pattern, c), uncounted)
		}
	}
	return found, level
}

func (l *leveller) extended(pattern []int32, e ending) []int32 {
	l.scratch = extend(append(l.scratch[:0], pattern...), e.item, e.joined)
	return l.scratch
}

// count adds the frequent ones among a pattern's candidates. Those of a single item are not listed: they are all pairs.
func (l *leveller) count(found *Batch, pattern []int32, candidates []ending) {
	ends := l.endsAlong(pattern)
	extensions := l.stepsAfter(nil, ends, l.frequent)
	if l.weights == nil {
		extensions = l.joins(extensions, ends, lastElement(pattern), pattern[len(pattern)-1])
	}
	for _, e := range extensions {
		c := ending{e.item, e.joined}
		_, listed := slices.BinarySearchFunc(candidates, c, ending.compare)
		if longer := l.extended(pattern, c); listed || len(pattern) == 1 && l.allowed(longer) {
			found.Add(longer, int(e.count))
		}
	}
}

// allowed reports whether a pattern of itemsets is within the length. Other patterns are as long as their level.
func (l *leveller) allowed(pattern []int32) bool {
	if l.weights == nil || l.MaxLength <= 0 {
		return true
	}
	n := 0
	for i := 0; i < len(pattern); i += 2 {
		n += l.weights[pattern[i]]
	}
	return n <= l.MaxLength
}

// endsAlong gives a pattern's ends, starting from what it shares with the one before.
func (l *leveller) endsAlong(pattern []int32) []span {
	shared := 0
	for shared < min(len(pattern), len(l.path)) && pattern[shared] == l.path[shared] {
		shared++
	}
	for shared > 0 && l.trail[shared-1] == nil {
		shared--
	}
	l.path, l.trail = pattern, l.trail[:shared]
	if shared == 0 {
		l.trail = append(l.trail, l.endsOf(pattern[0]))
	}
	const remembered = 16 // prefixes at either end, which bounds the memory of a long pattern's
	for i := len(l.trail); i < len(pattern); i++ {
		l.trail = append(l.trail, l.follow(l.trail[i-1], pattern[i:i+1]))
		if i >= 2*remembered {
			l.trail[i-remembered] = nil
		}
	}
	return l.trail[len(pattern)-1]
}
