//go:build cgo && !nogui

package desktop

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/dialog"

	"logatlas/app/analysis"
	"logatlas/app/demo"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
	"logatlas/assets/icon"
)

// showStart invites the user to open logs, and says why the last try failed if it did.
func (w *window) showStart(trouble string, fixes ...fyne.CanvasObject) {
	mark := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", icon.PNG))
	parts := []fyne.CanvasObject{
		middle(ui.Sized(84, 84, mark)),
		ui.Column(4,
			middle(ui.NewLabel(text.T("window.name"), 30, ui.Ink).Bold()),
			middle(ui.NewLabel(text.T("start.promise"), ui.Body+2, ui.Muted))),
	}
	if trouble != "" {
		parts = append(parts, notice(ui.Column(8, ui.NewLabel(trouble, ui.Body, ui.Ink).Wrapped(9), ui.Row(8, fixes...))))
	}
	parts = append(parts, w.dropZone(),
		middle(ui.NewLabel(text.T("start.no-logs"), ui.Body, ui.Muted),
			ui.Chip(text.T("start.sample"), ui.Chosen, func() { w.openSample(demo.Prepare) }),
			ui.Chip(text.T("start.sample-tracks"), ui.Plain, func() { w.openSample(demo.PrepareTracks) })),
		middle(ui.NewLabel(text.T("start.private"), ui.Small, ui.Muted)))
	if w.space != nil {
		parts = append(parts, middle(ui.Link(text.T("start.back", w.space.all.Name()), ui.Body, w.leave)))
	}
	w.SetContent(centred(580, ui.Column(20, parts...)))
}

func (w *window) dropZone() fyne.CanvasObject {
	path := ui.NewEntry(text.T("start.type-path"), "")
	path.OnSubmitted = func(typed string) {
		if typed = typedPath(typed); typed != "" {
			w.openPaths(typed)
		}
	}
	open := func(path string) { w.openPaths(path) }
	return ui.Stack(ui.Rounded(ui.Panel, ui.Border), ui.Pad(28, 44, 28, 44, ui.Column(16,
		ui.Column(4,
			middle(ui.NewLabel(text.T("start.drop"), ui.Body+3, ui.Ink).Bold()),
			middle(ui.NewLabel(text.T("start.formats"), ui.Body, ui.Muted))),
		middle(
			ui.Chip(text.T("start.folder"), ui.Primary, func() { w.chooseFolder(open) }),
			ui.Chip(text.T("start.file"), ui.Plain, func() { w.chooseFile(open) }),
			ui.Menu(text.T("start.other"), ui.Plain, w.pickForm)),
		path,
	)))
}

// pickForm opens a file that is no log, for when its form cannot be told from its start.
func (w *window) pickForm(under fyne.CanvasObject) {
	var picks []ui.Pick
	for _, form := range analysis.Forms() {
		picks = append(picks, ui.Pick{Label: text.T("form." + form), Choose: func() {
			w.chooseFile(func(path string) {
				plan := w.planFor(path)
				plan.Form = form
				w.open(plan)
			})
		}})
	}
	ui.Picker(under, "", picks)
}

// typedPath takes a path as people paste it: perhaps in quotes, or from ~.
func typedPath(typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"'`)
	if rest, fromHome := strings.CutPrefix(path, "~/"); fromHome {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}

func middle(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return ui.Row(0, ui.Grow(), ui.Row(10, objects...), ui.Grow())
}

func notice(content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Stack(ui.Rounded(ui.Caution, ui.Clear), ui.Pad(9, 12, 9, 12, content))
}

func (w *window) chooseFolder(chosen func(path string)) {
	w.showChooser(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			dialog.ShowError(err, w.Window)
		} else if folder != nil {
			chosen(folder.Path())
		}
	}, w.Window))
}

func (w *window) chooseFile(chosen func(path string)) {
	w.showChooser(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			dialog.ShowError(err, w.Window)
		} else if file != nil {
			_ = file.Close() // only its name is wanted
			chosen(file.URI().Path())
		}
	}, w.Window))
}

func (w *window) showChooser(chooser *dialog.FileDialog) {
	chooser.SetView(dialog.ListView)
	chooser.Show()
	chooser.Resize(fyne.NewSize(820, 560))
}
