package study

import (
	"net/netip"
	"strings"

	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/mining/clean"
)

// Describe says in a few words what a condition picks.
func (s *Selection) Describe(c Condition) string {
	switch c.Field {
	case During:
		return s.PeriodOf(c).String()
	case InRegion:
		return RegionName(c.Value)
	case InCity:
		return s.cityName(c)
	case WithISP:
		return ISPName(c.Value)
	case OfItem:
		return s.Title(c.Value)
	case HasPattern:
		return s.describePattern(c)
	case AmongPages, AmongUsers:
		name, _, _ := strings.Cut(c.Value, "\n")
		return name
	case InOwnArea:
		if i := s.ownRegion(c.Value); i >= 0 {
			return s.Boundaries.Regions[i].Name
		}
	case Registered:
		column, value, _ := strings.Cut(c.Value, "=")
		return text.T("condition.registered", column, value)
	case OfKind:
		return text.T("kind." + c.Value)
	case FromSource:
		return text.T("condition.source", s.Host(c.Value))
	case AtHour:
		return text.T("condition.hour", text.T("weekday."+Weekdays[c.Number()/24]), c.Number()%24, c.Number()%24+1)
	case OfLength:
		return text.T("condition.length", c.Number())
	case IsUser:
		return text.T("condition.user", c.Value)
	case IsSession:
		return text.T("condition.session")
	}
	return c.Value
}

// Host is a referrer's host as it is shown. One that is an address is masked like any other.
func (s *Selection) Host(host string) string {
	if address, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
		return s.Address(&clean.Client{Address: address})
	}
	return host
}

// FindRegion takes a code in any letter case, or an English or Chinese name. A country wins over a province of its name.
func FindRegion(name string) (*atlas.Region, error) {
	if region := atlas.Find(strings.ToUpper(name)); region != nil {
		return region, nil
	}
	if countries := codesOf(atlas.Countries(), name); len(countries) > 0 {
		return atlas.Find(countries[0]), nil
	}
	codes := provincesNamed(name)
	switch len(codes) {
	case 0:
		return nil, text.Error("error.region", name)
	case 1:
		return atlas.Find(codes[0]), nil
	}
	return nil, text.Error("error.region-ambiguous", name, text.List(codes))
}

func provincesNamed(name string) (codes []string) {
	for _, country := range atlas.Countries() {
		codes = append(codes, codesOf(atlas.Provinces(country.Code), name)...)
	}
	return codes
}

func codesOf(regions []*atlas.Region, name string) (codes []string) {
	for _, r := range regions {
		if name != "" && (strings.EqualFold(r.Name, name) || r.Chinese == name) {
			codes = append(codes, r.Code)
		}
	}
	return codes
}

// Namesakes lists the provinces that share their name with a country in the filter, as US-GA does with Georgia.
func (f Filter) Namesakes() (codes []string) {
	for _, c := range f {
		if region := atlas.Find(c.Value); c.Field == InRegion && region != nil && region.Code == region.Country {
			codes = append(codes, provincesNamed(region.Name)...)
		}
	}
	return codes
}
