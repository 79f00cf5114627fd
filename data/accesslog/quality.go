package accesslog

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"time"
)

// A kind is a family of layouts.
type kind uint8

const (
	kindCombined kind = iota
	kindCommon
	kindVhost
	kindW3C
	kindALB
	kindELB
	kindJSON
	kindCSV
	kindCustom
	kindCount
)

func (k kind) String() string {
	return [kindCount]string{"combined", "common", "vhost", "w3c", "alb", "elb", "json", "csv", "custom"}[k]
}

// A Doubt is a sign that a file only looks like the layout that it was read in.
type Doubt uint8

// Each doubt takes over 90% of the values: of 50 or more for dashes and failures, which happen, and of 5 for the others.
const (
	NoDoubt            Doubt = iota
	AgentsAreDashes          // or empty
	AgentsAreOdd             // numbers, addresses or URLs
	ReferrersAreNoURLs       // of those that are not dashes
	RequestsFail             // as when the size stands in the place of the status
)

// String gives a stable key, and "" for NoDoubt.
func (d Doubt) String() string {
	return [...]string{"", "dashes", "odd-agents", "odd-referrers", "failures"}[d]
}

// A tally counts what tells the layout of a file, and whether to doubt it.
type tally struct {
	kinds                     [kindCount]int
	agents, dashes, oddAgents int
	referrers, oddReferrers   int
	requests, failures        int
}

func (t *tally) count(r *Request) {
	t.kinds[r.kind]++
	if t.requests++; r.Status < 200 || r.Status >= 400 {
		t.failures++
	}
	if r.HasAgent {
		t.agents++
		if agent := r.Agent(); len(agent) == 0 {
			t.dashes++
		} else if agent[0] != 'M' && isOddAgent(agent) {
			t.oddAgents++
		}
	}
	if referrer := r.Referrer(); len(referrer) > 0 {
		t.referrers++
		if !hasAt(referrer, 0, "http") && !isURL(referrer) {
			t.oddReferrers++
		}
	}
}

func isOddAgent(agent []byte) bool {
	return isURL(agent) || isNumeric(agent) || endsInAddress(agent)
}

func isNumeric(text []byte) bool {
	return !slices.ContainsFunc(text, func(c byte) bool { return !isDigit(c) && c != '.' })
}

func isURL(text []byte) bool {
	slash := bytes.IndexByte(text, '/')
	return slash == 0 || slash > 0 && hasAt(text, slash-1, "://") && bytes.IndexByte(text[:slash], ' ') < 0
}

func (t *tally) add(other *tally) {
	for k, n := range other.kinds {
		t.kinds[k] += n
	}
	t.requests += other.requests
	t.failures += other.failures
	t.agents += other.agents
	t.dashes += other.dashes
	t.oddAgents += other.oddAgents
	t.referrers += other.referrers
	t.oddReferrers += other.oddReferrers
}

func (t *tally) doubt() Doubt {
	mostly := func(n, of, least int) bool { return of >= least && n*10 > of*9 }
	switch {
	case mostly(t.dashes, t.agents, 50):
		return AgentsAreDashes
	case mostly(t.oddAgents, t.agents-t.dashes, 5):
		return AgentsAreOdd
	case mostly(t.oddReferrers, t.referrers, 5):
		return ReferrersAreNoURLs
	case mostly(t.failures, t.requests, 50):
		return RequestsFail
	}
	return NoDoubt
}

// describe sums up the blocks of a file.
func (f *File) describe(blocks []*Block) {
	var sum tally
	f.Earliest = math.MaxUint32
	for _, b := range blocks {
		sum.add(&b.tally)
		f.Earliest, f.Latest = min(f.Earliest, b.Earliest), max(f.Latest, b.Latest)
	}
	most := slices.Max(sum.kinds[:])
	f.Layout, f.Mixed, f.Doubt = kind(slices.Index(sum.kinds[:], most)).String(), most < sum.requests, sum.doubt()
}

// Gaps gives the stretches of least or longer, between the first and the last request, that no block of any file covers.
// Each runs from the Unix time of one request to that of the next. A gap within a block is not seen.
func (x *Index) Gaps(least time.Duration) [][2]uint32 {
	blocks := slices.DeleteFunc(slices.Clone(x.blocks), func(b *Block) bool { return b.Requests == 0 })
	slices.SortFunc(blocks, func(a, b *Block) int { return cmp.Compare(a.Earliest, b.Earliest) })
	var gaps [][2]uint32
	var covered uint32
	for i, b := range blocks {
		if i > 0 && b.Earliest > covered && time.Duration(b.Earliest-covered)*time.Second >= least {
			gaps = append(gaps, [2]uint32{covered, b.Earliest})
		}
		covered = max(covered, b.Latest)
	}
	return gaps
}
