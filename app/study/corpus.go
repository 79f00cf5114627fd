package study

import (
	"slices"
	"strconv"

	"logatlas/app/text"
	"logatlas/bulk"
	"logatlas/data/table"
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
	most := len(s.Users)
	if r.By == BySession {
		most = len(s.Sessions)
	}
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

// label gives a corpus its titles, and the further items that its recipe asks for: the two ends, and the categories
// that the catalogue has for each item.
func (s *Study) label(c *Corpus, catalogued []string) {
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

// ItemsOf lists all that one user has: by number in the logs, or by id in a file of records.
func (s *Selection) ItemsOf(c *Corpus, user string) (items []int32, found bool) {
	number, _ := strconv.Atoi(user)
	for i, who := range c.owners {
		if c.File == "" && s.Users[who.user].Number == number || c.users != nil && c.users[who.user] == user {
			items, found = append(items, c.Lists[i]...), true
		}
	}
	return items, found
}
