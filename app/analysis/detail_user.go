package analysis

import (
	"context"
	"slices"
	"time"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/locate"
	"logatlas/mining/clean"
)

// userDetail is given a selection of one user.
func userDetail(s *study.Selection, c study.Condition) *Detail {
	user := &s.Users[0]
	facts := []string{s.Address(user.Client), study.ISPName(user.ISP), user.Client.Agent.Browser, user.Client.Agent.System}
	if login := user.Client.Login; login != "" && s.FullAddresses {
		facts = append(facts, text.T("detail.login", login))
	} else if user.Kind() != study.Anonymous {
		facts = append(facts, text.T("detail."+user.Kind()))
	}
	return &Detail{
		Above:     placeName(user.Place),
		Title:     s.Describe(c),
		Sentence:  joinKnown(facts, " · "),
		Stats:     []figure.Stat{stat(study.Sessions, len(s.Sessions)), stat(study.Pageviews, len(s.Views)), stat(study.Downloads, s.Counter(study.Downloads)(0))},
		Condition: &c,
		Lists:     []List{sessionList(s)},
		Later: []func(context.Context) (List, error){
			func(ctx context.Context) (List, error) { return interestList(ctx, s) },
			func(ctx context.Context) (List, error) { return recommendationList(ctx, s, user.Number) },
		},
	}
}

// placeName runs from the country down to the city, as far as it is known.
func placeName(place *locate.Place) string {
	if place.Country == "" {
		return text.T("detail.no-place")
	}
	return joinKnown(slices.Compact([]string{study.RegionName(place.Country), study.RegionName(place.Region), study.CityName(place)}), " › ")
}

// sessionList shows the latest sessions first.
func sessionList(s *study.Selection) List {
	const most = 100
	list := List{Title: text.T("column.sessions"), Header: []string{text.T("detail.start", s.Zone.String()), text.T("detail.duration"), text.T("detail.views")}}
	if len(s.Sessions) > most {
		list.Title = text.T("detail.latest-sessions", most)
	}
	for _, session := range slices.Backward(s.Sessions[max(0, len(s.Sessions)-most):]) {
		views := s.Views[session.Start:session.End]
		cells := []string{text.Time("layout.minute", s.Time(views[0].Time)), duration(views), text.Count(len(views))}
		list.Rows = append(list.Rows, ListRow{Cells: cells, Key: study.IsSession.Equals(int(views[0].Line)).Key()})
	}
	return list
}

// duration is the time from a session's first pageview to its last.
func duration(views []clean.Hit) string {
	d := time.Duration(views[len(views)-1].Time-views[0].Time) * time.Second
	switch {
	case d < time.Minute:
		return text.T("duration.seconds", int(d.Seconds()))
	case d < 2*time.Hour:
		return text.T("duration.minutes", int(d.Round(time.Minute).Minutes()))
	}
	return text.T("duration.hours", int(d.Round(time.Hour).Hours()))
}
