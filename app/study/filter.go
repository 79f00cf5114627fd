package study

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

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
	OfKind     Field = "kind"       // see User.Kind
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
