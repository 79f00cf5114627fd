//go:build cgo && !nogui

package desktop

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A window shows one of three screens: the start, a loading study, or a workspace.
type window struct {
	fyne.Window
	app     fyne.App
	runner  *ui.Runner
	plan    study.Plan // of the workspace without its filter, or else of the command line
	file    studyFile
	loading *ui.Task
	reword  func()     // carries the loading on in a new language; nil on the other screens
	space   *workspace // nil until a study has opened
}

func newWindow(app fyne.App, runner *ui.Runner, plan study.Plan) *window {
	app.Settings().SetTheme(ui.NewTheme(app.Preferences().Bool(darkPreference)))
	w := &window{Window: app.NewWindow(text.T("window.name")), app: app, runner: runner, plan: plan, loading: runner.Task()}
	w.SetPadded(false)
	w.SetOnDropped(w.dropped)
	w.SetCloseIntercept(w.quit)
	w.Canvas().SetOnTypedKey(w.typedKey)
	w.showStart("")
	w.Resize(w.lastSize())
	return w
}

// show puts up a screen, and the menus that go with it.
func (w *window) show(screen fyne.CanvasObject) {
	w.reword = nil
	w.SetContent(screen)
	w.drawMenus()
	w.drawTitle()
}

// working reports whether the workspace is on screen.
func (w *window) working() bool { return w.space != nil && w.Content() == w.space.content }

func (w *window) isLoading() bool { return w.reword != nil }

func (w *window) drawTitle() {
	title := text.T("window.name")
	if w.space != nil {
		title = text.T("window.title", w.studyName())
	}
	if w.file.path != "" && w.unsaved() {
		title = "* " + title
	}
	if title != w.Title() {
		w.SetTitle(title)
	}
}

func (w *window) studyName() string {
	_, name := filepath.Split(w.file.path)
	return cmp.Or(name, w.space.all.Name())
}

func (w *window) dropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, uri.Path())
	}
	if len(paths) > 0 {
		w.openPaths(paths...)
	}
}

// typedKey takes the keys that the focused control has no use for. Esc goes back up, from whatever is on top.
func (w *window) typedKey(key *fyne.KeyEvent) {
	switch top := w.Canvas().Overlays().Top(); {
	case key.Name != fyne.KeyEscape:
		w.pressMenuKey(key.Name)
		if top == nil && w.working() {
			w.space.pane.pan(key.Name)
		}
	case top != nil:
		top.Hide()
	case w.working():
		w.space.up()
	default:
		w.leave()
	}
}

// leave gives up starting or loading, and returns to what was open.
func (w *window) leave() {
	w.loading.Cancel()
	if w.space == nil {
		w.showStart("")
		return
	}
	w.show(w.space.content)
}

func (w *window) closeStudy() {
	w.unlessUnsaved(func() {
		w.space.close()
		w.plan, w.space, w.file = w.planFor(), nil, studyFile{}
		w.leave()
	})
}

func (w *window) quit() {
	w.rememberSize()
	for _, dialog := range slices.Backward(slices.Clone(w.Canvas().Overlays().List())) {
		dialog.Hide() // it may be this very question
	}
	w.unlessUnsaved(w.Close)
}

func centred(width float32, content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(0, ui.Grow(), ui.Row(0, ui.Grow(), ui.Sized(width, 0, content), ui.Grow()), ui.Grow())
}
