package accesslog

import (
	"bytes"
	"math"
	"regexp"
	"slices"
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

// The first four take over 90% of the values: of 50 or more for dashes and failures, which happen, and of 5 for the others.
const (
	NoDoubt            Doubt = iota
	AgentsAreDashes          // or empty
	AgentsAreOdd             // numbers, addresses or URLs
	ReferrersAreNoURLs       // of those that are not dashes
	RequestsFail             // as when the size stands in the place of the status
	AgentsAreUnread          // over a tenth of the lines show one, but the layout has none
	StatusesAreUnread        // the same for most lines of a table or JSON
)

// String gives a stable key, and "" for NoDoubt.
func (d Doubt) String() string {
	return [...]string{"", "dashes", "odd-agents", "odd-referrers", "failures", "unread-agents", "unread-statuses"}[d]
}

// A tally counts what tells the layout of a file, and whether to doubt it.
type tally struct {
	kinds                     [kindCount]int
	agents, dashes, oddAgents int
	referrers, oddReferrers   int
	requests, failures        int

	inspected, unreadAgents, unreadStatuses int
}

func (t *tally) count(r *Request) {
	t.kinds[r.kind]++
	if t.requests++; r.Status < 200 || r.Status >= 400 {
		t.failures++
	}
	if t.requests <= inspectedPerBlock {
		t.inspect(r)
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

const inspectedPerBlock = 32

var statusCell = regexp.MustCompile(`(?:":|[` + separators + `]) ?"?(?:200|206|301|302|304|404)"? ?(?:[}` + separators + `]|$)`)

// inspect looks for what cleaning needs in the parts of a line that were not read.
func (t *tally) inspect(r *Request) {
	t.inspected++
	if !r.HasAgent && r.kind != kindCustom && bytes.Contains(r.line, []byte("Mozilla/")) {
		t.unreadAgents++
	}
	if (r.kind == kindCSV || r.kind == kindJSON) && r.fields[fieldStatus].end == 0 && statusCell.Match(r.line) {
		t.unreadStatuses++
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
	t.inspected += other.inspected
	t.unreadAgents += other.unreadAgents
	t.unreadStatuses += other.unreadStatuses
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
	case 10*t.unreadAgents > t.inspected:
		return AgentsAreUnread
	case 2*t.unreadStatuses > t.inspected:
		return StatusesAreUnread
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
