package clean

import (
	"hash/maphash"
	"net/http"
	"net/netip"
	"slices"

	"logatlas/data/accesslog"
)

// maxCached bounds each memo of raw text, in which tokens, ports and cache busters can make every line new.
const maxCached = 1<<19 - 1<<14

// A part is what a worker made of one block.
type part struct {
	*accesslog.Block
	worker  int
	fates   []Fate
	reasons []accesslog.Reason // of the rejected lines
	hashes  []uint64           // of every line
	hits    []Hit              // with the worker's own ids, and lines counted within the block

	overlaps bool // in time with a part of another file
}

type (
	pageKey struct {
		site, path string
		download   bool
	}
	referrerKey struct{ site, host, path string } // site is that of the page that was asked for

	// A machine is an address with an exact agent: what the rules on behaviour call a robot.
	machine struct {
		address netip.Addr
		host    string
		agent   *Agent
	}
)

func (c Client) machine() machine { return machine{c.Address, c.Host, c.Agent} }

// tables give the meaning of the ids in hits.
type tables struct {
	clients   *table[Client]
	pages     *table[pageKey]
	referrers *table[referrerKey]
}

// A worker gives lines the fates that a line alone decides. It judges a text when it first meets it, and then knows it by its hash.
type worker struct {
	id      int
	rules   *urlRules
	book    *agentBook
	noAgent *Agent // of layouts that log none
	seed    maphash.Seed

	agents                   memo[agentEntry]
	urls                     memo[urlEntry]
	rawClients, rawReferrers memo[uint32]
	sites                    memo[site]
	site                     site

	tables
	askedForRobots []uint32 // clients
	offsets        map[int32]int
	parts          []*part
	scratch        part
}

type agentEntry struct {
	agent  *Agent // nil for a robot
	script bool   // and scripts are dropped
}

type urlEntry struct {
	page uint32 // plus 1; 0 until a line with this URL is kept
	kind urlKind
}

// A site is the virtual host of the last line.
type site struct {
	raw, name string
	hash      uint64
}

func newWorker(id int, rules *urlRules, book *agentBook, noAgent *Agent) *worker {
	w := &worker{id: id, rules: rules, book: book, noAgent: noAgent, seed: maphash.MakeSeed(), offsets: map[int32]int{}}
	w.tables = tables{newTable[Client](), newTable[pageKey](), newTable[referrerKey]()}
	w.referrers.id(referrerKey{}) // none is 0
	return w
}

func (w *worker) scan(s *accesslog.Scanner) {
	p := &w.scratch
	p.fates, p.reasons, p.hashes, p.hits = p.fates[:0], p.reasons[:0], p.hashes[:0], p.hits[:0]
	offset, run := int32(0), 0
	for s.Next() {
		fate := Comment
		if s.Reason != accesslog.Accepted {
			fate, p.reasons = Rejected, append(p.reasons, s.Reason)
		} else if !s.Comment {
			fate = w.judge(&s.Request)
			if s.Request.Offset != offset {
				w.offsets[offset] += run
				offset, run = s.Request.Offset, 0
			}
			run++
		}
		p.fates, p.hashes = append(p.fates, fate), append(p.hashes, s.Hash())
	}
	w.offsets[offset] += run
	if s.Block.Requests == 0 {
		p.hashes = p.hashes[:0]
	}
	w.parts = append(w.parts, &part{s.Block, w.id, slices.Clone(p.fates), slices.Clone(p.reasons), slices.Clone(p.hashes), slices.Clone(p.hits), false})
	w.urls.limit(maxCached)
	w.rawClients.limit(maxCached)
	w.rawReferrers.limit(maxCached)
}

// judge gives the first fate that fits, and notes a hit if that is Pageview.
func (w *worker) judge(r *accesslog.Request) Fate {
	agent, agentHash := w.agent(r)
	if agent.agent == nil {
		return Robot
	}
	method, target := r.Target()
	if len(target) == 0 {
		return Failed
	}
	url := w.url(r, target)
	if url.kind == urlRobots {
		w.askedForRobots = append(w.askedForRobots, w.client(r, agent.agent, agentHash))
	}
	viewing := string(method) == http.MethodGet || string(method) == http.MethodPost
	redirect := r.Status >= 300 && r.Status != http.StatusNotModified
	switch {
	case r.Status < 200 || r.Status >= 400 || url.kind == urlNoPath && viewing:
		return Failed
	case agent.script:
		return Script
	case url.kind == urlAsset:
		return Asset
	case !viewing || url.kind > urlAsset || redirect && url.kind != urlDownload && !w.rules.Redirects:
		return Other
	}
	if url.page == 0 {
		page, _ := w.rules.judge(accesslog.Unescape(target))
		url.page = w.pageID(page, url.kind)
	}
	w.scratch.hits = append(w.scratch.hits, Hit{
		Time: r.Time, Line: accesslog.Line(len(w.scratch.fates)), Size: r.Size, Status: r.Status,
		Client: w.client(r, agent.agent, agentHash), Page: url.page - 1, Referrer: w.referrer(r),
	})
	return Pageview
}
