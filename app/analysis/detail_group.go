package analysis

import (
	"context"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
)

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
		d.Map = smallMap(s, homeArea(all))
		if c.Field == study.OfItem {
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
		list.Rows = append(list.Rows, countRow(s.Describe(tally.Condition), tally.Count, tally.Key()))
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
	for _, u := range largest(views, busiest) {
		user := s.Users[u]
		cells := []string{s.Address(user.Client), study.CityName(user.Place), text.Count(len(s.SessionsOf(u))), text.Count(views[u])}
		list.Rows = append(list.Rows, ListRow{Cells: cells, Key: study.IsUser.Equals(user.Number).Key()})
	}
	return list
}
