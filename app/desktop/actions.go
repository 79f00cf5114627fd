//go:build cgo && !nogui

package desktop

import (
	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
)

func (p *pane) drawActions(hasResult, asTable bool) {
	var actions []fyne.CanvasObject
	if hasResult && p.shown.figure != nil {
		choose := func(table bool) func() { return func() { p.showTable(table) } }
		actions = []fyne.CanvasObject{ui.Chip(text.T("pane.figure"), ui.LookOf(!asTable), choose(false))}
		for _, option := range p.shown.options() {
			if option.Control == analysis.Figures {
				actions = p.figureChips(option, asTable)
			}
		}
		actions = append(actions, ui.Chip(text.T("pane.table"), ui.LookOf(asTable), choose(true)))
	}
	p.export = nil
	if hasResult {
		p.export = ui.Menu(text.T("pane.export"), ui.Primary, func(under fyne.CanvasObject) { p.withResult(func() { p.offerExports(under) }) })
		actions = append(actions, p.export)
	}
	ui.Fill(p.actions, actions...)
}

func (p *pane) showTable(table bool) {
	p.space.view().asTable = table
	p.draw(p.shown)
}

// toggleTable gives a table the keyboard too, since its rows are the way to a figure's marks without a pointer.
func (p *pane) toggleTable() {
	p.space.window.Canvas().Unfocus()
	p.showTable(!p.space.view().asTable)
	if p.grid.Visible() {
		p.grid.Focus()
	}
}

// explain says what the view's method does.
func (p *pane) explain() {
	kind := p.space.view().kind
	ui.Popup(p.help, ui.Sized(440, 0, ui.Pad(10, 12, 12, 12, ui.Column(6,
		ui.NewLabel(text.T("view."+kind.Name), ui.Body+1, ui.Ink).Bold(), ui.NewLabel(kind.Explanation(), ui.Body, ui.Ink).Wrapped(20)))))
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
