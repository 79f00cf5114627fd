package study

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
	"logatlas/mining/clean"
)

// A Field is something that users, sessions or pageviews can be picked by.
type Field string

// The fields, each with the form of its value.
const (
	During     Field = "period"     // see Period.Condition
	InRegion   Field = "region"     // the code of a country or province
	InOwnArea  Field = "own"        // the code of one of Study.Boundaries
	Registered Field = "registered" // see InCategory
	InCity     Field = "city"       // see CityOf
	OnSite     Field = "site"       // a logged host
	OfItem     Field = "item"       // an item's name
	OfKind     Field = "kind"       // one of Kinds
	WithISP    Field = "isp"        // a provider's name
	FromSource Field = "source"     // see Source
	AtHour     Field = "hour"       // see Clock.HourOfWeek
	OfLength   Field = "length"     // the pageviews of a session
	IsUser     Field = "user"       // a user's number
	IsSession  Field = "session"    // the line number of its first pageview
	HasPattern Field = "pattern"    // see Corpus.Holding
	AmongPages Field = "pages"      // see Field.Among; indexes in Log.Pages
	AmongUsers Field = "users"      // see Field.Among; users' numbers
)

// Kinds of user. Scripts are among the users only when the study was read with them.
const (
	SignedIn  = "signed-in"
	Anonymous = "anonymous"
	Scripts   = "scripts"
)

// A Condition asks that a field has a value. Its text is also the key of the marks that stand for it on figures,
// which is how any mark leads to its users and can become the filter.
type Condition struct {
	Field Field
	Value string
}

// Is makes the condition that the field has this value.
func (f Field) Is(value string) Condition { return Condition{f, value} }

// Equals makes the condition that the field has this number.
func (f Field) Equals(n int) Condition { return Condition{f, strconv.Itoa(n)} }

// Key is the condition as text.
func (c Condition) Key() string { return string(c.Field) + ":" + c.Value }

// ParseKey is the inverse of Key.
func ParseKey(key string) Condition {
	field, value, _ := strings.Cut(key, ":")
	return Condition{Field(field), value}
}

// WellFormed reports whether a condition, which someone may have typed, has a value of the form that its field takes.
func (c Condition) WellFormed() bool {
	n, notNumber := strconv.Atoi(c.Value)
	switch c.Field {
	case During:
		return c.period(time.UTC).Condition() == c
	case AtHour:
		return notNumber == nil && n >= 0 && n < 7*24
	case OfLength, IsUser, IsSession:
		return notNumber == nil
	case OfKind:
		return slices.Contains([]string{SignedIn, Anonymous, Scripts}, c.Value)
	case HasPattern:
		_, err := c.pattern()
		return err == nil
	case AmongPages, AmongUsers:
		return strings.Contains(c.Value, "\n")
	}
	return slices.Contains([]Field{InRegion, InOwnArea, Registered, InCity, OnSite, OfItem, WithISP, FromSource}, c.Field)
}

// Accepts reports whether a condition can be applied: its item, region or registry column may be gone.
func (s *Selection) Accepts(c Condition) bool {
	_, err := s.compile(c)
	return err == nil
}

// Number is the value of a condition that Equals made.
func (c Condition) Number() int {
	n, _ := strconv.Atoi(c.Value)
	return n
}

// A Filter has at most one condition a field. Its methods never change it.
type Filter []Condition

// Get returns the condition on a field, if there is one.
func (f Filter) Get(field Field) (Condition, bool) {
	if i := slices.IndexFunc(f, func(c Condition) bool { return c.Field == field }); i >= 0 {
		return f[i], true
	}
	return Condition{}, false
}

// With sets a condition in place of any other on its field.
func (f Filter) With(c Condition) Filter {
	return append(f.Without(c.Field), c)
}

// Without drops the conditions on some fields.
func (f Filter) Without(fields ...Field) Filter {
	return slices.DeleteFunc(slices.Clone(f), func(c Condition) bool { return slices.Contains(fields, c.Field) })
}

// CityOf is the condition for a place that is known to the city.
func CityOf(place *locate.Place) Condition {
	return InCity.Is(place.Country + "/" + place.Region + "/" + place.City)
}

// city is the inverse of CityOf.
func (c Condition) city() (country, province, name string) {
	country, rest, _ := strings.Cut(c.Value, "/")
	province, name, _ = strings.Cut(rest, "/")
	return country, province, name
}

// Region is the country or province that a condition keeps users within, or nil when it is not about place.
func (c Condition) Region() *atlas.Region {
	switch c.Field {
	case InRegion:
		return atlas.Find(c.Value)
	case InCity:
		country, province, _ := c.city()
		return cmp.Or(atlas.Find(province), atlas.Find(country))
	}
	return nil
}

// Source is the host that a session came from, or "" when it was entered directly or goes on from the site itself.
func (s *Study) Source(session []clean.Hit) string {
	if referrer := s.Log.Referrers[session[0].Referrer]; !referrer.Own {
		return referrer.Host
	}
	return ""
}

// A test picks users, sessions or pageviews. A nil part passes all.
type test struct {
	user    func(*User) bool
	session func([]clean.Hit) bool
	view    func(*clean.Hit) bool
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

// Kind is SignedIn, Anonymous or Scripts.
func (u *User) Kind() string {
	switch {
	case u.Client.Agent.Script:
		return Scripts
	case u.Client.Login != "":
		return SignedIn
	}
	return Anonymous
}
