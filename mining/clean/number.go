package clean

import (
	"cmp"
	"math"
	"slices"

	"logatlas/bulk"
	"logatlas/parallel"
)

// usage says which entries of the merged tables the hits refer to.
type usage struct {
	first     []uint64 // for each client, the Order of its first hit
	pages     []bool
	referrers []int // hits
}

const never = math.MaxUint64

// number fills the tables of the log, in orders that the hits alone decide, and points the hits at them.
func (l *Log) number(t meanings, rules *urlRules) {
	used := tally(l.Hits, t)
	var ids renumbering
	parallel.Do(func() {
		ids.clients = l.numberClients(t.clients, used.first)
		l.AllPrivate = len(l.Clients) > 0 && !slices.ContainsFunc(l.Clients, func(c Client) bool { return !rules.trusts(c.Address) })
	}, func() {
		ids.pages = l.numberPages(t.pages, used.pages)
		parallel.Do(
			func() { l.numberItems(rules) }, // sets only Item, which numberReferrers does not read
			func() { ids.referrers = l.numberReferrers(t.referrers, used.referrers) },
		)
	})
	parallel.Each(len(l.Hits), func(i int) {
		for j := range l.Hits[i] {
			ids.apply(&l.Hits[i][j])
		}
	})
}

func tally(hits [][]Hit, t meanings) usage {
	shares := parallel.Map(len(hits), func(start, end int) usage {
		u := usage{slices.Repeat([]uint64{never}, len(t.clients)), make([]bool, len(t.pages)), make([]int, len(t.referrers))}
		for _, chunk := range hits[start:end] {
			for i := range chunk {
				h := &chunk[i]
				u.first[h.Client] = min(u.first[h.Client], h.Order())
				u.pages[h.Page] = true
				u.referrers[h.Referrer]++
			}
		}
		return u
	})
	all := shares[0]
	for _, u := range shares[1:] {
		for i, first := range u.first {
			all.first[i] = min(all.first[i], first)
		}
		for i, used := range u.pages {
			all.pages[i] = all.pages[i] || used
		}
		for i, n := range u.referrers {
			all.referrers[i] += n
		}
	}
	return all
}

// A keyed is an id with a key to sort it by.
type keyed[K any] struct {
	key K
	id  uint32
}

// rank sorts the ids below n that have a key, and returns the distinct keys and the place among them of each id.
func rank[K any](n int, key func(id int) (K, bool), compare func(a, b K) int) (keys []K, places []uint32) {
	order := make([]keyed[K], 0, n)
	for id := range n {
		if k, ok := key(id); ok {
			order = append(order, keyed[K]{k, uint32(id)})
		}
	}
	order = parallel.Sorted(order, func(a, b keyed[K]) int { return compare(a.key, b.key) })
	keys, places = make([]K, 0, len(order)), make([]uint32, n)
	for i, o := range order {
		if i == 0 || compare(order[i-1].key, o.key) != 0 {
			keys = append(keys, o.key)
		}
		places[o.id] = uint32(len(keys) - 1)
	}
	return keys, places
}

func (l *Log) numberClients(clients []Client, first []uint64) []uint32 {
	order, ids := rank(len(clients), func(id int) (uint64, bool) { return first[id], first[id] != never }, cmp.Compare)
	l.Clients = make([]Client, len(order))
	for old, id := range ids {
		if first[old] != never {
			l.Clients[id] = clients[old]
		}
	}
	return ids
}

func (l *Log) numberPages(pages []pageKey, used []bool) []uint32 {
	order := indexesWhere(len(pages), func(id int) bool { return used[id] })
	parallel.SortByText(order, func(id uint32) string { return pages[id].path })
	if slices.ContainsFunc(pages, func(p pageKey) bool { return p.site != pages[0].site }) {
		byPath := order // which a site's pages keep
		order = bulk.Indexes[uint32](len(byPath))
		parallel.SortByText(order, func(i uint32) string { return pages[byPath[i]].site })
		for at, i := range order {
			order[at] = byPath[i]
		}
	}
	l.Pages = make([]Page, 0, len(order))
	ids := make([]uint32, len(pages))
	for _, old := range order {
		p, last := pages[old], len(l.Pages)-1
		if last < 0 || l.Pages[last].Path != p.path || l.Pages[last].Site != p.site {
			l.Pages, last = append(l.Pages, Page{Site: p.site, Path: p.path}), last+1
		}
		// "/a.pdf?id=1" and "/a.pdf%3Fid=1" are one page, and differ as downloads.
		ids[old], l.Pages[last].Download = uint32(last), l.Pages[last].Download || p.download
	}
	return ids
}

func indexesWhere(n int, wanted func(int) bool) []uint32 {
	indexes := make([]uint32, 0, n)
	for i := range n {
		if wanted(i) {
			indexes = append(indexes, uint32(i))
		}
	}
	return indexes
}

func (l *Log) numberItems(rules *urlRules) {
	sites := len(l.Pages) > 0 && l.Pages[0].Site != l.Pages[len(l.Pages)-1].Site
	names := make([]string, len(l.Pages))
	parallel.Each(len(names), func(i int) {
		site := ""
		if sites {
			site = l.Pages[i].Site
		}
		names[i] = rules.item(site, l.Pages[i].Path)
	})
	order := indexesWhere(len(names), func(i int) bool { return names[i] != "" })
	parallel.SortByText(order, func(i uint32) string { return names[i] })
	l.Items = make([]string, 0, len(order))
	for i := range l.Pages {
		l.Pages[i].Item = -1
	}
	for _, i := range order {
		if len(l.Items) == 0 || l.Items[len(l.Items)-1] != names[i] {
			l.Items = append(l.Items, names[i])
		}
		l.Pages[i].Item = int32(len(l.Items) - 1)
	}
}
