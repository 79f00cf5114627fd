package analysis

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// breakdown measures use by a column of the registry, such as occupation.
type breakdown struct {
	column  string
	measure study.Measure
	least   int // users, for a value to be shown
	offers  []Offer
}

func newBreakdown() Analysis { return &breakdown{measure: study.Users, least: 1} }

func (a *breakdown) Options() []Option {
	return []Option{
		pickOf("column", &a.column, a.offers).when(a.offers != nil),
		ChoiceOf("measure", &a.measure, allMeasures...),
		NumberOf("min-users", &a.least, math.MaxInt32).advanced(),
	}
}

func (a *breakdown) Run(_ context.Context, s *study.Selection) (*Result, error) {
	a.offers = namedOffers(s.Categories())
	if a.column == "" && a.offers != nil {
		a.column = a.offers[0].Value
	}
	column, valueOf, err := s.Category(a.column)
	if err != nil {
		return nil, err
	}
	usersWith := map[string][]int{}
	for u := range s.Users {
		value := valueOf(&s.Users[u])
		usersWith[value] = append(usersWith[value], u)
	}
	unknown := len(usersWith[""])
	delete(usersWith, "")
	notes, all := slices.Clone(s.Joins), len(usersWith)
	maps.DeleteFunc(usersWith, func(_ string, users []int) bool { return len(users) < a.least })
	if len(usersWith) < all {
		notes = append(notes, text.T("breakdown.rare", a.least))
	}
	count, amounts := s.Counter(a.measure), map[string]int{}
	for value, users := range usersWith {
		amounts[value] = count(users...)
	}
	values := slices.SortedFunc(maps.Keys(usersWith), func(x, y string) int { return cmp.Or(amounts[y]-amounts[x], cmp.Compare(x, y)) })
	users := make([][]int, len(values))
	for i, value := range values {
		users[i] = usersWith[value]
	}
	r := &Result{
		Title: text.T("breakdown.title", text.T("choice."+string(a.measure)), column), Caption: text.T("breakdown.caption", unknown), Notes: notes,
		Table:  &table.Table{Rows: len(values), Columns: append([]table.Column{valueColumn(values)}, measureColumns(s, users)...)},
		RowKey: func(i int) string { return study.InCategory(column, values[i]).Key() },
	}
	if len(values) == 0 {
		r.Empty = text.T("breakdown.empty", column)
		return r, nil
	}
	r.Finding = text.T("breakdown.finding", values[0], amount(a.measure, amounts[values[0]]))
	r.Draw = func() figure.Figure {
		bars := new(figure.Bars)
		for _, value := range values {
			mark := markOf(s, study.InCategory(column, value), amount(a.measure, amounts[value]))
			bars.Rows = append(bars.Rows, figure.Bar{Label: value, Value: text.Count(amounts[value]), Length: float64(amounts[value]), Mark: mark})
		}
		return bars
	}
	return r, nil
}

func valueColumn(values []string) table.Column {
	return column("value", table.Text, func(i int) any { return values[i] })
}
