package study

import (
	"slices"

	"logatlas/data/basket"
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
	s.label(c, c.Names)
	return c, nil
}

func distinct(items []int32) int {
	return len(slices.Compact(slices.Sorted(slices.Values(items))))
}

// ReadSequences makes a corpus of a file of sequences. It takes them all, whether or not the recipe asks for active users.
func (s *Study) ReadSequences(path string, r Recipe) (*Corpus, error) {
	r.Active = false
	file, err := basket.ReadSequences(path, s.Settings.Cleaning.Encoding)
	if err != nil {
		return nil, err
	}
	c := &Corpus{Recipe: r, File: path, Names: file.Names, Lists: file.Sequences, Times: file.Times, Classes: file.Classes, ClassNames: file.ClassNames, Skipped: file.Skipped}
	s.label(c, c.Names)
	if r.Ends {
		c.Times = nil
		for i, list := range c.Lists {
			c.Lists[i] = slices.Concat([]int32{c.Entry, sequence.Break}, list, []int32{sequence.Break, c.Exit})
		}
	}
	return c, nil
}
