package study

import (
	"slices"

	"logatlas/geo/locate"
)

// A Measure is something to count about users.
type Measure string

// The measures.
const (
	Users     Measure = "users"
	Sessions  Measure = "sessions"
	Pageviews Measure = "pageviews"
	Downloads Measure = "downloads"
	Items     Measure = "items" // distinct ones
)

// Counter returns a function that takes the measure of a group of users. It serves one goroutine.
func (s *Selection) Counter(m Measure) func(users ...int) int {
	var lastGroup []int32 // by item
	if m == Items {
		lastGroup = make([]int32, len(s.Log.Items))
	}
	var group int32
	return func(users ...int) (count int) {
		group++
		for _, u := range users {
			switch m {
			case Users:
				count++
			case Sessions:
				count += len(s.SessionsOf(u))
			case Pageviews:
				count += len(s.ViewsOf(u))
			case Downloads:
				count += s.downloads(u)
			case Items:
				s.newItems(u, lastGroup, group, func(int32) { count++ })
			}
		}
		return count
	}
}

// downloads are the user's records where there are any, since a log may not show what was taken.
func (s *Selection) downloads(user int) (count int) {
	if s.records != nil {
		return len(s.recordsOf(user))
	}
	for _, view := range s.ViewsOf(user) {
		if s.Log.Pages[view.Page].Download {
			count++
		}
	}
	return count
}

// newItems calls found with each of a user's items that does not carry the stamp yet, and stamps it.
func (s *Selection) newItems(user int, stamps []int32, stamp int32, found func(item int32)) {
	for _, view := range s.ViewsOf(user) {
		if item := s.Log.Pages[view.Page].Item; item >= 0 && stamps[item] != stamp {
			stamps[item] = stamp
			found(item)
		}
	}
}

// Located counts the users with at least a country.
func (s *Selection) Located() (count int) {
	for _, user := range s.Users {
		if user.Place.Precision != locate.None {
			count++
		}
	}
	return count
}

// SessionLengths counts the sessions by their number of pageviews.
func (s *Selection) SessionLengths() (counts []int) {
	for _, session := range s.Sessions {
		length := int(session.End - session.Start)
		if length >= len(counts) {
			counts = append(counts, make([]int, length+1-len(counts))...)
		}
		counts[length]++
	}
	return counts
}

// CounterWithin is Counter over only the pageviews of a part. It still takes this selection's users.
func (s *Selection) CounterWithin(part *Selection, m Measure) func(users ...int) int {
	if part == s {
		return s.Counter(m)
	}
	index := slices.Repeat([]int{-1}, len(s.users)+1) // by a user's number
	for u, user := range part.Users {
		index[user.Number] = u
	}
	count := part.Counter(m)
	var present []int
	return func(users ...int) int {
		present = present[:0]
		for _, u := range users {
			if i := index[s.Users[u].Number]; i >= 0 {
				present = append(present, i)
			}
		}
		return count(present...)
	}
}

// A Group is the users at one place.
type Group struct {
	Place *locate.Place
	Users []int
}

// ByPlace groups the users by their place, of whatever precision, in the order of each place's first user.
func (s *Selection) ByPlace() (groups []Group) {
	index := map[*locate.Place]int{}
	for u, user := range s.Users {
		i, seen := index[user.Place]
		if !seen {
			i = len(groups)
			index[user.Place] = i
			groups = append(groups, Group{Place: user.Place})
		}
		groups[i].Users = append(groups[i].Users, u)
	}
	return groups
}
