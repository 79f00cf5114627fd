//go:build cgo && !nogui

package desktop

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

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
	if folder, err := storage.ListerForURI(storage.NewFileURI(w.lastFolder())); err == nil {
		chooser.SetLocation(folder)
	}
	chooser.SetView(dialog.ListView)
	chooser.Show()
	chooser.Resize(fyne.NewSize(820, 560))
}
