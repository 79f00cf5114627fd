package analysis

import (
	"context"

	"github.com/paulmach/orb"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// users lists everyone with a pageview.
type users struct{}

func (users) Options() []Option { return nil }

func (users) Run(_ context.Context, s *study.Selection) (*Result, error) {
	user := func(i int) *study.User { return &s.Users[i] }
	columns := []table.Column{
		intColumn("user", func(i int) int { return user(i).Number }),
		column("address", table.Text, func(i int) any { return s.Address(user(i).Client) }),
	}
	if s.FullAddresses {
		columns = append(columns, column("login", table.Text, func(i int) any { return known(user(i).Client.Login) }))
	}
	columns = append(columns,
		codeColumn("country", func(i int) (code, words string) {
			return user(i).Place.Country, study.RegionName(user(i).Place.Country)
		}),
		column("region", table.Text, func(i int) any { return known(user(i).Place.Region) }),
		column("province", table.Text, func(i int) any { return known(study.RegionName(user(i).Place.Region)) }),
		column("city", table.Text, func(i int) any { return known(study.CityName(user(i).Place)) }),
	)
	for _, measure := range []study.Measure{study.Sessions, study.Pageviews, study.Downloads, study.Items} {
		columns = append(columns, measureColumn(s, measure, len(s.Users), func(i int) []int { return []int{i} }))
	}
	columns = append(columns,
		column("isp", table.Text, func(i int) any { return known(study.ISPName(user(i).ISP)) }),
		column("browser", table.Text, func(i int) any { return known(user(i).Client.Agent.Browser) }),
		column("system", table.Text, func(i int) any { return known(user(i).Client.Agent.System) }),
		column("first", table.Time, func(i int) any { return s.Time(s.ViewsOf(i)[0].Time) }),
		column("last", table.Time, func(i int) any { views := s.ViewsOf(i); return s.Time(views[len(views)-1].Time) }),
	)
	return &Result{
		Notes:    s.Joins,
		Title:    text.T("users.title"),
		Finding:  usersFinding(s),
		Caption:  text.Sentences(methodCaption(s), privacyCaption(s)),
		Credits:  placeCredits(s),
		Empty:    emptyOf(s),
		Table:    &table.Table{Columns: append(columns, registryColumns(s)...), Rows: len(s.Users), Concurrent: true},
		Geometry: func(i int) orb.Geometry { return pointOf(user(i).Place) },
		RowKey:   func(i int) string { return study.IsUser.Equals(user(i).Number).Key() },
	}, nil
}

func usersFinding(s *study.Selection) string {
	if len(s.Users) == 0 {
		return ""
	}
	returning := 0
	for u := range s.Users {
		if len(s.SessionsOf(u)) > 1 {
			returning++
		}
	}
	return text.T("users.finding", amount(study.Users, len(s.Users)), text.Share(returning, len(s.Users)), text.Share(s.Located(), len(s.Users)))
}

func emptyOf(s *study.Selection) string {
	if len(s.Views) == 0 {
		return NothingSelected(s)
	}
	return ""
}

func methodCaption(s *study.Selection) string {
	return text.Sentences(text.T("method.users."+string(s.UserMethod)), text.T("method.sessions."+string(s.SessionMethod)))
}

func privacyCaption(s *study.Selection) string {
	if s.FullAddresses {
		return ""
	}
	return text.T("method.masked")
}
