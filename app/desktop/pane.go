//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A pane presents the current view: its title and finding, its controls, its figure or table, and its small print.
type pane struct {
	space *workspace
	task  *ui.Task
	shown *outcome // may be out of date while the next is computed
	form  func()   // redraws the form of options, if one is open

	content                  *fyne.Container
	title, finding, footnote *ui.Label
	message, matches         *ui.Label
	busy, addTable           fyne.CanvasObject
	controls, actions, zoom  *fyne.Container
	slider                   *widget.Slider
	sliderLabel              *ui.Label
	sliding                  *fyne.Container
	progress                 *widget.ProgressBar
	waiting                  *fyne.Container
	search                   *ui.Entry
	help, export             *ui.Button // export is nil without a result
	figure                   *ui.FigureView
	grid                     *ui.Grid
	framed, margined, empty  *fyne.Container
}

func newPane(s *workspace) *pane {
	runner := s.window.runner
	p := &pane{
		space: s, task: runner.Task(),
		title:    ui.NewLabel("", ui.Heading, ui.Ink).Bold().Wrapped(1),
		finding:  ui.NewLabel("", ui.Body, ui.Muted).Wrapped(2),
		footnote: ui.NewLabel("", ui.Small, ui.Muted).Wrapped(5),
		message:  ui.NewLabel("", ui.Body+1, ui.Ink).Wrapped(12).Aligned(fyne.TextAlignCenter),
		matches:  ui.NewLabel("", ui.Small, ui.Muted),
		controls: ui.Flow(8), actions: ui.Row(8), zoom: ui.Row(6),
		search: ui.NewEntry(text.T("pane.search"), ""),
		figure: ui.NewFigureView(runner), grid: ui.NewGrid(runner),
	}
	p.busy = ui.Row(4, ui.NewLabel(text.T("pane.working"), ui.Small, ui.Muted), ui.Link(text.T("window.cancel"), ui.Small, p.cancel))
	p.figure.OnTap, p.figure.OnZoom = p.tapped, p.zoomed
	p.figure.OnLasso = func(points []int) {
		if len(points) > 0 && p.shown.result != nil && p.shown.result.Lassoable() {
			s.inspector.start(analysis.LassoKey(points))
		}
	}
	p.figure.OnError = func(err error) { p.present(&outcome{err: err}) }
	p.grid.OnTap, p.grid.OnCount, p.search.OnChanged = p.tappedRow, p.counted, p.grid.Search
	p.grid.OnMenu, p.search.OnSubmitted = p.offerCopies, func(string) { p.grid.Focus() }
	p.help = ui.Chip("?", ui.Plain, p.explain)

	p.margined = ui.Pad(0, 0, 0, 0, p.figure)
	p.addTable = middle(ui.Chip(text.T("pane.add-table"), ui.Primary, s.window.editTables))
	p.empty = ui.Stack(centred(520, ui.Column(14, p.message, p.addTable)))
	p.slider, p.sliderLabel = widget.NewSlider(0, 1), ui.NewLabel("", ui.Body, ui.Ink).Bold().Wrapped(1)
	p.sliding = ui.Row(8, ui.Sized(90, 0, p.sliderLabel), ui.Grow(p.slider))
	p.progress = widget.NewProgressBar()
	p.waiting = ui.Stack(ui.NewBox(ui.Paper), centred(380, ui.Column(10, middle(ui.NewLabel(text.T("pane.learning"), ui.Body+1, ui.Ink)), p.progress)))
	p.framed = ui.Grow(ui.Pad(1, 1, 1, 1, ui.Stack(p.margined, p.grid, p.empty, p.waiting)), ui.Rounded(ui.Clear, ui.Hairline))
	p.content = ui.Pad(10, 20, 8, 20, ui.Column(9,
		ui.Column(2, ui.Sized(0, 28, ui.Row(6, ui.Grow(p.title), p.busy, p.zoom, p.help)), p.finding),
		ui.Panes(ui.Grow(p.controls), ui.Pad(0, 0, 0, 8, ui.Column(0, p.actions))),
		p.sliding,
		p.framed,
		p.footnote,
	))
	p.reset()
	return p
}

// reset clears what another view left.
func (p *pane) reset() {
	p.search.SetText("")
	p.figure.SetFigure(nil, figure.View{})
	p.waiting.Hide()
	p.draw(&outcome{})
}

// wait shows that what is on screen is out of date, and stops the work on it.
func (p *pane) wait() {
	p.task.Cancel()
	p.waiting.Hide()
	p.busy.Show()
	p.space.relayout()
}

// cancel stops the analysis, and leaves its controls in reach.
func (p *pane) cancel() {
	p.task.Cancel()
	v := p.space.view()
	unrun, _ := v.kind.With(v.values)
	p.present(&outcome{analysis: unrun, err: text.Error("pane.cancelled")})
}

// run brings the current view up to date.
func (p *pane) run() {
	v, selection := p.space.view(), p.space.selection
	p.wait()
	if selection == nil {
		return // the new filter runs it
	}
	if v.outcome != nil {
		p.present(v.outcome)
		return
	}
	kind, values := v.kind, v.values
	ui.Start(p.task, func(ctx context.Context) (*outcome, error) {
		report := p.space.window.runner.Meter(func(done float64) {
			if ctx.Err() == nil {
				p.showProgress(done)
			}
		})
		return compute(analysis.WithProgress(ctx, report), kind, values, selection), nil
	},
		func(o *outcome, fault error) {
			if fault != nil {
				o = &outcome{err: fault}
			}
			v.outcome = o
			p.present(o)
		})
}

// showProgress covers what is out of date while an analysis takes long.
func (p *pane) showProgress(done float64) {
	p.progress.SetValue(done)
	if !p.waiting.Visible() {
		p.waiting.Show()
		p.waiting.Refresh()
		p.space.relayout()
	}
}

func (p *pane) present(o *outcome) {
	v, area, first := p.space.view(), p.area(), p.shown.analysis == nil
	p.busy.Hide()
	p.waiting.Hide()
	p.draw(o)
	if !first && (p.area() != area || area == "") {
		v.zoom = figure.View{}
	}
	p.figure.SetFigure(o.figure, v.zoom)
	p.drawZoom()
	p.space.inspector.update()
	if p.form != nil {
		p.form()
	}
}

// draw shows the figure or the table, or says why there is neither.
func (p *pane) draw(o *outcome) {
	p.shown = o
	r := o.result
	if r == nil {
		r = &analysis.Result{Title: text.T("view." + p.space.view().kind.Name)}
	}
	message := r.Empty
	if o.err != nil {
		message = text.Cause(o.err)
	}
	asTable := message == "" && r.Table != nil && (o.figure == nil || p.space.view().asTable)
	if asTable {
		p.grid.SetTable(r.Table)
	}
	p.title.SetText(r.Title)
	p.finding.SetText(r.Finding)
	p.footnote.SetText(o.footnote)
	p.message.SetText(message)
	margin := float32(16)
	if o.figure != nil && figure.Zoomable(o.figure) {
		margin = 0
	}
	p.margined.Layout = ui.Pad(margin, margin, margin, margin, p.figure).Layout
	ui.SetVisible(p.margined, message == "" && !asTable)
	ui.SetVisible(p.grid, asTable)
	ui.SetVisible(p.empty, message != "")
	ui.SetVisible(p.addTable, o.err != nil && p.lacksTable())
	p.drawControls(asTable)
	p.drawActions(message == "" && o.result != nil, asTable)
	p.drawZoom()
	p.space.relayout()
}

// lacksTable reports whether the view needs a table of the user's own that the study does not have.
func (p *pane) lacksTable() bool {
	name, all := p.space.view().kind.Name, p.space.all
	return name == analysis.Correlate.Name && all.Covariates == nil || name == analysis.Breakdown.Name && all.Registry == nil
}

// area is the country or world that is mapped, or "" when the view is no map of users.
func (p *pane) area() string {
	options := p.shown.options()
	if i := slices.IndexFunc(options, isArea); i >= 0 {
		return options[i].Get()
	}
	return ""
}

// tapped inspects a mark. On the world's choropleth a country opens its own map.
func (p *pane) tapped(key string) {
	c := study.ParseKey(key)
	if c.Field == study.InRegion && p.area() == analysis.World && p.space.view().kind.Name == analysis.Regions.Name {
		p.space.setArea(c.Value)
		return
	}
	p.space.inspector.start(key)
}

func (p *pane) tappedRow(row int) {
	if keyOf := p.shown.result.RowKey; keyOf != nil {
		p.space.inspector.start(keyOf(row))
	}
}

func (p *pane) counted(rows int) {
	p.matches.SetText(text.T("pane.rows", rows))
	p.space.relayout()
}
