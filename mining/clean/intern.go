package clean

import (
	"math/bits"
	"net/http"
	"strings"

	"logatlas/data/accesslog"
)

type agentEntry struct {
	agent      *Agent // nil for a robot
	hash       uint64
	dropScript bool
}

type urlEntry struct {
	page uint32 // plus 1; 0 until it is needed
	kind urlKind
}

// A site is a virtual host.
type site struct {
	name string
	hash uint64
}

func agentHash(r *accesslog.Request) uint64 {
	if r.AgentIsEncoded() {
		return ^hashOf(r.Agent())
	}
	return hashOf(r.Agent())
}

func (w *worker) agent(r *accesslog.Request, hash uint64) agentEntry {
	if !r.HasAgent {
		return agentEntry{agent: w.noAgent}
	}
	entry, found := w.agents.at(hash)
	if !found {
		agent := w.book.lookUp(strings.ToValidUTF8(r.AgentText(), "\uFFFD"))
		*entry = agentEntry{agent, hash, agent != nil && agent.Script && !w.rules.Scripts}
	}
	return *entry
}

// urlHash also sets the site, since the same target on two sites is two pages.
func (w *worker) urlHash(r *pending) uint64 {
	r.site = site{}
	if raw := r.Site(); len(raw) > 0 {
		hash := bits.RotateLeft64(hashOf(raw), 1)
		known, found := w.sites.at(hash)
		if !found {
			*known = site{hostName(validText(raw)), hash}
		}
		r.site = *known
	}
	return hashOf(r.target) ^ r.site.hash
}

func (w *worker) url(r *pending, hash uint64) *urlEntry {
	entry, found := w.urls.at(hash)
	if !found {
		var page string
		page, entry.kind = w.rules.judge(accesslog.Unescape(r.target))
		if w.fate(r, entry.kind) == Pageview { // the guesses of a scanner are not worth keeping
			entry.page = w.pages.id(pageKey{r.site.name, page, entry.kind == urlDownload}) + 1
		}
	}
	return entry
}

func (w *worker) page(r *pending, url *urlEntry) uint32 {
	if url.page == 0 {
		page, _ := w.rules.judge(accesslog.Unescape(r.target))
		url.page = w.pages.id(pageKey{r.site.name, page, url.kind == urlDownload}) + 1
	}
	return url.page - 1
}

// login is empty on a 401, where anyone can claim any name.
func (r *pending) login() []byte {
	if login := r.Login(); r.Status != http.StatusUnauthorized && string(login) != `""` {
		return login
	}
	return nil
}

func (w *worker) clientHash(r *pending) uint64 {
	hash := hashOf(r.Peer()) ^ bits.RotateLeft64(r.agent.hash, 1)
	if login, forwarded := r.login(), r.Forwarded(); len(login)+len(forwarded) > 0 {
		hash ^= bits.RotateLeft64(hashOf(login), 2) + bits.RotateLeft64(hashOf(forwarded), 3)
	}
	return hash
}

func (w *worker) client(r *pending, hash uint64) uint32 {
	id, found := w.rawClients.at(hash)
	if !found {
		address, host := w.rules.clientAddress(validText(r.Peer()), string(r.Forwarded()))
		*id = w.clients.id(Client{address, host, validText(r.login()), r.agent.agent})
	}
	return *id
}

func (w *worker) referrer(r *pending, hash uint64) uint32 {
	id, found := w.rawReferrers.at(hash)
	if !found && len(r.Referrer()) > 0 {
		*id = w.referrers.id(w.rules.referrer(r.site.name, accesslog.Unescape(r.Referrer())))
	}
	return *id
}

func validText(field []byte) string { return strings.ToValidUTF8(accesslog.Unescape(field), "\uFFFD") }
