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

// ParseColumns reads which header holds what, as in "user=uid, item=dataset".
func ParseColumns(list string) map[string]string {
	columns := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if role, header, ok := strings.Cut(pair, "="); ok {
			columns[strings.ToLower(strings.TrimSpace(role))] = strings.TrimSpace(header)
		}
	}
	return columns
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
		if s.registered[u] = int32(row); row < 0 {
			continue
		}
		matched[row] = true
		if column := s.Registry.Province(); column >= 0 && user.Place.Precision < locate.Province {
			name := s.Registry.Value(row, column)
			if _, tried := stated[name]; !tried {
				stated[name] = statedPlace(name)
			}
			if place := stated[name]; place != nil && cmp.Or(user.Place.Country, place.Country) == place.Country {
				user.Place, placed = place, placed+1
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

// joinRecords takes a record's user as a login or, through the registry, as another id of the same person.
func (s *Study) joinRecords(records *basket.Records) {
	byLogin, byRow := s.usersByLogin(), map[int]int{}
	for u := range s.users {
		if s.Registry != nil && s.registered[u] >= 0 {
			byRow[int(s.registered[u])] = u
		}
	}
	s.recordNames, s.records = records.Names, make([][]basket.Record, len(s.users))
	matched, rows := 0, records.Skipped
	for i, id := range records.Users {
		u, ok := byLogin[id]
		if !ok && s.Registry != nil {
			u, ok = byRow[s.Registry.Find(id)]
		}
		if rows += len(records.ByUser[i]); ok {
			s.records[u], matched = append(s.records[u], records.ByUser[i]...), matched+len(records.ByUser[i])
			slices.SortStableFunc(s.records[u], func(a, b basket.Record) int { return cmp.Compare(a.Time, b.Time) })
		}
	}
	s.noteJoin(s.Settings.Records, matched, rows, text.T("join.records", matched, rows))
}

// recordsOf lists a user's joined records under the filter's period and item. Their times stand as written, so they are read in the display zone.
func (s *Selection) recordsOf(user int) []basket.Record {
	records := s.records[s.Users[user].Number-1]
	if c, ok := s.Filter.Get(During); ok && len(records) > 0 {
		period := s.PeriodOf(c)
		_, offset := period.From.Zone()
		from, to := period.From.Unix()+int64(offset), period.To.Unix()+int64(offset)
		records = slices.DeleteFunc(slices.Clone(records), func(r basket.Record) bool { return r.Time < from || r.Time >= to })
	}
	if c, ok := s.Filter.Get(OfItem); ok && len(records) > 0 {
		records = slices.DeleteFunc(slices.Clone(records), func(r basket.Record) bool { return s.recordNames[r.Item] != c.Value })
	}
	return records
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
