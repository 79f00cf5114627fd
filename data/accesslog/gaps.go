package accesslog

import (
	"cmp"
	"slices"
)

// LeastGap is in seconds: longer than a quiet night, and shorter than a missing day.
const LeastGap = 20 * 60 * 60

// A stretch is the Unix times of the first and last of some requests, with no gap between them.
type stretch struct{ from, to uint32 }

// cover takes in the time of a request, before it is counted.
func (b *Block) cover(time uint32) {
	b.Earliest, b.Latest = min(b.Earliest, time), max(b.Latest, time)
	s := &b.stretch
	if (int64(time)-int64(s.to) >= LeastGap || int64(s.from)-int64(time) >= LeastGap) && b.Requests > 0 {
		b.earlier, *s = append(b.earlier, *s), stretch{time, time}
	}
	s.from, s.to = min(s.from, time), max(s.to, time)
}

// Gaps gives the times of LeastGap or longer in which no file has a request. Each runs from one request to the next.
func (x *Index) Gaps() (gaps [][2]uint32) {
	var stretches []stretch
	for _, b := range x.blocks {
		if b.Requests > 0 {
			stretches = append(append(stretches, b.earlier...), b.stretch)
		}
	}
	slices.SortFunc(stretches, func(a, b stretch) int { return cmp.Compare(a.from, b.from) })
	var covered uint32
	for i, s := range stretches {
		if i > 0 && int64(s.from)-int64(covered) >= LeastGap {
			gaps = append(gaps, [2]uint32{covered, s.from})
		}
		covered = max(covered, s.to)
	}
	return gaps
}
