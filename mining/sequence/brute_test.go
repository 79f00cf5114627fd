package sequence

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// parse reads digits as items, a space as Break and * as Any.
func parse(text string) (s []int32) {
	for _, c := range text {
		s = append(s, map[rune]int32{' ': Break - ' ' + '0', '*': Any - '*' + '0'}[c]+c-'0')
	}
	return s
}

func database(texts ...string) *Database {
	var in Input
	for _, text := range texts {
		in.Sequences = append(in.Sequences, parse(text))
	}
	return NewDatabase(in)
}

func counts(b *Batch) map[string]int {
	all := map[string]int{}
	for i := range b.Len() {
		all[fmt.Sprint(b.Items(i))] += b.Count(i)
	}
	return all
}

// A problem is a small random input, solved straight from the definitions.
type problem struct {
	Input
	Options
	sets [][][]int32
}

const alphabet = 6

func split(s []int32) (elements [][]int32) {
	for len(s) > 0 {
		var element []int32
		element, s = cut(s)
		elements = append(elements, element)
	}
	return elements
}

func randomProblem(seed uint64) *problem {
	r := rand.New(rand.NewPCG(seed, 1))
	p := &problem{Options: Options{MinCount: 2 + r.IntN(2), MaxLength: []int{0, 2, 3, 4}[r.IntN(4)]}}
	p.Gaps = []Gaps{{}, {}, {}, {Elements: 1}, {Elements: 2}, {Seconds: 3}, {2, 2}}[r.IntN(7)]
	width, longest := 1+r.IntN(2)*2, 6
	if r.IntN(4) == 0 {
		p.Parents, p.MaxLength = []int32{4, 4, 5, -1, 5}, 2+r.IntN(2)
	}
	if seed%25 == 0 {
		longest, p.MaxLength = 4*shortSuffix, 2+r.IntN(2)
	}
	for range 2 + r.IntN(5) {
		var s, element []int32
		var times []int64
		for e, now := r.IntN([]int{6, longest}[r.IntN(2)]+1), int64(0); e > 0; e-- {
			if element == nil || r.IntN(4) > 0 {
				element = nil
				for range 1 + r.IntN(width) {
					element = append(element, r.Int32N(5))
				}
			}
			now += r.Int64N(5)
			s, times = append(append(s, element...), Break), append(times, now)
		}
		p.Sequences, p.Times, p.sets = append(p.Sequences, s[:max(len(s)-1, 0)]), append(p.Times, times), append(p.sets, split(s))
	}
	return p
}

func (p *problem) is(item, kind int32) bool {
	return item == kind || item >= 0 && int(item) < len(p.Parents) && p.is(p.Parents[item], kind)
}

func (p *problem) fits(wanted, element []int32) bool {
	for _, w := range wanted {
		if w == Any && len(slices.Compact(slices.Sorted(slices.Values(element)))) < len(wanted) ||
			w != Any && !slices.ContainsFunc(element, func(item int32) bool { return p.is(item, w) }) {
			return false
		}
	}
	return true
}

func (p *problem) holds(s int, pattern [][]int32, before int, g Gaps) bool {
	for e := before + 1; len(pattern) > 0 && e < len(p.sets[s]); e++ {
		if before >= 0 && (g.Elements > 0 && e-before > g.Elements || g.Seconds > 0 && p.Times[s][e]-p.Times[s][before] > g.Seconds) {
			return false
		}
		if p.fits(pattern[0], p.sets[s][e]) {
			if rest := p.holds(s, pattern[1:], e, g); rest || g == (Gaps{}) {
				return rest
			}
		}
	}
	return len(pattern) == 0
}

func (p *problem) holding(pattern []int32, g Gaps) (found []int32) {
	for s := range p.sets {
		if p.holds(s, split(pattern), -1, g) {
			found = append(found, int32(s))
		}
	}
	return found
}

func (p *problem) frequent() *Batch {
	all := new(Batch)
	var grow func(pattern []int32)
	grow = func(pattern []int32) {
		count := len(p.holding(pattern, p.Gaps))
		if count < p.MinCount {
			return
		}
		all.Add(pattern, count)
		for item := int32(0); item < alphabet && length(pattern) != p.MaxLength; item++ {
			grow(slices.Concat(pattern, []int32{Break, item}))
			if !slices.ContainsFunc(lastElement(pattern), func(x int32) bool { return x >= item || p.is(x, item) || p.is(item, x) }) {
				grow(slices.Concat(pattern, []int32{item}))
			}
		}
	}
	for item := range int32(alphabet) {
		grow([]int32{item})
	}
	return all
}

func maximal(all *Batch) *Batch {
	kept := new(Batch)
	for i := range all.Len() {
		x, covered := all.Items(i), false
		for j := 0; j < all.Len() && !covered; j++ {
			y := all.Items(j)
			covered = length(y) == length(x)+1 && (&problem{sets: [][][]int32{split(y)}}).holds(0, split(x), -1, Gaps{})
		}
		if !covered {
			kept.Add(x, all.Count(i))
		}
	}
	return kept
}
