//go:build cgo && !nogui

package desktop

import (
	"cmp"
	"path/filepath"

	"logatlas/app/desktop/ui"
	"logatlas/app/export"
	"logatlas/app/saved"
	"logatlas/app/text"
	"logatlas/data/source"
)

// A studyFile is where the open study is saved.
type studyFile struct {
	path string // "" until it is
	work string // as it was when last saved or opened; see saved.Study.Work
}

func (w *window) unsaved() bool { return w.space != nil && w.space.snapshot().Work() != w.file.work }

// unlessUnsaved does what would lose the open study, after offering to save any changes.
func (w *window) unlessUnsaved(proceed func()) {
	if !w.unsaved() {
		proceed()
		return
	}
	w.ask(text.T("save.question", w.studyName()), text.T("save.loss"),
		ui.Pick{Label: text.T("save.discard"), Choose: proceed},
		ui.Pick{Label: text.T("window.cancel")},
		ui.Pick{Label: text.T("export.save"), Choose: func() { w.save(proceed) }})
}

// save writes the study where it was, and goes on if that worked.
func (w *window) save(then func()) {
	if w.file.path == "" {
		w.saveAs(then)
	} else if err := w.saveTo(w.file.path); err != nil {
		w.ask(text.T("save.failed"), text.Cause(err),
			ui.Pick{Label: text.T("window.cancel")},
			ui.Pick{Label: text.T("menu.save-as"), Choose: func() { w.saveAs(then) }})
	} else {
		then()
	}
}

func (w *window) saveAs(then func()) {
	var where *destination
	f := newBareForm(w)
	write := func() {
		path, err := where.path(export.Inputs(nil, w.plan))
		if err == nil {
			err = w.saveTo(path)
		}
		if err != nil {
			f.complain(text.Cause(err))
			return
		}
		f.close()
		then()
	}
	where = w.newDestination(source.StudySuffix, write)
	where.propose(w.space.all.Name())
	if w.file.path != "" {
		where.set(w.file.path)
	}
	hint := ui.NewLabel(text.T("save.hint"), ui.Small, ui.Muted).Wrapped(4)
	f.showModal(text.T("save.title"), ui.Sized(600, 0, ui.Column(10, where.content, hint, f.content)), text.T("export.save"), write)
}

func (w *window) saveTo(path string) error {
	s := w.space.snapshot()
	if err := s.Write(path); err != nil {
		return err
	}
	w.file = studyFile{path, s.Work()}
	w.remember(path)
	w.drawMenus()
	w.drawTitle()
	w.space.say(text.T("export.saved", path))
	return nil
}

// askWhere asks for the new place of something that a study reads, and tries again.
func (w *window) askWhere(s *saved.Study, file studyFile, missing string) {
	w.leave()
	file.work = cmp.Or(file.work, s.Work()) // the new place is a change to be saved
	f := newBareForm(w)
	moved := func(path string) {
		path = typedPath(path)
		if found := s.Moved(missing, path); path != "" && found.Missing() != path {
			f.close()
			w.load(found, file)
		} else if path != "" {
			f.complain(text.T("moved.absent", path))
		}
	}
	typed := ui.NewEntry(text.T("moved.hint"), "")
	typed.OnSubmitted = moved
	body := ui.Sized(600, 0, ui.Column(12,
		ui.NewLabel(text.T("moved.message", filepath.Base(file.path), missing), ui.Body, ui.Ink).Wrapped(8),
		ui.Row(8, ui.Grow(typed),
			ui.Chip(text.T("export.folder"), ui.Plain, func() { w.chooseFolder(moved) }),
			ui.Chip(text.T("moved.file"), ui.Plain, func() { w.chooseFile(moved) })),
		f.content))
	f.showModal(text.T("moved.title", filepath.Base(missing)), body, text.T("moved.open"), func() { moved(typed.Text) })
}
