//go:build cgo && !nogui

package desktop

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
)

// A form lays options out one under another, and collects what the user changes.
type form struct {
	content *fyne.Container
	changes map[string]string // by option

	onEdit   func() // after every change
	onCommit func() // after a choice, or Enter in a text box

	window  *window
	popup   *widget.PopUp // that it is shown in, which grows with a complaint
	trouble *ui.Label
	notice  fyne.CanvasObject // around trouble
}

// A formStyle is the width of a form's controls, and of the help beside them if it has any.
type formStyle struct{ controls, help float32 }

var narrowForm, explainedForm = formStyle{controls: 190}, formStyle{controls: 360, help: 370}

// newForm fills its text boxes from typed. An option that is not in it shows its value as a hint, being automatic.
func newForm(w *window, options []analysis.Option, typed map[string]string, style formStyle) *form {
	f := &form{window: w, changes: map[string]string{}, trouble: ui.NewLabel("", ui.Body, ui.Ink).Wrapped(5), onEdit: func() {}, onCommit: func() {}}
	var labelWidth float32
	for _, option := range options {
		if option.Control != analysis.Switch {
			labelWidth = max(labelWidth, ui.TextWidth(option.Label(), ui.Body, false))
		}
	}
	f.content = ui.Column(8)
	for _, option := range options {
		label := ui.NewLabel(option.Label(), ui.Body, ui.Muted)
		ui.SetVisible(label, option.Control != analysis.Switch)
		control, width := f.control(option, typed[option.Name]), style.controls
		if option.Control == analysis.Switch {
			width = max(width, control.MinSize().Width)
		}
		row := ui.Row(12, ui.Sized(labelWidth, 0, label), ui.Sized(width, 0, control))
		if style.help > 0 {
			row.Add(ui.Sized(style.help, 0, ui.NewLabel(option.Help(), ui.Small, ui.Muted).Wrapped(2)))
		}
		f.content.Add(row)
	}
	f.notice = ui.Sized(max(f.content.MinSize().Width, 300), 0, notice(f.trouble))
	f.content.Add(f.notice)
	f.complain("")
	return f
}

// newBareForm has no options. It is the place for complaints in a dialog with controls of its own.
func newBareForm(w *window) *form { return newForm(w, nil, nil, narrowForm) }

// showModal shows a dialog whose body holds the form.
func (f *form) showModal(title string, body fyne.CanvasObject, action string, act func()) {
	f.popup = f.window.modal(title, body, action, act)
}

func (f *form) close() { f.popup.Hide() }

func (f *form) fitPopup() {
	if f.popup != nil {
		f.popup.Resize(f.popup.MinSize())
	}
}

func (f *form) control(option analysis.Option, typed string) fyne.CanvasObject {
	change := func(value string) {
		f.changes[option.Name] = value
		f.onEdit()
	}
	commit := func(value string) {
		change(value)
		f.onCommit()
	}
	switch option.Control {
	case analysis.Switch:
		check := ui.NewCheck(option.Label())
		check.Checked, check.OnChanged = option.Get() == "true", func(on bool) { commit(strconv.FormatBool(on)) }
		return check
	case analysis.Choice:
		return f.choiceBox(option, commit)
	}
	entry := ui.NewEntry(shownValue(option), typed)
	if typed != "" {
		entry.PlaceHolder = ""
	}
	entry.OnChanged, entry.OnSubmitted = change, commit
	if option.Control != analysis.File {
		return entry
	}
	return ui.Row(6, ui.Grow(entry), ui.Chip("…", ui.Plain, func() {
		f.window.chooseFile(func(path string) {
			entry.SetText(path)
			commit(path)
		})
	}))
}

func (f *form) choiceBox(option analysis.Option, chosen func(string)) fyne.CanvasObject {
	box := ui.Stack()
	var draw func(value string)
	draw = func(value string) {
		option.Get = func() string { return value }
		ui.Fill(box, ui.Select(shownValue(option), func(under fyne.CanvasObject) {
			f.window.pickChoice(under, option, value, func(choice string) {
				draw(choice)
				chosen(choice)
			})
		}))
	}
	draw(option.Get())
	return box
}

// check sets the changes on some options, and shows the first that one refuses.
func (f *form) check(options []analysis.Option) bool {
	for _, option := range options {
		// An emptied number is automatic again, which is no value to set.
		if value, changed := f.changes[option.Name]; changed && (value != "" || option.Control != analysis.Number) {
			if err := option.Set(value); err != nil {
				f.complain(text.T("form.invalid", option.Label(), err))
				return false
			}
		}
	}
	f.complain("")
	return true
}

// complain shows what is wrong, or nothing for "".
func (f *form) complain(message string) {
	f.trouble.SetText(message)
	ui.SetVisible(f.notice, message != "")
	f.fitPopup()
	ui.Relayout(f.content)
}
