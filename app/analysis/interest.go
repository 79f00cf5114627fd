package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/interest"
)

// interests scores how much users care for items.
type interests struct {
	palette
	by, within, topic string
	topics            []Offer
}

func newInterests() Analysis { return &interests{palette: newPalette(), by: byItem} }

func (a *interests) Options() []Option {
	options := []Option{ChoiceOf("by", &a.by, byItem, byProvince, byUser), pickOf("topic", &a.topic, a.topics).labelled(), areaOf(&a.within).when(a.by == byProvince)}
	for _, option := range a.options() {
		options = append(options, option.when(a.by == byProvince && !option.Idle))
	}
	return options
}

// A scoring is the signals of a selection's users, for the items of one topic.
type scoring struct {
	*study.InterestModel
	s       *study.Selection
	signals [][]interest.Signals // by user
	site    interest.Mean        // of every topic
}

const allTopics = "all"

func (a *interests) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	sc := &scoring{InterestModel: s.InterestModel(), s: s}
	sc.signals = s.AllSignals(sc.InterestModel)
	for _, user := range sc.signals {
		for _, signals := range user {
			sc.site.Add(sc.Interest(signals))
		}
	}
	if err := a.narrow(sc); err != nil {
		return nil, err
	}
	var r *Result
	switch a.by {
	case byUser:
		r = sc.byUser()
	case byProvince:
		r = a.byProvince(sc)
	default:
		r = sc.byItem()
	}
	if a.topic != allTopics {
		r.Title = text.T("interest.title.topic", r.Title, s.Title(a.topic))
	}
	r.Caption = text.Sentences(text.T("interest.caption", interest.LeastDwell), sc.method(), r.Caption)
	if s.Settings.Events != "" || sc.Rated {
		r.Notes = append(r.Notes, s.Joins...)
	}
	if s.Settings.Action != nil && !sc.ActionFound {
		r.Warnings = append(r.Warnings, text.T("interest.no-action"))
	}
	if r.Facts == nil {
		r.Facts = map[string]any{}
	}
	r.Facts["network_used"] = sc.UsesNetwork()
	if sc.Trained > 0 {
		r.Facts["held_out_scores"] = sc.Scores
	}
	return r, ctx.Err()
}

// narrow offers the categories and the most used items, and keeps the signals of the chosen one.
func (a *interests) narrow(sc *scoring) error {
	const mostOffered = 200
	s, categories := sc.s, []string{}
	for _, item := range s.Log.Items {
		categories = append(categories, s.CategoryOf(item))
	}
	a.topics = []Offer{{Value: allTopics, Label: text.T("interest.all")}}
	for _, category := range slices.Compact(slices.Sorted(slices.Values(categories))) {
		if category != "" {
			a.topics = append(a.topics, Offer{Value: category, Label: text.T("step.category", category)})
		}
	}
	top := s.Top(study.OfItem)
	for _, tally := range top[:min(len(top), mostOffered)] {
		a.topics = append(a.topics, Offer{Value: tally.Value, Label: s.Title(tally.Value)})
	}
	a.topic = cmp.Or(a.topic, allTopics)
	if a.topic == allTopics {
		return nil
	}
	within := make([]bool, len(categories))
	for i, item := range s.Log.Items {
		within[i] = item == a.topic || strings.EqualFold(s.Title(item), a.topic) || strings.EqualFold(categories[i], a.topic)
	}
	if !slices.Contains(within, true) {
		return text.Error("interest.error.topic", a.topic)
	}
	for u := range sc.signals {
		sc.signals[u] = slices.DeleteFunc(sc.signals[u], func(signals interest.Signals) bool { return !within[signals.Item] })
	}
	return nil
}

// method says how the signals were fused, and why.
func (sc *scoring) method() string {
	taught := text.T("interest.actions")
	if sc.Rated {
		taught = text.T("interest.ratings")
	}
	if sc.Trained == 0 {
		return text.T("interest.too-few", taught)
	}
	verdict := text.T("interest.mean-wins")
	if sc.UsesNetwork() {
		verdict = text.T("interest.network-wins")
	}
	return text.Sentences(text.T("interest.scores", taught, sc.HeldOut, sc.Scores.Network, sc.Scores.Frequency, sc.Scores.Reading, sc.Scores.Mean), verdict)
}

func (sc *scoring) byUser() *Result {
	var users []int
	rows := slices.Concat(sc.signals...)
	for u, signals := range sc.signals {
		users = append(users, slices.Repeat([]int{sc.s.Users[u].Number}, len(signals))...)
	}
	return &Result{
		Title: text.T("interest.title.user"), Finding: text.T("interest.finding.user", len(rows)),
		RowKey: func(i int) string { return study.IsUser.Equals(users[i]).Key() },
		Table: &table.Table{Rows: len(rows), Columns: []table.Column{
			column("user", table.Text, func(i int) any { return users[i] }),
			column("page", table.Text, func(i int) any { return sc.s.Log.Items[rows[i].Item] }),
			intColumn("visits", func(i int) int { return rows[i].Visits }),
			boolColumn("acted", func(i int) bool { return rows[i].Acted }),
			floatColumn("frequency", table.Number, func(i int) float64 { return rows[i].Frequency }),
			floatColumn("reading", table.Number, func(i int) float64 { return rows[i].Reading }),
			floatColumn("interest", table.Number, func(i int) float64 { return sc.Interest(rows[i]) }),
		}},
	}
}

func (a *interests) byProvince(sc *scoring) *Result {
	a.within = cmp.Or(a.within, homeArea(sc.s))
	t := survey(sc.s, a.within)
	means, all := make([]interest.Mean, len(t.units)), interest.Mean{}
	for i, users := range t.usersIn {
		for _, u := range users {
			var own interest.Mean
			for _, signals := range sc.signals[u] {
				own.Add(sc.Interest(signals))
			}
			means[i].Add(own.Value())
			all.Add(own.Value())
		}
	}
	values := make([]float64, len(means))
	for i, mean := range means {
		values[i] = mean.Shrunk(all.Value())
	}
	r := t.result(sc.s, text.T("interest.title.map", t.name()))
	r.Caption = text.Sentences(text.T("interest.shrunk", interest.LeastUsers), r.Caption)
	r.Table = unitTable(sc.s, t.units, t.usersIn,
		floatColumn("interest", table.Number, func(i int) float64 { return values[i] }), intColumn("scored_users", func(i int) int { return means[i].Count }))
	order := descending(values)
	if len(order) == 0 || math.IsNaN(values[order[0]]) {
		r.Empty = text.T("interest.empty", interest.LeastUsers)
		return r
	}
	r.Finding = text.T("interest.finding", study.NameOf(t.units[order[0]]), values[order[0]], all.Value())
	r.Reading = text.T("map.counts")
	r.Draw = func() figure.Figure {
		c := a.classify(text.T("column.interest"), values)
		m := t.choropleth(values, c.fill, c.legend(values), true, func(i int) string { return text.T("interest.hover", plain(values[i]), means[i].Count) })
		return t.cite(m, order[0])
	}
	return r
}

// interestList gives what interested a selection's one user most, in each step of time, latest first.
func interestList(ctx context.Context, s *study.Selection) (List, error) {
	const mostSteps = 12
	model, list := s.InterestModel(), List{Title: text.T("interest.over-time"), Header: []string{text.T("column.from"), text.T("column.item"), text.T("column.interest")}}
	_, edges := s.Span().Divide(mostSteps)
	for i := len(edges) - 1; i > 0; i-- {
		step, err := s.Where(ctx, study.Period{From: edges[i-1], To: edges[i]}.Condition())
		if err != nil {
			return list, err
		} else if len(step.Users) == 0 {
			continue
		}
		if signals := slices.DeleteFunc(step.Signals(model, 0), func(x interest.Signals) bool { return !x.Evident() }); len(signals) > 0 {
			best := slices.MaxFunc(signals, func(x, y interest.Signals) int {
				return cmp.Or(cmp.Compare(model.Interest(x), model.Interest(y)), x.Visits-y.Visits)
			})
			item := s.Log.Items[best.Item]
			cells := []string{text.Time("layout.day", step.Time(step.Views[0].Time)), s.Title(item), shownNumber(table.Number, model.Interest(best))}
			list.Rows = append(list.Rows, ListRow{Cells: cells, Key: study.OfItem.Is(item).Key()})
		}
	}
	return list, nil
}
