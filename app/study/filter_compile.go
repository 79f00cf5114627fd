package study

import (
	"slices"
	"strings"

	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
	"logatlas/mining/clean"
)

// A test picks users, sessions or pageviews. A nil part passes all.
type test struct {
	user    func(*User) bool
	session func([]clean.Hit) bool
	view    func(*clean.Hit) bool
}

// Accepts reports whether a condition can be applied: its item, region or registry column may be gone.
func (s *Selection) Accepts(c Condition) bool {
	_, err := s.compile(c)
	return err == nil
}

func (s *Selection) compile(c Condition) (test, error) {
	if !c.WellFormed() {
		return test{}, text.Error("error.field", c.Key())
	}
	n := c.Number()
	switch c.Field {
	case During:
		period := s.PeriodOf(c)
		from, to := period.From.Unix(), period.To.Unix()
		return test{view: func(v *clean.Hit) bool { return from <= int64(v.Time) && int64(v.Time) < to }}, nil
	case AtHour:
		clock := s.Clock()
		return test{view: func(v *clean.Hit) bool { return clock.HourOfWeek(v.Time) == n }}, nil
	case HasPattern:
		return s.compilePattern(c)
	case AmongPages:
		_, pages := c.Members()
		return test{view: func(v *clean.Hit) bool { return pages[int(v.Page)] }}, nil
	case InOwnArea:
		return s.compileOwnArea(c)
	case Registered:
		return s.compileCategory(c)
	case OnSite:
		return s.onPages(c, func(p clean.Page) bool { return strings.EqualFold(p.Site, c.Value) })
	case OfItem:
		return s.onPages(c, func(p clean.Page) bool { return p.Item >= 0 && s.Log.Items[p.Item] == c.Value })
	case FromSource:
		return test{session: func(views []clean.Hit) bool { return s.Source(views) == c.Value }}, nil
	case OfLength:
		return test{session: func(views []clean.Hit) bool { return len(views) == n }}, nil
	case IsSession:
		return test{session: func(views []clean.Hit) bool { return int(views[0].Line) == n }}, nil
	}
	return compileForUsers(c)
}

func compileForUsers(c Condition) (test, error) {
	switch c.Field {
	case InRegion:
		if atlas.Find(c.Value) == nil {
			return test{}, text.Error("error.region", c.Value)
		}
		return test{user: func(u *User) bool { return u.Place.Region == c.Value || u.Place.Country == c.Value }}, nil
	case InCity:
		return test{user: func(u *User) bool {
			return u.Place.Precision == locate.City && strings.HasSuffix(c.Value, u.Place.City) && CityOf(u.Place) == c
		}}, nil
	case WithISP:
		return test{user: func(u *User) bool { return u.ISP == c.Value }}, nil
	case OfKind:
		return test{user: func(u *User) bool { return u.Kind() == c.Value }}, nil
	case AmongUsers:
		_, users := c.Members()
		return test{user: func(u *User) bool { return users[u.Number] }}, nil
	case IsUser:
		n := c.Number()
		return test{user: func(u *User) bool { return u.Number == n }}, nil
	}
	return test{}, text.Error("error.field", string(c.Field))
}

// onPages picks the views of some pages. A name that matches no page is a slip, so it is an error.
func (s *Selection) onPages(c Condition, wanted func(clean.Page) bool) (test, error) {
	picked := make([]bool, len(s.Log.Pages))
	for i, page := range s.Log.Pages {
		picked[i] = wanted(page)
	}
	if !slices.Contains(picked, true) {
		return test{}, text.Error("error.unknown."+string(c.Field), c.Value)
	}
	return test{view: func(v *clean.Hit) bool { return picked[v.Page] }}, nil
}
