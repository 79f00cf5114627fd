package clean

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"logatlas/parallel"
)

func (r *urlRules) referrer(site, address string) referrerKey {
	host, target := splitHost(strings.TrimSpace(address))
	if host == "" && !strings.HasPrefix(target, "/") { // some clients leave out the scheme
		host, target = splitHost("http://" + target)
	}
	file, query := splitQuery(target)
	return referrerKey{
		site: site, host: bareHost(strings.ToValidUTF8(strings.Clone(host), "\uFFFD")),
		page: pageHash(site, r.page(file, query)), everySites: slices.Contains(everySitesPaths, file),
	}
}

func pageHash(site, path string) uint64 {
	return maphash.Comparable(seed, [2]string{site, path})
}

func bareHost(host string) string { return strings.TrimPrefix(host, "www.") }

// namedPages gives the page that each referrer would name if its host were the site's own, or -1.
func (l *Log) namedPages(keys []referrerKey) []int32 {
	hashes := make([]uint64, len(l.Pages))
	parallel.Each(len(hashes), func(i int) { hashes[i] = pageHash(l.Pages[i].Site, l.Pages[i].Path) })
	index := make(map[uint64]int32, len(hashes))
	for i, hash := range hashes {
		index[hash] = int32(i) + 1
	}
	pages := make([]int32, len(keys))
	parallel.Each(len(keys), func(i int) { pages[i] = index[keys[i].page] - 1 })
	return pages
}

func (l *Log) numberReferrers(keys []referrerKey, hits []int) []uint32 {
	pages := l.namedPages(keys)
	guess := guessOwnHost(keys, hits, pages)
	referrers, ids := rank(len(keys), func(i int) (Referrer, bool) {
		k := keys[i]
		if own := cmp.Or(bareHost(k.site), guess); i > 0 && (k.host == own || k.host == "") {
			return Referrer{own, true, pages[i]}, hits[i] > 0
		}
		return Referrer{k.host, false, -1}, hits[i] > 0 || i == 0
	}, compareReferrers)
	l.Referrers, l.HasReferrers = referrers, len(referrers) > 1
	return ids
}

func compareReferrers(a, b Referrer) int {
	switch {
	case a.Host != b.Host:
		return strings.Compare(a.Host, b.Host)
	case a.Own == b.Own:
		return cmp.Compare(a.Page, b.Page)
	case a.Own:
		return 1
	}
	return -1
}

// guessOwnHost finds, for lines that log no host, the host whose referrers most often name pages of the log.
// Every site has a "/", and browsers cut a foreign referrer down to just that. So such a path counts for a tenth,
// and for nothing on a search engine or a social network.
func guessOwnHost(keys []referrerKey, hits []int, pages []int32) string {
	votes := map[string]int{}
	for i, k := range keys {
		if k.site != "" || k.host == "" || pages[i] < 0 {
			continue
		}
		if !k.everySites {
			votes[k.host] += 10 * hits[i]
		} else if !isGateway(k.host) {
			votes[k.host] += hits[i]
		}
	}
	return commonest(votes)
}

var (
	everySitesPaths = []string{"/", "/search", "/search/", "/s", "/url", "/link", "/web", "/index.html", "/index.php"}
	gateways        = strings.Fields(`google bing baidu sogou so sm yahoo yandex duckduckgo ecosia brave naver qwant startpage
		t twitter x facebook instagram linkedin reddit ycombinator youtube weibo zhihu qq wikipedia github chatgpt perplexity`)
)

// isGateway looks at the name before the ending, as in cn.bing.com and google.com.hk.
func isGateway(host string) bool {
	labels := strings.Split(host, ".")
	name := max(0, len(labels)-2)
	if name > 0 && (labels[name] == "com" || labels[name] == "co") {
		name--
	}
	return slices.Contains(gateways, labels[name]) || strings.HasPrefix(host, "com.") // an Android app
}
