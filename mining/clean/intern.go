package clean

import (
	"hash/maphash"
	"math/bits"
	"net/http"
	"strings"

	"logatlas/data/accesslog"
)

func (w *worker) agent(r *accesslog.Request) (agentEntry, uint64) {
	if !r.HasAgent {
		return agentEntry{agent: w.noAgent}, 0
	}
	hash := maphash.Bytes(w.seed, r.Agent())
	entry, found := w.agents.at(hash)
	if !found {
		agent := w.book.lookUp(validText(r.Agent()))
		*entry = agentEntry{agent, agent != nil && agent.Script && !w.rules.Scripts}
	}
	return *entry, hash
}

func (w *worker) url(r *accesslog.Request, target []byte) *urlEntry {
	if raw := r.Site(); string(raw) != w.site.raw {
		w.site = w.siteOf(raw)
	}
	entry, found := w.urls.at(maphash.Bytes(w.seed, target) ^ w.site.hash)
	if !found {
		var page string
		page, entry.kind = w.rules.judge(accesslog.Unescape(target))
		if entry.kind <= urlDownload && r.Status < 400 { // likely to be kept, unlike the guesses of a scanner
			entry.page = w.pageID(page, entry.kind)
		}
	}
	return entry
}

func (w *worker) siteOf(raw []byte) site {
	hash := bits.RotateLeft64(maphash.Bytes(w.seed, raw), 1)
	s, found := w.sites.at(hash)
	if !found {
		*s = site{string(raw), hostName(validText(raw)), hash}
	}
	return *s
}

func (w *worker) pageID(page string, kind urlKind) uint32 {
	return w.pages.id(pageKey{w.site.name, page, kind == urlDownload}) + 1
}

func (w *worker) client(r *accesslog.Request, agent *Agent, agentHash uint64) uint32 {
	login, forwarded := r.Login(), r.Forwarded()
	if r.Status == http.StatusUnauthorized || string(login) == `""` {
		login = nil
	}
	hash := maphash.Bytes(w.seed, r.Peer()) ^ bits.RotateLeft64(agentHash, 1)
	if len(login)+len(forwarded) > 0 {
		hash ^= bits.RotateLeft64(maphash.Bytes(w.seed, login), 2) + bits.RotateLeft64(maphash.Bytes(w.seed, forwarded), 3)
	}
	id, found := w.rawClients.at(hash)
	if !found {
		address, host := w.rules.clientAddress(validText(r.Peer()), string(forwarded))
		*id = w.clients.id(Client{address, host, validText(login), agent})
	}
	return *id
}

func (w *worker) referrer(r *accesslog.Request) uint32 {
	raw := r.Referrer()
	if len(raw) == 0 {
		return 0
	}
	id, found := w.rawReferrers.at(maphash.Bytes(w.seed, raw) ^ w.site.hash)
	if !found {
		*id = w.referrers.id(w.rules.referrer(w.site.name, accesslog.Unescape(raw)))
	}
	return *id
}

func validText(field []byte) string { return strings.ToValidUTF8(accesslog.Unescape(field), "\uFFFD") }
