//go:build cgo && !nogui

package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"logatlas/app/desktop/ui"
	"logatlas/app/export"
	"logatlas/app/text"
)

// A destination asks where to save a file. Fyne's own dialog empties the file before it can be checked against the logs.
type destination struct {
	content   fyne.CanvasObject
	entry     *ui.Entry
	suffix    string
	proposed  string // the file's name, until the user types another
	confirmed string // the existing file that the user has been asked about
}

func (w *window) newDestination(suffix string, save func()) *destination {
	d := &destination{entry: ui.NewEntry("", filepath.Join(w.lastFolder(), suffix)), suffix: suffix, proposed: suffix}
	d.entry.OnSubmitted = func(string) { save() }
	browse := ui.Chip(text.T("export.folder"), ui.Plain, func() {
		w.chooseFolder(func(folder string) { d.set(filepath.Join(folder, filepath.Base(d.entry.Text))) })
	})
	d.content = ui.Row(10, ui.NewLabel(text.T("export.as"), ui.Body, ui.Muted), ui.Grow(d.entry), browse)
	return d
}

func (d *destination) set(path string) {
	d.entry.SetText(path)
	d.entry.CursorColumn = len([]rune(path))
}

func (d *destination) propose(title string) {
	if filepath.Base(d.entry.Text) == d.proposed {
		d.proposed = fileName(title) + d.suffix
		d.set(filepath.Join(filepath.Dir(d.entry.Text), d.proposed))
	}
}

// path is the file to write. It refuses an input, and the first time any other file that exists.
func (d *destination) path(inputs []string) (string, error) {
	path := typedPath(d.entry.Text)
	if path == "" {
		return "", text.Error("export.no-name")
	}
	if !strings.EqualFold(filepath.Ext(path), d.suffix) {
		path += d.suffix
	}
	if err := export.Guard(path, inputs); err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err == nil && path != d.confirmed {
		d.confirmed = path
		return "", text.Error("export.exists", filepath.Base(path))
	}
	return path, nil
}

// fileName makes a title into lower-case words between hyphens.
func fileName(title string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "-")
}
