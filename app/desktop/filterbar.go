//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A filterBar shows and sets the one filter that every view follows.
type filterBar struct {
	space   *workspace
	content *fyne.Container

	traffic   study.Traffic
	histogram *ui.Histogram
	axis      *ui.Label
	zone      *fyne.Container
	chips     *fyne.Container
	search    *ui.Button

	counting, listing *ui.Task
}

func newFilterBar(s *workspace) *filterBar {
	runner := s.window.runner
	b := &filterBar{
		space: s, histogram: ui.NewHistogram(), axis: ui.NewLabel("", ui.Small, ui.Muted).Wrapped(1), zone: ui.Stack(), chips: ui.Flow(8),
		counting: runner.Task(), listing: runner.Task(),
	}
	b.histogram.OnPoint = b.pointAt
	b.histogram.OnPick = func(first, last int) { b.set(b.traffic.Steps(first, last).Condition()) }
	timeline := ui.Sized(330, 0, ui.Column(1, ui.Sized(0, 30, b.histogram), ui.Row(6, b.zone, ui.Grow(b.axis))))
	b.search = ui.SearchChip(text.T("pane.search"), s.offerSearch)
	for _, ofLogs := range []fyne.CanvasObject{timeline, b.chips, b.search} {
		ui.SetVisible(ofLogs, s.hasLogs())
	}
	b.content = ui.Pad(7, 20, 4, 20, ui.Row(14,
		timeline,
		ui.Grow(b.chips),
		ui.Row(8, b.search, ui.Menu(text.T("bar.settings"), ui.Plain, s.window.offerSettings)),
	))
	b.count()
	return b
}

// count fills the histogram, which always shows the whole study.
func (b *filterBar) count() {
	const mostSteps = 110
	all := b.space.all
	ui.Fill(b.zone, ui.Link(all.Zone.String(), ui.Small, func() { b.space.pickZone(b.zone) }))
	ui.Start(b.counting, func(context.Context) (study.Traffic, error) { return all.Traffic(mostSteps), nil }, func(traffic study.Traffic, _ error) {
		b.traffic = traffic
		b.draw()
	})
}

func (b *filterBar) set(c study.Condition) { b.space.setFilter(b.space.filter.With(c)) }

func (b *filterBar) pointAt(first, last int) {
	switch {
	case len(b.traffic.Counts) == 0:
		b.axis.SetText("")
	case first < 0:
		b.axis.SetText(text.T("bar.drag", b.traffic.Span.Days()))
	default:
		views := 0
		for _, count := range b.traffic.Counts[first : last+1] {
			views += count
		}
		b.axis.SetText(text.T("list.dot", b.traffic.Steps(first, last).String(), text.T("amount.pageviews", views)))
	}
}

func (b *filterBar) draw() {
	b.drawHistogram()
	b.drawChips()
}

// drawHistogram colours the steps that the filter's period touches.
func (b *filterBar) drawHistogram() {
	s := b.space
	first, last := 0, len(b.traffic.Counts)-1
	if c, limited := s.filter.Get(study.During); limited {
		period := s.all.PeriodOf(c)
		for first <= last && !b.traffic.Edges[first+1].After(period.From) {
			first++
		}
		for last >= first && !b.traffic.Edges[last].Before(period.To) {
			last--
		}
	}
	b.histogram.Set(b.traffic.Counts, first, last)
	b.pointAt(-1, -1)
}

func (b *filterBar) drawChips() {
	s := b.space
	fields := []study.Field{study.During, study.InRegion, study.OfItem, study.OfKind}
	if s.all.HasSites() {
		fields = slices.Insert(fields, 2, study.OnSite)
	}
	if len(s.all.Categories()) > 0 {
		fields = append(fields, study.Registered)
	}
	for _, c := range s.filter {
		if !slices.Contains(fields, c.Field) {
			fields = append(fields, c.Field)
		}
	}
	var chips []fyne.CanvasObject
	for _, field := range fields {
		chips = append(chips, b.chip(field))
	}
	ui.Fill(b.chips, chips...)
	s.relayout()
}

func (b *filterBar) chip(field study.Field) fyne.CanvasObject {
	s := b.space
	if c, set := s.filter.Get(field); set {
		return ui.Removable(s.all.Describe(c), func() { s.setFilter(s.filter.Without(field)) })
	}
	switch field {
	case study.During:
		return ui.Menu(text.T("bar.all.period"), ui.Plain, b.askPeriod)
	case study.OfKind:
		return ui.Menu(b.everyone(s.all.Settings.Cleaning.Scripts), ui.Plain, b.pickKind)
	}
	return ui.Menu(text.T("bar.all."+string(field)), ui.Plain, func(under fyne.CanvasObject) { b.pickValue(under, field) })
}

// pickValue lists the values of a field that the other conditions leave.
func (b *filterBar) pickValue(under fyne.CanvasObject, field study.Field) {
	selection := b.space.selection
	if selection == nil {
		selection = b.space.all
	}
	ui.Start(b.listing, func(context.Context) (picks []ui.Pick, _ error) {
		for _, tally := range selection.Top(field) {
			picks = append(picks, ui.Pick{Label: selection.Describe(tally.Condition), Note: text.Count(tally.Count), Choose: func() { b.set(tally.Condition) }})
		}
		return picks, nil
	}, func(picks []ui.Pick, _ error) {
		if len(picks) == 0 {
			picks = []ui.Pick{{Label: text.T("bar.none")}}
		}
		if slices.Contains(b.chips.Objects, under) {
			b.space.window.pick(under, picks)
		}
	})
}

func (b *filterBar) everyone(withScripts bool) string {
	if withScripts {
		return text.T("bar.people-and-scripts")
	}
	return text.T("bar.people")
}

// pickKind reads the logs again when scripts come in or go out, since their lines then have other fates.
func (b *filterBar) pickKind(under fyne.CanvasObject) {
	s := b.space
	has := s.all.Settings.Cleaning.Scripts
	pick := func(label string, scripts bool, filter study.Filter) ui.Pick {
		return ui.Pick{Label: label, Current: label == b.everyone(has), Choose: func() {
			if scripts == has {
				s.setFilter(filter)
				return
			}
			plan := s.window.plan
			plan.Settings.Cleaning.Scripts = scripts
			s.window.reread(plan, filter)
		}}
	}
	only := func(kind string, scripts bool) ui.Pick {
		return pick(text.T("kind."+kind), scripts, s.filter.With(study.OfKind.Is(kind)))
	}
	b.space.window.pick(under, []ui.Pick{
		pick(b.everyone(false), false, s.filter), only(study.SignedIn, has), only(study.Anonymous, has),
		pick(b.everyone(true), true, s.filter), only(study.Scripts, true),
	})
}

func (b *filterBar) askPeriod(under fyne.CanvasObject) {
	all, span := b.space.all, b.traffic.Span
	from, to := span.From.Format(time.DateOnly), span.To.Add(-time.Second).Format(time.DateOnly)
	options := []analysis.Option{analysis.WordsOf("from", &from), analysis.WordsOf("to", &to)}
	f := newForm(b.space.window, options, analysis.Values(options), narrowForm)
	f.onCommit = func() {
		f.check(options)
		period, err := study.ParsePeriod(from, to, all.Zone)
		if err != nil {
			f.complain(text.Cause(err))
			return
		}
		f.close()
		b.set(period.Condition())
	}
	f.popup = ui.Popup(under, ui.Pad(8, 8, 8, 8, ui.Column(8, f.content, ui.Row(0, ui.Grow(), ui.Chip(text.T("form.apply"), ui.Primary, f.onCommit)))))
	f.popup.Canvas.FocusNext()
}
