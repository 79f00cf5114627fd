package analysis

import (
	"context"
	"math"
	"slices"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/routine"
)

// groups clusters users by where they are at each part of the day.
type groups struct {
	travel
	byUser bool
}

func newGroups() Analysis { return &groups{travel: newTravel()} }

func (a *groups) Options() []Option {
	return append(a.travel.Options(), SwitchOf("by-user", &a.byUser).advanced().ofTable())
}

// A society is the groups of a terrain's users, as far as the filter leaves them.
type society struct {
	*terrain
	found   *routine.Groups
	shown   []int   // the users with visits and a position
	members [][]int // by group
}

func (a *groups) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	t, err := a.open(ctx, s)
	if err != nil {
		return nil, err
	}
	g := &society{terrain: t}
	if g.found, err = t.groups(ctx); err != nil {
		return nil, err
	}
	g.members = make([][]int, g.found.Count)
	for u, group := range g.found.Of {
		if len(t.visits[u]) > 0 && !math.IsNaN(g.found.Layout[u][0]) {
			g.shown = append(g.shown, u)
			if group >= 0 {
				g.members[group] = append(g.members[group], u)
			}
		}
	}
	r := t.result(text.T("groups.title"))
	r.Caption = text.Sentences(text.T("groups.caption"), t.hours(), r.Caption)
	r.Table, r.RowKey = g.groupTable(), func(i int) string { return groupField.Equals(i).Key() }
	if a.byUser {
		r.Table, r.RowKey = g.userTable(), func(i int) string { return travellerField.Equals(g.shown[i]).Key() }
	}
	t.explainAreas(r, "groups")
	if g.found.Count < 2 || len(g.shown) < 2 {
		r.Table.Rows = 0
		r.Empty = text.T("groups.none", len(g.shown))
		return r, nil
	}
	g.present(r)
	return r, nil
}

func (g *society) present(r *Result) {
	peopled := slices.DeleteFunc(slices.Clone(g.members), func(users []int) bool { return len(users) == 0 })
	r.Finding = text.T("groups.finding", len(peopled), amount(study.Users, len(g.shown)))
	r.Reading, r.Draw = text.T("groups.reading"), g.cloud
	r.Lead = leadList(text.T("groups.lead"), g.found.Count, func(group int) ListRow {
		return countRow(g.fullName(group), len(g.members[group]), groupField.Equals(group).Key())
	})
	r.detail(groupField, g.found.Count, g.groupDetail)
	r.lasso(len(g.shown), func(ctx context.Context, points []int) (*Detail, error) {
		for i, point := range points {
			points[i] = g.shown[point]
		}
		return g.usersDetail(ctx, text.T("areas.looped", amount(study.Users, len(points))), points)
	})
}

func (g *society) traitName(trait routine.Trait) string {
	return text.T("groups.part."+[]string{"all", "night", "morning", "afternoon", "evening"}[trait.Part+1], g.areaName(trait.Area))
}

func (g *society) fullName(group int) string {
	name := text.T("groups.name", group+1)
	if traits := g.found.Traits(int32(group), 1); len(traits) > 0 {
		return text.T("groups.named", name, g.traitName(traits[0]))
	}
	return name
}

func (g *society) groupTable() *table.Table {
	return &table.Table{Rows: g.found.Count, Columns: []table.Column{
		intColumn("group", func(i int) int { return i + 1 }),
		intColumn("users", func(i int) int { return len(g.members[i]) }),
		column("apart", table.Text, func(i int) any {
			var traits []string
			for _, trait := range g.found.Traits(int32(i), 3) {
				traits = append(traits, text.T("groups.trait", g.traitName(trait), 100*trait.Share, 100*trait.Usual))
			}
			return known(strings.Join(traits, "; "))
		}),
	}}
}

func (g *society) userTable() *table.Table {
	return &table.Table{Rows: len(g.shown), Columns: []table.Column{
		column("user", table.Text, func(i int) any { return g.Users[g.shown[i]] }),
		column("group", table.Integer, func(i int) any {
			if group := g.found.Of[g.shown[i]]; group >= 0 {
				return int(group) + 1
			}
			return nil
		}),
		intColumn("visits", func(i int) int { return len(g.visits[g.shown[i]]) }),
		floatColumn("x", table.Number, func(i int) float64 { return g.found.Layout[g.shown[i]][0] }),
		floatColumn("y", table.Number, func(i int) float64 { return g.found.Layout[g.shown[i]][1] }),
	}}
}

func (g *society) cloud() figure.Figure {
	c := &figure.Cloud{Highlight: g.picksUsers}
	for _, u := range g.shown {
		c.Points = append(c.Points, figure.Speck{At: g.found.Layout[u], Size: 1, Fill: figure.Category(int(g.found.Of[u]))})
	}
	c.MarkOf = func(i int) figure.Mark {
		u := g.shown[i]
		mark := figure.Mark{Key: travellerField.Equals(u).Key(), Title: text.T("condition.user", g.Users[u]), Detail: text.T("amount.visits", len(g.visits[u]))}
		if group := g.found.Of[u]; group >= 0 {
			mark.Detail = text.T("list.dot", mark.Detail, text.T("groups.name", int(group)+1))
		}
		return mark
	}
	for group, users := range g.members {
		if len(users) > 0 {
			mark := figure.Mark{Key: groupField.Equals(group).Key(), Title: g.fullName(group)}
			c.Labels = append(c.Labels, figure.Tag{At: middleOf(g.found.Layout, users), Text: text.T("groups.name", group+1), Priority: float64(len(users)), Fill: figure.Category(group), Mark: mark})
			c.Legend.Entries = append(c.Legend.Entries, figure.Entry{Label: mark.Title, Count: text.Count(len(users)), Fill: figure.Category(group), Symbol: figure.Circle})
		}
	}
	return c
}

func (g *society) picksUsers(key string) func(point int) bool {
	c := study.ParseKey(key)
	n := c.Number()
	switch c.Field {
	case groupField:
		return func(i int) bool { return int(g.found.Of[g.shown[i]]) == n }
	case travellerField:
		return func(i int) bool { return g.shown[i] == n }
	case lassoField:
		return g.picks(key)
	}
	return nil
}

func (g *society) groupDetail(ctx context.Context, group int) (*Detail, error) {
	d, err := g.usersDetail(ctx, text.T("groups.name", group+1), g.members[group])
	if err != nil {
		return nil, err
	}
	apart := List{Title: text.T("groups.apart")}
	for _, trait := range g.found.Traits(int32(group), listLength) {
		row := ListRow{Cells: []string{g.traitName(trait), text.T("groups.shares", 100*trait.Share, 100*trait.Usual)}, Bar: trait.Share}
		if trait.Area >= 0 {
			row.Key = areaField.Equals(int(trait.Area)).Key()
		}
		apart.Rows = append(apart.Rows, row)
	}
	if d.Lists = slices.Insert(d.Lists, 0, apart); g.Tracks != nil {
		d.Links = g.onlyLink("areas", groupField.Equals(group+1).Key())
	}
	return d, nil
}

func (g *society) usersDetail(ctx context.Context, title string, users []int) (*Detail, error) {
	if g.Tracks == nil {
		numbers := make([]int, len(users))
		for i, u := range users {
			numbers[i] = u + 1
		}
		return conditionDetail(ctx, g.s, study.AmongUsers.Among(title, numbers))
	}
	users = slices.Clone(users)
	slices.SortStableFunc(users, func(a, b int) int { return len(g.visits[b]) - len(g.visits[a]) })
	list := g.travellerList(text.T("areas.visitors"), users, func(u int) (string, float64) { return text.Count(len(g.visits[u])), float64(len(g.visits[u])) })
	return &Detail{Title: title, Stats: []figure.Stat{stat(study.Users, len(users))}, Lists: []List{list}}, nil
}
