//go:build cgo && !nogui

package desktop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/about"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
)

// wideDialog is the width of a dialog that previews a table.
const wideDialog = 1040

func framedGrid(grid *ui.Grid, height float32) fyne.CanvasObject {
	return ui.Sized(wideDialog, height, ui.Pad(1, 1, 1, 1, grid), ui.Rounded(ui.Clear, ui.Hairline))
}

func (w *window) box(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *widget.PopUp {
	heading := ui.NewLabel(title, ui.Heading, ui.Ink).Bold().Wrapped(1)
	popup := widget.NewModalPopUp(ui.Pad(14, 18, 14, 18, ui.Column(16, heading, body, ui.Row(0, ui.Grow(), ui.Row(8, buttons...)))), w.Canvas())
	popup.Show()
	return popup
}

// modal shows a form over the window, with Cancel and one more button.
func (w *window) modal(title string, body fyne.CanvasObject, action string, act func()) (popup *widget.PopUp) {
	popup = w.box(title, body, ui.Chip(text.T("window.cancel"), ui.Plain, func() { popup.Hide() }), ui.Chip(action, ui.Primary, act))
	w.Canvas().FocusNext()
	return popup
}

// tell shows something over the window until one of the answers is chosen. Enter chooses the last.
func (w *window) tell(title string, body fyne.CanvasObject, answers ...ui.Pick) {
	var popup *widget.PopUp
	var buttons []fyne.CanvasObject
	for i, answer := range answers {
		look := ui.Plain
		if i == len(answers)-1 {
			look = ui.Primary
		}
		buttons = append(buttons, ui.Chip(answer.Label, look, func() {
			popup.Hide()
			if answer.Choose != nil {
				answer.Choose()
			}
		}))
	}
	popup = w.box(title, ui.Sized(540, 0, body), buttons...)
	w.Canvas().Focus(buttons[len(buttons)-1].(*ui.Button))
}

func (w *window) ask(title, message string, answers ...ui.Pick) {
	w.tell(title, ui.NewLabel(message, ui.Body, ui.Ink).Wrapped(10), answers...)
}

// pick shows a list to choose from under an object.
func (w *window) pick(under fyne.CanvasObject, picks []ui.Pick) {
	ui.Picker(w.runner, under, text.T("pane.search"), picks)
}

func (w *window) showAbout() {
	w.tell(text.T("about.title", about.Version()), ui.Column(12,
		ui.NewLabel(text.T("about.what"), ui.Body, ui.Ink).Wrapped(6),
		sectionTitle(text.T("about.credits")),
		ui.NewLabel(text.T("about.credits.text"), ui.Body-1, ui.Ink).Wrapped(20),
	), ui.Pick{Label: text.T("inspector.close")})
}

// showKeys lists the keys that no menu shows.
func (w *window) showKeys() {
	rows := ui.Column(7)
	for _, name := range []string{"menus", "tab", "press", "escape", "list", "sort", "pan", "marks"} {
		rows.Add(ui.Row(12, ui.Sized(170, 0, ui.NewLabel(text.T("keys.key."+name), ui.Body, ui.Ink).Bold()), ui.Grow(ui.NewLabel(text.T("keys.use."+name), ui.Body, ui.Ink).Wrapped(3))))
	}
	w.tell(text.T("menu.keys"), rows, ui.Pick{Label: text.T("inspector.close")})
}
