package study

import (
	"fmt"
	"maps"
	"slices"

	"github.com/zeebo/xxh3"
)

// Numbered reports whether a condition picks users or pages by numbers, which other lines or settings may give to others.
func (c Condition) Numbered() bool {
	return c.Field == IsUser || c.Field == AmongUsers || c.Field == AmongPages
}

// Fingerprint stays the same for as long as the numbers in some conditions stand for the same users and pages.
// A user is known by their first pageview, so it tells nothing of an address.
func (s *Selection) Fingerprint(conditions []Condition) string {
	hash, all := xxh3.New(), s.All(s.Display)
	for _, c := range conditions {
		_, members := c.Members()
		if c.Field == IsUser {
			members[c.Number()] = true
		}
		for _, n := range slices.Sorted(maps.Keys(members)) {
			switch {
			case c.Field == AmongPages && n >= 0 && n < len(s.Log.Pages):
				_, _ = fmt.Fprintln(hash, n, s.PageName(s.Log.Pages[n]))
			case c.Field != AmongPages && n >= 1 && n <= len(all.Users):
				first := all.ViewsOf(n - 1)[0]
				_, _ = fmt.Fprintln(hash, n, first.Time, s.PageName(s.Log.Pages[first.Page]))
			}
		}
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}
