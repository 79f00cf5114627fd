package analysis

import (
	"context"
	"image/color"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
)

// A Detail is what lies behind one mark or row. The keys in its lists lead on, down to log lines.
type Detail struct {
	Above       string // what it is part of
	Title       string
	Badge       string
	BadgeColour color.Color
	Sentence    string
	Stats       []figure.Stat

	Condition *study.Condition // picks its pageviews; nil when it cannot become the filter
	Country   string           // the code of a country that has a map of its own

	Links []Link

	Map        figure.Figure // a small one of where its users are, or nil
	Trend      figure.Figure // a small one of its use over time, or nil
	Lists      []List
	Later      []func(context.Context) (List, error) // more lists, which take longer
	LinesTitle string
	Lines      []study.LogLine
}

// A Link opens an analysis, by name, with some of its options set.
type Link struct {
	Label, Kind string
	Values      map[string]string
}

// A List is a small table. With no header it is a ranking, with a bar behind each row.
type List struct {
	Title  string
	Header []string
	Rows   []ListRow
}

// A ListRow leads to another Detail by its key.
type ListRow struct {
	Cells []string
	Bar   float64
	Key   string
}

const listLength = 5

// A detailer makes the detail of something that only one result knows, by its number there.
type detailer func(ctx context.Context, n int) (*Detail, error)

// These key what is numbered within one result, and so means nothing in the next.
const (
	rowField  study.Field = "row"
	stepField study.Field = "step" // of a flow diagram
)

func rowKey(row int) string { return rowField.Equals(row).Key() }

// Passing reports whether a key holds only for the result that it came from.
func Passing(key string) bool {
	return slices.Contains([]study.Field{rowField, stepField, areaField, placeField, groupField, travellerField, lassoField}, study.ParseKey(key).Field)
}

// detail registers how the count of things that a field numbers are inspected.
func (r *Result) detail(field study.Field, count int, of detailer) {
	if r.details == nil {
		r.details = map[study.Field]func(context.Context, study.Condition) (*Detail, error){}
	}
	r.details[field] = func(ctx context.Context, c study.Condition) (*Detail, error) {
		n := c.Number()
		if n < 0 || n >= count {
			return nil, text.Error("error.gone")
		}
		return of(ctx, n)
	}
}

const wholeWorld, leadField study.Field = World, "lead"

// RestingKey is the key of what to show while nothing is selected: a result's lead, the mapped area, or "" for nothing.
func RestingKey(r *Result, area string) string {
	switch {
	case r != nil && r.Lead != nil:
		return leadField.Is("").Key()
	case area == World:
		return wholeWorld.Is("").Key()
	case area != "":
		return study.InRegion.Is(area).Key()
	}
	return ""
}

// Inspect finds what lies behind a key. The result that the key came from, if not nil, may add to it.
func Inspect(ctx context.Context, s *study.Selection, from *Result, key string) (d *Detail, err error) {
	switch c := study.ParseKey(key); c.Field {
	case ofFate:
		d, err = fateDetail(ctx, s, c.Number())
	case ofRejection:
		d, err = rejectionDetail(ctx, s, c.Number())
	case leadField:
		return new(*from.Lead), nil
	case wholeWorld:
		d = groupDetail(s, c)
		d.Title = text.T("area.world")
	case rowField, stepField, areaField, placeField, groupField, travellerField, lassoField:
		if from == nil || from.details[c.Field] == nil {
			return nil, text.Error("error.gone")
		}
		d, err = from.details[c.Field](ctx, c)
	default:
		d, err = conditionDetail(ctx, s, c)
	}
	if err == nil && from != nil && from.Explain != nil {
		from.Explain(key, d)
	}
	return d, err
}

func conditionDetail(ctx context.Context, all *study.Selection, c study.Condition) (*Detail, error) {
	s, err := all.Where(ctx, c)
	if err != nil {
		return nil, err
	}
	switch {
	case len(s.Users) == 0:
		d := &Detail{Title: s.Describe(c), Sentence: text.T("detail.nobody")}
		namePlace(d, s, c)
		return d, nil
	case c.Field == study.IsUser:
		return userDetail(s, c), nil
	case c.Field == study.IsSession:
		return sessionDetail(ctx, s)
	}
	d := groupDetail(s, c)
	d.Title, d.Condition = s.Describe(c), &c
	namePlace(d, s, c)
	switch c.Field {
	case study.HasPattern, study.OfItem, study.AmongPages, study.AmongUsers:
		if d.Map = smallMap(s, homeArea(all)); c.Field == study.OfItem {
			addItemPage(d, s, c.Value)
		}
	case study.InRegion:
		if d.Country == "" {
			d.Links = []Link{{text.T("detail.own-rules"), "regional-rules", map[string]string{"in": c.Value}}}
		}
	}
	return d, nil
}

// smallMap is a choropleth of users without words.
func smallMap(s *study.Selection, area string) figure.Figure {
	t := survey(s, area)
	if t.inUnits == 0 {
		return nil
	}
	users := make([]float64, len(t.units))
	for i := range users {
		users[i] = float64(len(t.usersIn[i]))
	}
	colours := new(newPalette()).classify("", users)
	return t.choropleth(users, colours.fill, figure.Legend{}, false, func(i int) string { return amount(study.Users, len(t.usersIn[i])) })
}

// groupDetail is given the selection that a condition picked.
func groupDetail(s *study.Selection, c study.Condition) *Detail {
	d := &Detail{Stats: []figure.Stat{stat(study.Users, len(s.Users)), stat(study.Sessions, len(s.Sessions)), stat(study.Pageviews, len(s.Views))}}
	d.Lists = append(d.Lists, placeList(s, c))
	if c.Field != study.OfItem {
		d.Lists = append(d.Lists, ranking(s, text.T("detail.items"), s.Top(study.OfItem)))
	}
	d.Lists = append(d.Lists, userList(s))
	return d
}

// namePlace gives a region or a city its full name, and says where it lies.
func namePlace(d *Detail, s *study.Selection, c study.Condition) {
	switch {
	case c.Field == study.InRegion:
		region := atlas.Find(c.Value)
		d.Title, d.Above = regionTitle(region), study.RegionName(region.Country)
		if region.Code == region.Country {
			d.Above, d.Country = text.T("area.world"), region.Code
		}
		if region.Code == "CN" {
			d.Sentence = text.Sentences(d.Sentence, text.T("detail.mainland"))
		}
	case c.Field == study.InCity && len(s.Users) > 0:
		place := s.Users[0].Place
		d.Title, d.Above = cityMark(place, "").Title, placeName(&locate.Place{Region: place.Region, Country: place.Country})
	}
}

// placeList goes one level down from a condition: a province's cities, a country's provinces, or else the main regions.
func placeList(s *study.Selection, c study.Condition) List {
	switch {
	case c.Field == study.InCity:
		return List{}
	case c.Field == study.InOwnArea, c.Field == study.InRegion && atlas.Find(c.Value).Country != c.Value:
		return ranking(s, text.T("detail.cities"), s.Top(study.InCity))
	}
	byCountry := c.Field == wholeWorld || c.Field != study.InRegion && homeArea(s) == World
	var tallies []study.Tally
	for _, tally := range s.Top(study.InRegion) {
		if (atlas.Find(tally.Value).Country == tally.Value) == byCountry {
			tallies = append(tallies, tally)
		}
	}
	if byCountry {
		return ranking(s, text.T("detail.countries"), tallies)
	}
	return ranking(s, text.T("detail.provinces"), tallies)
}

func ranking(s *study.Selection, title string, tallies []study.Tally) List {
	list := List{Title: title}
	for _, tally := range tallies[:min(len(tallies), listLength)] {
		list.Rows = append(list.Rows, ListRow{Cells: []string{s.Describe(tally.Condition), text.Count(tally.Count)}, Bar: float64(tally.Count), Key: tally.Key()})
	}
	return list
}

func userList(s *study.Selection) List {
	const busiest = 8
	views := make([]int, len(s.Users))
	for u := range views {
		views[u] = len(s.ViewsOf(u))
	}
	list := List{Title: text.T("detail.users"), Header: []string{text.T("column.address"), text.T("column.city"), text.T("column.sessions"), text.T("detail.views")}}
	for _, u := range descending(views)[:min(len(views), busiest)] {
		user := s.Users[u]
		cells := []string{s.Address(user.Client), study.CityName(user.Place), text.Count(len(s.SessionsOf(u))), text.Count(views[u])}
		list.Rows = append(list.Rows, ListRow{Cells: cells, Key: study.IsUser.Equals(user.Number).Key()})
	}
	return list
}
