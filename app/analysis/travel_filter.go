package analysis

import (
	"context"
	"slices"
	"strings"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/routine"
)

// These key what is numbered within one terrain.
const (
	areaField      study.Field = "area"
	placeField     study.Field = "place" // a row of the model
	groupField     study.Field = "group"
	travellerField study.Field = "traveller" // an index in Journeys.Users
	lassoField     study.Field = "lasso"     // among the points of a figure
)

// LassoKey is the key of the points that a loop on a figure encloses.
func LassoKey(points []int) string { return lassoField.Among("", points).Key() }

// filter keeps the visits that the logs' filter, or the tracks' option "only", leaves. It reports whether there is any.
func (t *terrain) filter(ctx context.Context) (bool, error) {
	a := t.settings
	if t.Tracks == nil {
		if len(t.s.Filter) > 0 {
			t.visits = t.s.Journeys().Visits
		}
		return len(t.s.Filter) > 0, nil
	}
	a.offers, a.shown = append([]Offer{{everybody, text.T("travel.everyone"), len(t.Users)}}, t.userOffers()...), text.T("travel.everyone")
	if a.only == everybody {
		return false, nil
	}
	keepUser, keepVisit := func(int) bool { return true }, func(routine.Visit) bool { return true }
	switch c := study.ParseKey(strings.ToLower(a.only)); {
	case slices.Contains(t.Users, a.only):
		keepUser, a.shown = func(u int) bool { return t.Users[u] == a.only }, text.T("condition.user", a.only)
	case c.Field == areaField && c.Number() >= 1 && c.Number() <= t.AreaCount:
		keepVisit, a.shown = func(v routine.Visit) bool { return t.areaAt(v.Place) == int32(c.Number()-1) }, t.names[c.Number()-1]
	case c.Field == groupField && c.Number() >= 1:
		groups, err := t.groups(ctx)
		if err != nil {
			return false, err
		}
		keepUser, a.shown = func(u int) bool { return groups.Of[u] == int32(c.Number()-1) }, text.T("groups.name", c.Number())
	default:
		return false, text.Error("travel.error.only", a.only, t.Users[0])
	}
	t.visits = make([][]routine.Visit, len(t.Users))
	for u, visits := range t.Journeys.Visits {
		if keepUser(u) {
			t.visits[u] = slices.DeleteFunc(slices.Clone(visits), func(v routine.Visit) bool { return !keepVisit(v) })
		}
	}
	return true, nil
}

func (t *terrain) areaAt(place int32) int32 {
	if row := t.Row(place); row >= 0 {
		return t.Areas[row]
	}
	return -1
}

// userOffers lists the users who have visits, busiest first.
func (t *terrain) userOffers() (offers []Offer) {
	counts := make([]int, len(t.visits))
	for u, visits := range t.visits {
		counts[u] = len(visits)
	}
	for _, u := range descending(counts) {
		if counts[u] > 0 {
			offers = append(offers, Offer{t.Users[u], text.T("condition.user", t.Users[u]), counts[u]})
		}
	}
	return offers
}

// groups are found once for a model, among all the users.
func (t *terrain) groups(ctx context.Context) (*routine.Groups, error) {
	type key struct {
		model *routine.Model
		zone  string
	}
	return study.Remember(t.s.Study, "groups", key{t.Model, t.zone.String()}, func() (*routine.Groups, error) {
		return t.Groups(ctx, t.Journeys.Visits, t.zone, uint64(t.settings.seed))
	})
}

// onlyLink stands in for "Use as filter" where there are no logs. Numbers are those of the whole terrain, so it is not offered under a smaller one.
func (t *terrain) onlyLink(kind, only string) []Link {
	if t.settings.only == only || t.settings.alone && t.settings.only != everybody {
		return nil
	}
	return []Link{{text.T("inspector.filter"), kind, map[string]string{"only": only}}}
}
