package study

import (
	"slices"

	"logatlas/app/text"
	"logatlas/bulk"
	"logatlas/data/table"
	"logatlas/mining/clean"
	"logatlas/mining/sequence"
)

// A Grain is whose views make one basket or sequence.
type Grain string

// The grains.
const (
	ByUser    Grain = "user"
	BySession Grain = "session"
)

// A Subject is what baskets and sequences are made of.
type Subject string

// The subjects.
const (
	OfViews     Subject = "views" // the items that were viewed or downloaded
	OfDownloads Subject = "downloads"
	OfInterests Subject = "interests" // those of at least median interest to the user
	OfPages     Subject = "pages"
)

// ActiveItems is how many distinct items make a user active.
const ActiveItems = 10

// A Recipe says how pageviews become baskets or sequences.
type Recipe struct {
	By     Grain
	Of     Subject
	Active bool `json:",omitempty"` // only active users

	Ordered       bool `json:",omitempty"` // sequences: a session's views one by one, or a user's sessions
	Taxonomy      bool `json:",omitempty"` // an item's category matches too
	UntilDownload bool `json:",omitempty"` // a sequence stops short of its first download
	Ends          bool `json:",omitempty"` // a sequence runs from Entry to Exit
}

// A Corpus is baskets or sequences, none of them empty, over items that are numbered from 0.
type Corpus struct {
	Recipe
	Names       []string
	Titles      *table.Names
	IsDownload  []bool // by item, where items are pages
	Entry, Exit int32  // the items that Ends adds

	Lists   [][]int32 // see packages itemset and sequence
	Times   [][]int64 // of each element of a sequence, where known
	Parents []int32   // under Taxonomy

	File       string   // "" when it comes from the logs
	Skipped    int      // rows of the file with a blank key or item
	Classes    []int32  // by list, from the file; or under UntilDownload, 1 for a list that stopped at a download
	ClassNames []string // from the file

	owners     []owner  // by list, from logs or records
	wholeUsers bool     // owners name no session
	users      []string // the ids of the owners in a file of records
}

type owner struct {
	user    int32
	session int32 // in Selection.Sessions; the user's first, for ByUser
}

// Input is the corpus as the sequence miner takes it.
func (c *Corpus) Input() sequence.Input {
	return sequence.Input{Sequences: c.Lists, Times: c.Times, Parents: c.Parents}
}

// Owner is the user, in the selection, whose list this is.
func (c *Corpus) Owner(list int) int {
	return int(c.owners[list].user)
}

// Corpus makes baskets or sequences of the selected pageviews.
func (s *Selection) Corpus(r Recipe) *Corpus {
	if r.Of == OfDownloads && s.records != nil && !r.UntilDownload {
		return s.joinedRecords(r)
	}
	b := s.newBuilder(r)
	most := map[Grain]int{ByUser: len(s.Users), BySession: len(s.Sessions)}[r.By]
	b.Lists, b.owners = bulk.Make[[]int32](most)[:0], bulk.Make[owner](most)[:0]
	if r.Ordered && most > 0 {
		b.Times = bulk.Make[[]int64](most)[:0]
	}
	active := s.Counter(Items)
	if r.Of == OfInterests {
		b.interested = s.interested()
	}
	for u := range s.Users {
		if r.Active && active(u) < ActiveItems {
			continue
		}
		span := s.sessionsOf[u]
		for session := span.Start; session < span.End; session++ {
			b.addSession(u, s.Views[s.Sessions[session].Start:s.Sessions[session].End])
			if r.By == BySession {
				b.finish(owner{int32(u), int32(session)})
			}
		}
		b.finish(owner{int32(u), int32(span.Start)})
	}
	return b.Corpus
}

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
		switch b.itemOf[i] = page.Item; {
		case r.Of == OfDownloads && !page.Download:
			b.itemOf[i] = -1
		case r.Of == OfPages:
			b.itemOf[i], b.Names, b.IsDownload = int32(i), append(b.Names, s.PageName(page)), append(b.IsDownload, page.Download)
			if catalogued = append(catalogued, b.Names[i]); page.Item >= 0 {
				catalogued[i] = s.Log.Items[page.Item]
			}
		}
	}
	s.name(b.Corpus, catalogued)
	b.stamps = make([]int32, len(b.Names))
	return b
}

// name gives a corpus its titles, and the further items that its recipe asks for: the two ends, and the categories
// that the catalogue has for each item.
func (s *Study) name(c *Corpus, catalogued []string) {
	titles := make([]string, len(c.Names))
	for i := 0; s.catalog != nil && i < len(titles); i++ {
		titles[i] = s.catalog[c.Names[i]].Title
	}
	if c.Ends {
		c.Entry, c.Exit = int32(len(c.Names)), int32(len(c.Names)+1)
		c.Names, titles = append(c.Names, "(entry)", "(exit)"), append(titles, text.T("step.entry"), text.T("step.exit"))
	}
	if c.Taxonomy {
		c.Parents = slices.Repeat([]int32{-1}, len(c.Names))
		idOf := map[string]int32{"": -1}
		for i, item := range catalogued {
			category := s.catalog[item].Category
			if _, known := idOf[category]; !known {
				idOf[category] = int32(len(c.Names))
				c.Names, titles, c.Parents = append(c.Names, "category:"+category), append(titles, text.T("step.category", category)), append(c.Parents, -1)
			}
			c.Parents[i] = idOf[category]
		}
	}
	c.Titles = table.NewNames(c.Names, titles)
}

func (b *builder) addSession(user int, views []clean.Hit) {
	fresh := true // the next item starts an element
	for i := range views {
		view := &views[i]
		if b.downloaded = b.downloaded || b.UntilDownload && b.pages[view.Page].Download; b.downloaded {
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
		if b.Classes = append(b.Classes, 0); downloaded {
			b.Classes[len(b.Classes)-1] = 1
		}
	}
}

// cut takes all that a slice holds, and leaves it empty with its spare room, or with a new block when that runs low.
func cut[T any](s *[]T) []T {
	const block, low = 1 << 16, 64
	taken := slices.Clip(*s)
	if *s = (*s)[len(*s):]; cap(*s) < low {
		*s = make([]T, 0, block)
	}
	return taken
}
