package clean

import (
	"net/http"
	"slices"

	"logatlas/data/accesslog"
)

// batchSize is how many requests go through each stage together. Tables outgrow the processor's caches, and
// it can wait for many look-ups at once only if they follow each other closely.
const batchSize = 64

// A pending request has its fate still open.
type pending struct {
	accesslog.Request
	line    accesslog.Line // within the block
	agent   agentEntry
	site    site
	target  []byte
	viewing bool // GET or POST
}

// scan judges a block.
func (w *worker) scan(s *accesslog.Scanner) {
	p := &w.scratch
	p.fates, p.reasons, p.hashes, p.hits = p.fates[:0], p.reasons[:0], p.hashes[:0], p.hits[:0]
	var relays relayTally
	for n := batchSize; n == batchSize; {
		n = w.fillBatch(s)
		kept := w.judgeURLs(w.judgeAgents(w.batch[:n]))
		if w.keep(kept); relays.hits == 0 {
			relays = w.rules.countRelays(kept)
		}
	}
	if s.Block.Requests == 0 {
		p.hashes = p.hashes[:0]
	}
	w.parts = append(w.parts, &part{
		Block: s.Block, worker: w.id, relays: relays,
		fates: slices.Clone(p.fates), reasons: slices.Clone(p.reasons), hashes: w.hashes.Clone(p.hashes), hits: w.hits.Clone(p.hits),
	})
	w.urls.limit(w.pages.len() + spareTexts)
	w.rawClients.limit(w.clients.len() + spareTexts)
	w.rawReferrers.limit(w.referrers.len() + spareTexts)
}

// fillBatch gives lines that are no requests their fates, until the batch is full of requests or the block ends.
func (w *worker) fillBatch(s *accesslog.Scanner) (n int) {
	p := &w.scratch
	for n < batchSize && s.Next(&w.batch[n].Request) {
		fate := Comment
		if s.Reason != accesslog.Accepted {
			fate, p.reasons = Rejected, append(p.reasons, s.Reason)
		} else if r := &w.batch[n]; !s.Comment {
			r.line, w.keys[n] = accesslog.Line(len(p.fates)), agentHash(&r.Request)
			n++
		}
		p.fates, p.hashes = append(p.fates, fate), append(p.hashes, s.Hash())
	}
	return n
}

// judgeAgents gives the fates that need no URL, and returns the other requests.
func (w *worker) judgeAgents(batch []pending) []*pending {
	w.agents.warm(w.keys[:len(batch)])
	open := w.open[:0]
	for i := range batch {
		r := &batch[i]
		fate := w.judgeAgent(r, w.keys[i])
		if w.scratch.fates[r.line] = fate; fate == Pageview {
			w.keys[len(open)], open = w.urlHash(r), append(open, r)
		}
	}
	return open
}

func (w *worker) judgeAgent(r *pending, hash uint64) Fate {
	w.offsets.add(r.Offset)
	if r.agent = w.agent(&r.Request, hash); r.agent.agent == nil {
		return Robot
	}
	method, target := r.Target()
	if len(target) == 0 {
		return Failed
	}
	r.target, r.viewing = target, string(method) == http.MethodGet || string(method) == http.MethodPost
	return Pageview
}

// judgeURLs gives the other fates, and starts a hit for each request that it returns.
func (w *worker) judgeURLs(batch []*pending) []*pending {
	p, kept := &w.scratch, batch[:0]
	w.urls.warm(w.keys[:len(batch)])
	for i, r := range batch {
		url := w.url(r, w.keys[i])
		if url.kind == urlRobots {
			w.askedForRobots = append(w.askedForRobots, w.client(r, w.clientHash(r)))
		}
		fate := w.fate(r, url.kind)
		if p.fates[r.line] = fate; fate == Pageview {
			p.hits = append(p.hits, Hit{Time: r.Time, Line: r.line, Page: w.page(r, url), Size: r.Size, Status: r.Status})
			kept = append(kept, r)
		}
	}
	return kept
}

func (w *worker) fate(r *pending, url urlKind) Fate {
	redirect := isRedirect(r.Status)
	switch {
	case isFailure(r.Status) || url == urlNoPath && r.viewing:
		return Failed
	case r.agent.dropScript:
		return Script
	case url == urlAsset:
		return Asset
	case !r.viewing || url != urlPage && url != urlDownload || redirect && url != urlDownload && !w.rules.Redirects:
		return Other
	}
	return Pageview
}

func isFailure(status uint16) bool { return status < 200 || status >= 400 }

func isRedirect(status uint16) bool { return status >= 300 && status != http.StatusNotModified }

// keep completes the last hits with their clients and referrers.
func (w *worker) keep(kept []*pending) {
	var clients, referrers [batchSize]uint64
	for i, r := range kept {
		clients[i], referrers[i] = w.clientHash(r), hashOf(r.Referrer())^r.site.hash
	}
	w.rawClients.warm(clients[:len(kept)])
	w.rawReferrers.warm(referrers[:len(kept)])
	hits := w.scratch.hits[len(w.scratch.hits)-len(kept):]
	for i, r := range kept {
		hits[i].Client, hits[i].Referrer = w.client(r, clients[i]), w.referrer(r, referrers[i])
	}
}
