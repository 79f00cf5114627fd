package study

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"weak"

	"logatlas/app/text"
	"logatlas/geo/atlas"
)

// A Match is something that a search has found.
type Match struct {
	Condition
	Name, Note string
}

const mostMatches = 50 // of each field

// Search finds the regions, cities and items whose names hold a query, in any letter case or language, and the users that it names.
// Closer names come first, and then what has most users.
func (s *Selection) Search(query string) []Match {
	query = strings.ToLower(strings.TrimSpace(query))
	var ranks [3][]Match
	for _, tallies := range s.searchable() {
		found := 0
		for _, tally := range tallies {
			names := s.namesOf(tally.Condition)
			if rank := closeness(names, query); rank == 0 || rank > 0 && found < mostMatches {
				found++
				ranks[rank] = append(ranks[rank], Match{tally.Condition, names[0], text.T("list.dot", text.T("search."+string(tally.Field)), text.T("amount.users", tally.Count))})
			}
		}
	}
	named, addressed := s.searchUsers(query)
	return slices.Concat(ranks[0], named, ranks[1], ranks[2], addressed)
}

// searchable is kept from one keystroke to the next, but does not keep its selection alive.
func (s *Selection) searchable() [][]Tally {
	tallies, _ := Remember(s.Study, "search", weak.Make(s), func() ([][]Tally, error) {
		return [][]Tally{s.Top(InRegion), s.Top(InCity), s.Top(OfItem)}, nil
	})
	return tallies
}

// closeness is 0 when a name is the query, 1 when one starts with it, 2 when one holds it, and otherwise -1.
func closeness(names []string, query string) int {
	for rank, fits := range []func(name, query string) bool{strings.EqualFold, strings.HasPrefix, strings.Contains} {
		if slices.ContainsFunc(names, func(name string) bool { return fits(strings.ToLower(name), query) }) {
			return rank
		}
	}
	return -1
}

// namesOf lists what something is called, as it is shown first.
func (s *Selection) namesOf(c Condition) []string {
	switch c.Field {
	case InRegion:
		region := atlas.Find(c.Value)
		return []string{s.Describe(c), region.Name, region.Chinese, region.Code}
	case InCity:
		_, _, city := c.city()
		return []string{s.Describe(c), city}
	}
	return []string{s.Describe(c), c.Value}
}

// searchUsers finds users by their whole number, login or address, and by the start of an address as it is shown.
// What is masked thus cannot be guessed letter by letter.
func (s *Selection) searchUsers(query string) (named, addressed []Match) {
	if query == "" {
		return nil, nil
	}
	number, _ := strconv.Atoi(strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(query, "user"), "用户"), " #"))
	address, _ := netip.ParseAddr(query)
	likeAddress := strings.ContainsAny(query, ".:")
	for u, user := range s.Users {
		match := func() Match {
			c := IsUser.Equals(user.Number)
			return Match{c, text.T("list.dot", s.Describe(c), s.Address(user.Client)), text.T("amount.pageviews", len(s.ViewsOf(u)))}
		}
		switch client := user.Client; {
		case len(named) < mostMatches && (user.Number == number || strings.EqualFold(client.Login, query) || address.IsValid() && client.Address == address):
			named = append(named, match())
		case len(addressed) < mostMatches && likeAddress && strings.HasPrefix(s.Address(client), query):
			addressed = append(addressed, match())
		}
	}
	return named, addressed
}
