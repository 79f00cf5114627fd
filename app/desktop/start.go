//go:build cgo && !nogui

package desktop

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"logatlas/app/analysis"
	"logatlas/app/demo"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
	"logatlas/assets/icon"
	"logatlas/data/clickhouse"
)

// showStart invites the user to open logs, and says why the last try failed if it did.
func (w *window) showStart(trouble string, fixes ...fyne.CanvasObject) {
	mark := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", icon.PNG))
	parts := []fyne.CanvasObject{ui.Column(6,
		middle(ui.Sized(52, 52, mark), ui.NewLabel(text.T("window.name"), 30, ui.Ink).Bold()),
		middle(ui.NewLabel(text.T("start.promise"), ui.Body+2, ui.Muted)))}
	if trouble != "" {
		offered := ui.Row(8, fixes...)
		ui.SetVisible(offered, len(fixes) > 0)
		parts = append(parts, notice(ui.Column(8, ui.NewLabel(trouble, ui.Body, ui.Ink).Wrapped(9), offered)))
	}
	path := ui.NewEntry(text.T("start.type-path"), "")
	parts = append(parts, w.dropZone(path),
		middle(ui.NewLabel(text.T("start.no-logs"), ui.Body, ui.Muted),
			ui.Chip(text.T("start.sample"), ui.Chosen, func() { w.openSample(demo.Prepare) }),
			ui.Chip(text.T("start.sample-tracks"), ui.Plain, func() { w.openSample(demo.PrepareTracks) })))
	if recent := w.recent(); len(recent) > 0 && trouble == "" {
		parts = append(parts, w.recentList(recent))
	}
	parts = append(parts, middle(ui.NewLabel(text.T("start.private"), ui.Small, ui.Muted), w.languageLink()))
	if w.space != nil {
		parts = append(parts, middle(ui.Link(text.T("start.back", w.space.all.Name()), ui.Body, w.leave)))
	}
	w.show(centred(580, ui.Column(18, parts...)))
	w.Canvas().Focus(path)
}

func (w *window) recentList(paths []string) fyne.CanvasObject {
	const most = 5
	list := ui.Column(0, ui.Pad(0, 0, 3, 8, sectionTitle(text.T("menu.recent"))))
	for _, path := range paths[:min(len(paths), most)] {
		name, place := filepath.Base(path), filepath.Dir(path)
		if address, err := clickhouse.Parse(path); err == nil {
			name, place = address.Name(), path
		}
		face := ui.Row(12, ui.Sized(min(ui.TextWidth(name, ui.Body, false), 300), 0, ui.NewLabel(name, ui.Body, ui.Accent).Wrapped(1)),
			ui.Grow(ui.NewLabel(place, ui.Small, ui.Muted).Wrapped(1).Aligned(fyne.TextAlignTrailing)))
		list.Add(ui.NewButton(name, ui.Pad(3, 8, 3, 8, face), func() { w.openPaths(path) }))
	}
	return list
}

// languageLink offers the next language in its own words, for someone who cannot read this one.
func (w *window) languageLink() fyne.CanvasObject {
	languages := text.Languages()
	next := languages[(slices.Index(languages, text.Current())+1)%len(languages)]
	return ui.Link(text.T("choice."+string(next)), ui.Small, func() { w.setLanguage(next) })
}

func (w *window) dropZone(path *ui.Entry) fyne.CanvasObject {
	path.OnSubmitted = func(typed string) {
		typed = typedPath(typed)
		if typed != "" {
			w.openNamed(w.planFor(typed))
		}
	}
	return ui.Stack(ui.Rounded(ui.Panel, ui.Border), ui.Pad(22, 44, 22, 44, ui.Column(16,
		ui.Column(4,
			middle(ui.NewLabel(text.T("start.drop"), ui.Body+3, ui.Ink).Bold()),
			middle(ui.NewLabel(text.T("start.formats"), ui.Body, ui.Muted))),
		middle(
			ui.Chip(text.T("start.folder"), ui.Primary, w.openFolder),
			ui.Chip(text.T("start.file"), ui.Plain, w.openFile),
			ui.Menu(text.T("start.other"), ui.Plain, func(under fyne.CanvasObject) { w.pick(under, w.forms()) })),
		path,
		middle(ui.Link(text.T("server.open"), ui.Body, w.openServer)),
	)))
}

func (w *window) openFolder() { w.chooseFolder(func(path string) { w.openPaths(path) }) }

func (w *window) openFile() { w.chooseFile(func(path string) { w.openPaths(path) }) }

// forms open a file that is no log, for when its form cannot be told from its start.
func (w *window) forms() (picks []ui.Pick) {
	for _, form := range analysis.Forms() {
		picks = append(picks, ui.Pick{Label: text.T("form." + form), Choose: func() {
			w.chooseFile(func(path string) {
				plan := w.planFor(path)
				plan.Form = form
				w.open(plan)
			})
		}})
	}
	return picks
}

func middle(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return ui.Row(0, ui.Grow(), ui.Row(10, objects...), ui.Grow())
}
