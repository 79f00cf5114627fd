package study

import (
	"slices"
	"strconv"

	"logatlas/data/basket"
	"logatlas/mining/clean"
	"logatlas/mining/sequence"
)

// ReadBaskets makes a corpus of a file of baskets.
func (s *Study) ReadBaskets(path string, r Recipe) (*Corpus, error) {
	file, err := basket.ReadBaskets(path, s.Settings.Cleaning.Encoding)
	if err != nil {
		return nil, err
	}
	c := &Corpus{Recipe: r, File: path, Names: file.Names, Lists: file.Baskets, Skipped: file.Skipped}
	if r.Active {
		c.Lists = slices.DeleteFunc(c.Lists, func(items []int32) bool { return distinct(items) < ActiveItems })
	}
	s.name(c, c.Names)
	return c, nil
}

func distinct(items []int32) int {
	return len(slices.Compact(slices.Sorted(slices.Values(items))))
}

// ReadSequences makes a corpus of a file of sequences.
func (s *Study) ReadSequences(path string, r Recipe) (*Corpus, error) {
	file, err := basket.ReadSequences(path, s.Settings.Cleaning.Encoding)
	if err != nil {
		return nil, err
	}
	c := &Corpus{Recipe: r, File: path, Names: file.Names, Lists: file.Sequences, Times: file.Times, Classes: file.Classes, ClassNames: file.ClassNames, Skipped: file.Skipped}
	s.name(c, c.Names)
	if r.Ends {
		c.Times = nil
		for i, list := range c.Lists {
			c.Lists[i] = slices.Concat([]int32{c.Entry, sequence.Break}, list, []int32{sequence.Break, c.Exit})
		}
	}
	return c, nil
}

// ReadRecords makes a corpus of a file of users' records. Pauses part sessions as in a log, and records of one time form an element.
func (s *Study) ReadRecords(path string, r Recipe) (*Corpus, error) {
	file, err := basket.ReadRecords(path, s.Settings.Cleaning.Encoding, ParseColumns(s.Settings.RecordsColumns))
	if err != nil {
		return nil, err
	}
	c := s.recordCorpus(r, file.Names, file.ByUser)
	c.File, c.Skipped, c.users = path, file.Skipped, file.Users
	return c, nil
}

// joinedRecords makes a corpus of the selected users' records. They belong to no session of the logs, so a list stands for its user.
func (s *Selection) joinedRecords(r Recipe) *Corpus {
	byUser := make([][]basket.Record, len(s.Users))
	for u := range byUser {
		byUser[u] = s.recordsOf(u)
	}
	c := s.recordCorpus(r, slices.Clip(s.recordNames), byUser)
	c.wholeUsers = true
	return c
}

func (s *Study) recordCorpus(r Recipe, names []string, byUser [][]basket.Record) *Corpus {
	b := &builder{Corpus: &Corpus{Recipe: r, Names: names}, set: 1}
	s.name(b.Corpus, names)
	b.stamps = make([]int32, len(b.Names))
	for u, records := range byUser {
		if r.Active && distinct(itemsOf(records)) < ActiveItems {
			continue
		}
		for i, record := range records {
			if i > 0 && r.By == BySession && record.Time-records[i-1].Time > clean.SessionGap {
				b.finish(owner{user: int32(u)})
			}
			b.add(record.Item, record.Time, r.Ordered && (len(b.items) == 0 || record.Time != records[i-1].Time))
		}
		b.finish(owner{user: int32(u)})
	}
	return b.Corpus
}

func itemsOf(records []basket.Record) (items []int32) {
	for _, record := range records {
		items = append(items, record.Item)
	}
	return items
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
