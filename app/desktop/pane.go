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
	busy                     fyne.CanvasObject
	controls, actions, zoom  *fyne.Container
	slider                   *widget.Slider
	sliderLabel              *ui.Label
	sliding                  *fyne.Container
	progress                 *widget.ProgressBar
	waiting                  *fyne.Container
	search                   *ui.Entry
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
	p.figure.OnTap, p.figure.OnZoom = p.tapped, p.drawZoom
	p.figure.OnLasso = func(points []int) {
		if len(points) > 0 && p.shown.result != nil && p.shown.result.Lassoable() {
			s.inspector.start(analysis.LassoKey(points))
		}
	}
	p.figure.OnError = func(err error) { p.present(&outcome{err: err}) }
	p.grid.OnTap, p.grid.OnCount, p.search.OnChanged = p.tappedRow, p.counted, p.grid.Search

	p.margined = ui.Pad(0, 0, 0, 0, p.figure)
	p.empty = ui.Stack(centred(520, p.message))
	p.slider, p.sliderLabel = widget.NewSlider(0, 1), ui.NewLabel("", ui.Body, ui.Ink).Bold().Wrapped(1)
	p.sliding = ui.Row(8, ui.Sized(90, 0, p.sliderLabel), ui.Grow(p.slider))
	p.progress = widget.NewProgressBar()
	p.waiting = ui.Stack(ui.NewBox(ui.Paper), centred(380, ui.Column(10, middle(ui.NewLabel(text.T("pane.learning"), ui.Body+1, ui.Ink)), p.progress)))
	p.framed = ui.Grow(ui.Pad(1, 1, 1, 1, ui.Stack(p.margined, p.grid, p.empty, p.waiting)), ui.Rounded(ui.Clear, ui.Hairline))
	p.content = ui.Pad(14, 20, 10, 20, ui.Column(10,
		ui.Row(12, ui.Grow(ui.Column(0, ui.Row(8, ui.Grow(p.title), p.busy), p.finding)), ui.Sized(170, 0, ui.Row(0, ui.Grow(), p.zoom))),
		ui.Row(8, ui.Grow(p.controls), p.actions),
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
	if p.progress.SetValue(done); !p.waiting.Visible() {
		p.waiting.Show()
		p.waiting.Refresh()
		p.space.relayout()
	}
}

func (p *pane) present(o *outcome) {
	area, viewpoint := p.area(), p.figure.View()
	p.busy.Hide()
	p.waiting.Hide()
	p.draw(o)
	if p.area() != area || area == "" {
		viewpoint = figure.View{}
	}
	p.figure.SetFigure(o.figure, viewpoint)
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
		message = o.err.Error()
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
	p.drawControls(asTable)
	p.drawActions(message == "" && o.result != nil, asTable)
	p.drawZoom()
	p.space.relayout()
}

func (p *pane) drawActions(hasResult, asTable bool) {
	var actions []fyne.CanvasObject
	if hasResult && p.shown.figure != nil {
		choose := func(table bool) func() {
			return func() {
				p.space.view().asTable = table
				p.draw(p.shown)
			}
		}
		actions = []fyne.CanvasObject{ui.Chip(text.T("pane.figure"), ui.LookOf(!asTable), choose(false))}
		for _, option := range p.shown.options() {
			if option.Control == analysis.Figures {
				actions = p.figureChips(option, asTable)
			}
		}
		actions = append(actions, ui.Chip(text.T("pane.table"), ui.LookOf(asTable), choose(true)))
	}
	if hasResult {
		actions = append(actions, ui.Menu(text.T("pane.export"), ui.Primary, p.offerExports))
	}
	ui.Fill(p.actions, actions...)
}

// figureChips stand in for the Figure chip where a result can be drawn in several ways.
func (p *pane) figureChips(option analysis.Option, asTable bool) (chips []fyne.CanvasObject) {
	for _, choice := range option.Choices {
		chips = append(chips, ui.Chip(text.T("choice."+choice), ui.LookOf(!asTable && choice == option.Get()), func() {
			p.space.view().asTable = false
			p.set(map[string]string{option.Name: choice})
		}))
	}
	return chips
}

// drawZoom offers the ways in and out that the wheel and Esc also give.
func (p *pane) drawZoom() {
	var chips []fyne.CanvasObject
	if p.shown.figure != nil && figure.Zoomable(p.shown.figure) && p.margined.Visible() {
		if p.figure.View().Zoom() > 1 {
			chips = append(chips, ui.Chip(text.T("pane.fit"), ui.Plain, func() { p.unzoom() }))
		} else if area := p.area(); area != "" && area != analysis.World {
			chips = append(chips, ui.Chip(text.T("pane.to-world"), ui.Plain, func() { p.space.setArea(analysis.World) }))
		}
		by := func(factor float64) func() {
			return func() { p.figure.Zoom(factor, fyne.NewPos(p.figure.Size().Width/2, p.figure.Size().Height/2)) }
		}
		chips = append(chips, ui.Chip("−", ui.Plain, by(0.5)), ui.Chip("+", ui.Plain, by(2)))
	}
	sameName := func(a, b fyne.CanvasObject) bool { return a.(*ui.Button).Name == b.(*ui.Button).Name }
	if !slices.EqualFunc(chips, p.zoom.Objects, sameName) {
		ui.Fill(p.zoom, chips...)
		ui.Relayout(p.content)
	}
}

// unzoom reports whether there was a zoom to undo.
func (p *pane) unzoom() bool {
	zoomed := p.figure.View().Zoom() > 1
	p.figure.SetView(figure.View{})
	return zoomed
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
