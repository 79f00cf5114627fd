//go:build cgo && !nogui

package desktop

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"logatlas/app/desktop/ui"
	"logatlas/app/text"
	"logatlas/data/clickhouse"
)

// What the window remembers from one run to the next.
const (
	darkPreference     = "dark"
	languagePreference = "language" // "" for the system's
	folderPreference   = "export-folder"
	recentPreference   = "recent"
	widthPreference    = "width"
	heightPreference   = "height"
)

func (w *window) lastSize() fyne.Size {
	p := w.app.Preferences()
	return fyne.NewSize(float32(p.FloatWithFallback(widthPreference, 1280)), float32(p.FloatWithFallback(heightPreference, 720)))
}

func (w *window) rememberSize() {
	w.app.Preferences().SetFloat(widthPreference, float64(w.Canvas().Size().Width))
	w.app.Preferences().SetFloat(heightPreference, float64(w.Canvas().Size().Height))
}

func (w *window) lastFolder() string {
	home, _ := os.UserHomeDir() // without one, names are relative to the working folder
	return w.app.Preferences().StringWithFallback(folderPreference, home)
}

func (w *window) rememberFolder(file string) {
	if path, err := filepath.Abs(file); err == nil {
		w.app.Preferences().SetString(folderPreference, filepath.Dir(path))
	}
}

// recent lists the studies and logs that were opened, latest first.
func (w *window) recent() []string { return w.app.Preferences().StringList(recentPreference) }

func (w *window) remember(opened string) {
	const most = 10
	path, err := filepath.Abs(opened)
	if clickhouse.Is(opened) {
		path = opened
	}
	if err == nil {
		recent := slices.DeleteFunc(slices.Clone(w.recent()), func(other string) bool { return other == path })
		w.app.Preferences().SetStringList(recentPreference, append([]string{path}, recent[:min(len(recent), most-1)]...))
	}
}

func (w *window) forgetRecent() {
	w.app.Preferences().RemoveValue(recentPreference)
	w.drawMenus()
	if !w.working() && !w.isLoading() {
		w.showStart("")
	}
}

func (w *window) setDark(dark bool) {
	w.app.Preferences().SetBool(darkPreference, dark)
	w.app.Settings().SetTheme(ui.NewTheme(dark))
	w.drawMenus()
}

// setLanguage reads the logs again, since their warnings and all that was learnt from them are in words.
func (w *window) setLanguage(language text.Language) {
	before := text.Current()
	w.app.Preferences().SetString(languagePreference, string(language))
	useLanguage(language)
	switch {
	case text.Current() == before:
		w.drawMenus()
	case w.isLoading():
		w.reword()
	case w.space == nil:
		w.leave()
	default:
		w.reload()
	}
}

// useLanguage sets ours, or with "" the system's. Fyne's dialogs know only the system's, so they get our words under its name.
func useLanguage(language text.Language) {
	text.Use(cmp.Or(language, text.System()))
	words := map[string]string{}
	for _, id := range []string{
		"Cancel", "Copy", "Create Folder", "Cut", "Error", "Favourites", "File", "Folder", "New Folder", "OK", "Open", "Paste", "Redo",
		"Select all", "Show Hidden Files", "Undo", "file.name", "file.parent",
	} {
		words[id] = text.T("toolkit." + id)
	}
	content, _ := json.Marshal(words)
	_ = lang.AddTranslationsForLocale(content, lang.SystemLocale()) // at worst they stay in its own
}
