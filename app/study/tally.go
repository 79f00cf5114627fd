package study

import (
	"cmp"
	"slices"

	"logatlas/geo/locate"
)

// A Tally is one value of a field, with how often it occurs.
type Tally struct {
	Condition
	Count int
}

// Top lists the values of a field, commonest first. It counts sessions for FromSource, pageviews for OnSite, and otherwise users.
// A region counts both as a province and in its country.
func (s *Selection) Top(field Field) []Tally {
	if field == OfItem {
		return s.topItems()
	}
	counts := s.tally(field)
	tallies := make([]Tally, 0, len(counts))
	for value, count := range counts {
		if value != "" && count > 0 {
			tallies = append(tallies, Tally{field.Is(value), count})
		}
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		if a.Count != b.Count {
			return b.Count - a.Count
		}
		return cmp.Compare(a.Value, b.Value)
	})
	return tallies
}

func (s *Selection) tally(field Field) map[string]int {
	counts := map[string]int{}
	switch field {
	case OnSite:
		s.tallySites(counts)
	case Registered:
		s.tallyCategories(counts)
	case FromSource:
		for _, session := range s.Sessions {
			counts[s.Source(s.Views[session.Start:session.End])]++
		}
	case WithISP:
		for _, user := range s.Users {
			counts[user.ISP]++
		}
	case InRegion:
		for _, group := range s.ByPlace() {
			counts[group.Place.Country] += len(group.Users)
			counts[group.Place.Region] += len(group.Users)
		}
	case InCity:
		for _, group := range s.ByPlace() {
			if group.Place.Precision == locate.City {
				counts[CityOf(group.Place).Value] += len(group.Users)
			}
		}
	}
	return counts
}

// topItems needs no map and compares no names, as items are numbered in their order. There may be millions.
func (s *Selection) topItems() []Tally {
	stamps, users := make([]int32, len(s.Log.Items)), make([]int, len(s.Log.Items))
	for u := range s.Users {
		s.newItems(u, stamps, int32(u+1), func(item int32) { users[item]++ })
	}
	var ranked []uint64
	for item, count := range users {
		if count > 0 {
			ranked = append(ranked, uint64(len(s.Users)-count)<<32|uint64(item))
		}
	}
	slices.Sort(ranked)
	tallies := make([]Tally, len(ranked))
	for i, rank := range ranked {
		tallies[i] = Tally{OfItem.Is(s.Log.Items[uint32(rank)]), users[uint32(rank)]}
	}
	return tallies
}

func (s *Selection) tallySites(counts map[string]int) {
	views := make([]int, len(s.Log.Pages))
	for i := range s.Views {
		views[s.Views[i].Page]++
	}
	for page, count := range views {
		counts[s.Log.Pages[page].Site] += count
	}
}

func (s *Selection) tallyCategories(counts map[string]int) {
	for _, category := range s.Categories() {
		column, valueOf, _ := s.Category(category)
		for u := range s.Users {
			if value := valueOf(&s.Users[u]); value != "" {
				counts[InCategory(column, value).Value]++
			}
		}
	}
}
