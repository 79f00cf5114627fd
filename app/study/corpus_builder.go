package study

import (
	"slices"

	"logatlas/mining/clean"
	"logatlas/mining/sequence"
)

// A builder gathers one list at a time, in arrays that all the lists share.
type builder struct {
	*Corpus
	pages  []clean.Page
	itemOf []int32 // by page, or -1

	interested func(user int, item int32) bool // nil but for OfInterests

	items      []int32
	times      []int64
	stamps     []int32 // by item: the last set that it was put in
	set        int32
	downloaded bool
}

func (s *Selection) newBuilder(r Recipe) *builder {
	b := &builder{Corpus: &Corpus{Recipe: r, Names: slices.Clip(s.Log.Items)}, pages: s.Log.Pages, itemOf: make([]int32, len(s.Log.Pages)), set: 1}
	catalogued := s.Log.Items
	if r.Of == OfPages {
		b.Names, catalogued = nil, nil
	}
	for i, page := range s.Log.Pages {
		switch {
		case r.Of == OfDownloads && !page.Download:
			b.itemOf[i] = -1
		case r.Of == OfPages:
			b.itemOf[i] = int32(i)
			b.Names, b.IsDownload = append(b.Names, s.PageName(page)), append(b.IsDownload, page.Download)
			catalogued = append(catalogued, b.Names[i])
			if page.Item >= 0 {
				catalogued[i] = s.Log.Items[page.Item]
			}
		default:
			b.itemOf[i] = page.Item
		}
	}
	s.label(b.Corpus, catalogued)
	b.stamps = make([]int32, len(b.Names))
	return b
}

func (b *builder) addSession(user int, views []clean.Hit) {
	fresh := true // the next item starts an element
	for i := range views {
		view := &views[i]
		if b.downloaded || b.UntilDownload && b.pages[view.Page].Download {
			b.downloaded = true
			return
		}
		if item := b.itemOf[view.Page]; item >= 0 && (b.interested == nil || b.interested(user, item)) {
			b.add(item, int64(view.Time), b.Ordered && fresh)
			fresh = b.By == BySession
		}
	}
}

// add puts an item in the present set, or in a new element.
func (b *builder) add(item int32, time int64, newElement bool) {
	if newElement {
		if len(b.items) == 0 && b.Ends {
			b.items, b.times = append(b.items, b.Entry), append(b.times, time)
		}
		if len(b.items) > 0 {
			b.items = append(b.items, sequence.Break)
		}
		b.times = append(b.times, time)
		b.set++
	}
	if b.stamps[item] != b.set {
		b.stamps[item] = b.set
		b.items = append(b.items, item)
	}
}

// finish closes the present list, unless it is empty.
func (b *builder) finish(who owner) {
	downloaded := b.downloaded
	b.downloaded = false
	if len(b.items) == 0 {
		return
	}
	if b.Ends {
		b.add(b.Exit, b.times[len(b.times)-1], true)
	}
	b.set++
	b.Lists, b.owners = append(b.Lists, cut(&b.items)), append(b.owners, who)
	if b.Ordered {
		b.Times = append(b.Times, cut(&b.times))
	}
	if b.UntilDownload {
		var class int32
		if downloaded {
			class = 1
		}
		b.Classes = append(b.Classes, class)
	}
}

// cut takes all that a slice holds, and leaves it empty with its spare room, or with a new block when that runs low.
func cut[T any](s *[]T) []T {
	const block, low = 1 << 16, 64
	taken := slices.Clip(*s)
	*s = (*s)[len(*s):]
	if cap(*s) < low {
		*s = make([]T, 0, block)
	}
	return taken
}
