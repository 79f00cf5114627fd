package clean

import (
	"net/netip"

	"logatlas/bulk"
	"logatlas/data/accesslog"
)

// spareTexts is how many more raw texts a memo may hold than its table has keys. Tokens, ports and cache busters can make every line new.
const spareTexts = 1 << 19

// A part is what a worker made of one block.
type part struct {
	*accesslog.Block
	worker  int
	fates   []Fate
	reasons []accesslog.Reason // of the rejected lines
	hashes  []uint64           // of every line
	hits    []Hit              // with the worker's own ids, and lines counted within the block

	relays   relayTally // of its first hits
	overlaps bool       // in time with a part of another file
}

type (
	pageKey struct {
		site, path string
		download   bool
	}
	referrerKey struct {
		site, host string // site is that of the page that was asked for
		page       uint64 // the pageHash of its path on that site
		everySites bool   // the path is one that any site may have
	}

	// A machine is an address with an exact agent: what the rules on behaviour call a robot.
	machine struct {
		address netip.Addr
		host    string
		agent   *Agent
	}
)

func (c Client) machine() machine { return machine{c.Address, c.Host, c.Agent} }

// A worker gives lines the fates that a line alone decides. It judges a text when it first meets it, and then knows it by its hash.
type worker struct {
	id      int
	rules   *urlRules
	book    *agentBook
	noAgent *Agent // of layouts that log none

	agents                   memo[agentEntry]
	urls                     memo[urlEntry]
	rawClients, rawReferrers memo[uint32]
	sites                    memo[site]

	clients   table[Client]
	pages     table[pageKey]
	referrers table[referrerKey]

	askedForRobots []uint32 // clients
	offsets        offsetTally
	parts          []*part
	hashes         bulk.Arena[uint64] // of the parts
	hits           bulk.Arena[Hit]

	scratch part
	batch   [batchSize]pending
	keys    [batchSize]uint64 // of what the next stage looks up
	open    [batchSize]*pending
}

func newWorker(id int, rules *urlRules, book *agentBook, noAgent *Agent) *worker {
	w := &worker{id: id, rules: rules, book: book, noAgent: noAgent}
	w.offsets.counts = map[int32]int{}
	w.referrers.id(referrerKey{}) // none is 0
	return w
}

// An offsetTally counts the offsets of times, which come in long runs.
type offsetTally struct {
	counts map[int32]int
	last   int32
	run    int
}

func (t *offsetTally) add(offset int32) {
	if offset != t.last {
		t.flush()
		t.last = offset
	}
	t.run++
}

func (t *offsetTally) flush() {
	t.counts[t.last] += t.run
	t.run = 0
}
