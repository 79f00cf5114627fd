package study

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"logatlas/app/text"
	"logatlas/data/basket"
	"logatlas/data/registry"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
)

// joinTables joins the registry and the records to the users by their logins, and notes how many rows matched.
func (s *Study) joinTables() (err error) {
	settings := s.Settings
	if settings.Registry != "" {
		if s.Registry, err = registry.Read(settings.Registry, settings.Cleaning.Encoding, settings.RegistryKey); err != nil {
			return err
		}
		s.joinRegistry()
	}
	if settings.Records == "" {
		return nil
	}
	records, err := basket.ReadRecords(settings.Records, settings.Cleaning.Encoding, ParseColumns(settings.RecordsColumns))
	if err == nil {
		s.joinRecords(records)
	}
	return err
}

// noteJoin reports a join, as a warning when nothing matched.
func (s *Study) noteJoin(path string, matched, rows int, note string) {
	if matched == 0 {
		s.Warnings = append(s.Warnings, text.T("join.none", rows, path))
		return
	}
	s.Joins = append(s.Joins, note)
}

func (s *Study) joinRegistry() {
	s.registered = make([]int32, len(s.users))
	matched, placed, stated := map[int]bool{}, 0, map[string]*locate.Place{}
	for u := range s.users {
		user, row := &s.users[u], -1
		if user.Client.Login != "" {
			row = s.Registry.Find(user.Client.Login)
		}
		s.registered[u] = int32(row)
		if row < 0 {
			continue
		}
		matched[row] = true
		if column := s.Registry.Province(); column >= 0 && user.Place.Precision < locate.Province {
			name := s.Registry.Value(row, column)
			if _, tried := stated[name]; !tried {
				stated[name] = statedPlace(name)
			}
			if place := stated[name]; place != nil && cmp.Or(user.Place.Country, place.Country) == place.Country {
				user.Place = place
				placed++
			}
		}
	}
	s.noteJoin(s.Settings.Registry, len(matched), s.Registry.Rows, text.T("join.registry", len(matched), s.Registry.Rows, placed))
}

// statedPlace is the province that someone wrote in the registry, or nil. A Chinese name may go on with 省 or the like.
func statedPlace(name string) *locate.Place {
	name = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(name), "Province"))
	region, err := FindRegion(name)
	if err != nil {
		chinese := atlas.Provinces("CN")
		i := slices.IndexFunc(chinese, func(r *atlas.Region) bool { return r.Chinese != "" && strings.HasPrefix(name, r.Chinese) })
		if i < 0 {
			return nil
		}
		region = chinese[i]
	}
	if region.Code == region.Country {
		return nil
	}
	return &locate.Place{Precision: locate.Province, Country: region.Country, Region: region.Code}
}

// Categories names the registry's columns that users can be filtered and broken down by.
func (s *Study) Categories() (names []string) {
	if s.Registry != nil {
		for _, column := range s.Registry.Categories() {
			names = append(names, s.Registry.Columns[column])
		}
	}
	return names
}

// Category returns a column's name as written, and a function that gives a user's value in it: "" for one who is not registered.
func (s *Study) Category(name string) (string, func(*User) string, error) {
	if s.Registry == nil {
		return "", nil, text.Error("error.no-registry")
	}
	for _, column := range s.Registry.Categories() {
		if strings.EqualFold(s.Registry.Columns[column], strings.TrimSpace(name)) {
			return s.Registry.Columns[column], func(u *User) string {
				if row := s.registered[u.Number-1]; row >= 0 {
					return s.Registry.Value(int(row), column)
				}
				return ""
			}, nil
		}
	}
	return "", nil, text.Error("error.category", name, text.List(s.Categories()))
}

// InCategory is the condition that a registry column has a value.
func InCategory(column, value string) Condition { return Registered.Is(column + "=" + value) }

func (s *Study) compileCategory(c Condition) (test, error) {
	column, value, _ := strings.Cut(c.Value, "=")
	column, valueOf, err := s.Category(column)
	if err != nil {
		return test{}, err
	}
	wanted := func(v string) bool { return strings.EqualFold(v, strings.TrimSpace(value)) }
	values, at := map[string]bool{}, slices.Index(s.Registry.Columns, column)
	for row := range s.Registry.Rows {
		values[s.Registry.Value(row, at)] = true
	}
	delete(values, "")
	if known := slices.Sorted(maps.Keys(values)); value != "" && !slices.ContainsFunc(known, wanted) {
		const mostNamed = 12
		return test{}, text.Error("error.category-value", value, column, text.List(known[:min(len(known), mostNamed)]))
	}
	return test{user: func(u *User) bool { return wanted(valueOf(u)) }}, nil
}
