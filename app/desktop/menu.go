//go:build cgo && !nogui

package desktop

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"logatlas/app/demo"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
	"logatlas/data/table"
)

const ctrl, shift, alt = fyne.KeyModifierShortcutDefault, fyne.KeyModifierShift, fyne.KeyModifierAlt

func keys(modifier fyne.KeyModifier, key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: modifier}
}

func (w *window) drawMenus() {
	w.SetMainMenu(fyne.NewMainMenu(
		fyne.NewMenu(text.T("menu.file"), w.fileMenu()...),
		fyne.NewMenu(text.T("menu.edit"), w.editMenu()...),
		fyne.NewMenu(text.T("menu.view"), w.viewMenu()...),
		fyne.NewMenu(text.T("bar.settings"), w.settingsMenu()...),
		fyne.NewMenu(text.T("menu.help"),
			w.inStudy("menu.explain", keys(0, fyne.KeyF1), func(s *workspace) { s.pane.explain() }),
			w.item(text.T("menu.keys"), nil, w.showKeys),
			w.item(text.T("menu.about"), nil, w.showAbout)),
	))
}

// item makes a line of a menu. Its shortcut does nothing while it is disabled, or while a dialog waits for an answer.
func (w *window) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: label, Shortcut: shortcut}
	item.Action = func() {
		if !item.Disabled && w.Canvas().Overlays().Top() == nil {
			do()
		}
	}
	return item
}

// inStudy makes a line that needs the workspace on screen.
func (w *window) inStudy(id string, shortcut fyne.Shortcut, do func(*workspace)) *fyne.MenuItem {
	item := w.item(text.T(id), shortcut, func() { do(w.space) })
	item.Disabled = !w.working()
	return item
}

// onLogs makes a line that needs logs on screen, and not just a file of baskets or the like.
func (w *window) onLogs(id string, shortcut fyne.Shortcut, do func(*workspace)) *fyne.MenuItem {
	item := w.inStudy(id, shortcut, do)
	item.Disabled = item.Disabled || !w.space.hasLogs()
	return item
}

func (w *window) items(picks []ui.Pick) (items []*fyne.MenuItem) {
	for _, pick := range picks {
		item := w.item(pick.Label, nil, pick.Choose)
		item.Checked = pick.Current
		items = append(items, item)
	}
	return items
}

func (w *window) submenu(id string, picks []ui.Pick) *fyne.MenuItem {
	if len(picks) == 0 {
		return &fyne.MenuItem{Label: text.T(id), Disabled: true}
	}
	return &fyne.MenuItem{Label: text.T(id), ChildMenu: fyne.NewMenu("", w.items(picks)...)}
}

// pressMenuKey serves the shortcuts without a modifier, which Fyne shows but does not look for.
func (w *window) pressMenuKey(key fyne.KeyName) {
	for _, menu := range w.MainMenu().Items {
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(*desktop.CustomShortcut); ok && *shortcut == (desktop.CustomShortcut{KeyName: key}) {
				item.Action()
			}
		}
	}
}

func (w *window) fileMenu() []*fyne.MenuItem {
	var recent []ui.Pick
	for _, path := range w.recent() {
		recent = append(recent, ui.Pick{Label: table.Printable(path), Choose: func() { w.openPaths(path) }})
	}
	if len(recent) > 0 {
		recent = append(recent, ui.Pick{Label: text.T("menu.clear-recent"), Choose: w.forgetRecent})
	}
	quit := w.item(text.T("menu.quit"), keys(ctrl, fyne.KeyQ), w.quit)
	quit.IsQuit = true
	return []*fyne.MenuItem{
		w.item(text.T("menu.open"), keys(ctrl, fyne.KeyN), func() { w.loading.Cancel(); w.showStart("") }),
		w.item(text.T("start.folder"), keys(ctrl|shift, fyne.KeyO), w.openFolder),
		w.item(text.T("start.file"), keys(ctrl, fyne.KeyO), w.openFile),
		w.submenu("start.other", w.forms()),
		w.item(text.T("server.open"), nil, w.openServer),
		w.submenu("menu.recent", recent),
		w.item(text.T("start.sample"), nil, func() { w.openSample(demo.Prepare) }),
		fyne.NewMenuItemSeparator(),
		w.inStudy("menu.save", keys(ctrl, fyne.KeyS), func(*workspace) { w.save(func() {}) }),
		w.inStudy("menu.save-as", keys(ctrl|shift, fyne.KeyS), func(*workspace) { w.saveAs(func() {}) }),
		w.inStudy("menu.reload", keys(0, fyne.KeyF5), func(*workspace) { w.reload() }),
		fyne.NewMenuItemSeparator(),
		w.inStudy("menu.export", keys(ctrl, fyne.KeyE), func(s *workspace) { s.pane.withResult(func() { s.pane.export.OnTap() }) }),
		w.onLogs("export.report", nil, func(s *workspace) { s.pane.exportReport() }),
		fyne.NewMenuItemSeparator(),
		w.inStudy("menu.close", keys(ctrl, fyne.KeyW), func(*workspace) { w.closeStudy() }),
		quit,
	}
}

type textBox interface {
	fyne.Shortcutable
	SelectedText() string
}

func (w *window) editMenu() []*fyne.MenuItem {
	copying := w.inStudy("menu.copy", new(fyne.ShortcutCopy), func(s *workspace) { s.pane.copySelected() })
	fromTable := copying.Action
	copying.Action = func() {
		if entry, typing := w.Canvas().Focused().(textBox); typing && entry.SelectedText() != "" { // a menu's shortcut never reaches it
			entry.TypedShortcut(&fyne.ShortcutCopy{Clipboard: w.app.Clipboard()})
			return
		}
		fromTable()
	}
	return []*fyne.MenuItem{
		copying,
		w.inStudy("menu.copy-table", nil, func(s *workspace) { s.pane.copyTable() }),
		w.inStudy("menu.copy-command", keys(ctrl|shift, fyne.KeyC), func(s *workspace) { s.pane.copyCommand() }),
		fyne.NewMenuItemSeparator(),
		w.onLogs("menu.search", keys(ctrl, fyne.KeyF), func(s *workspace) { s.bar.search.OnTap() }),
		w.onLogs("menu.clear-filter", keys(ctrl|shift, fyne.KeyX), func(s *workspace) { s.setFilter(nil) }),
	}
}

func (w *window) viewMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		w.inStudy("menu.back", keys(alt, fyne.KeyLeft), func(s *workspace) { s.travel(-1) }),
		w.inStudy("menu.forward", keys(alt, fyne.KeyRight), func(s *workspace) { s.travel(1) }),
		fyne.NewMenuItemSeparator(),
	}
	if w.working() {
		items = append(items, w.familyItems()...)
	}
	return append(items,
		w.inStudy("menu.next", keys(fyne.KeyModifierControl, fyne.KeyPageDown), func(s *workspace) { s.step(1) }),
		w.inStudy("menu.previous", keys(fyne.KeyModifierControl, fyne.KeyPageUp), func(s *workspace) { s.step(-1) }),
		fyne.NewMenuItemSeparator(),
		w.inStudy("menu.table", keys(ctrl, fyne.KeyT), func(s *workspace) { s.pane.toggleTable() }),
		w.inStudy("menu.zoom-in", keys(ctrl, fyne.KeyEqual), func(s *workspace) { s.pane.zoomIn() }),
		w.inStudy("menu.zoom-out", keys(ctrl, fyne.KeyMinus), func(s *workspace) { s.pane.zoomOut() }))
}

// familyItems number the heads of the side bar from 1 to 0, as the keys lie.
func (w *window) familyItems() (items []*fyne.MenuItem) {
	for _, v := range w.space.views {
		if v.family == v.kind.Name {
			key := fyne.KeyName(strconv.Itoa((len(items) + 1) % 10))
			items = append(items, w.inStudy("view."+v.family, keys(ctrl, key), func(s *workspace) { s.show(v.family, nil) }))
		}
	}
	return items
}

func (w *window) settingsMenu() (items []*fyne.MenuItem) {
	if w.working() {
		items = append(w.items(w.settings()), fyne.NewMenuItemSeparator())
	}
	chosen := text.Language(w.app.Preferences().String(languagePreference))
	languages := []ui.Pick{{Label: text.T("menu.system"), Current: chosen == "", Choose: func() { w.setLanguage("") }}}
	for _, language := range text.Languages() {
		languages = append(languages, ui.Pick{Label: text.T("choice." + string(language)), Current: chosen == language, Choose: func() { w.setLanguage(language) }})
	}
	isDark := w.app.Preferences().Bool(darkPreference)
	dark := w.item(text.T("menu.dark"), keys(ctrl|shift, fyne.KeyD), func() { w.setDark(!isDark) })
	dark.Checked = isDark
	return append(items, w.submenu("menu.language", languages), dark)
}
