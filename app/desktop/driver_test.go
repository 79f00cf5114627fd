//go:build cgo && !nogui

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/desktop/ui"
	"logatlas/app/study"
)

// A driver uses the window as a person would. The test's goroutine stands in for Fyne's thread.
type driver struct {
	*window
	t     testing.TB
	posts chan func()
}

func newDriver(t testing.TB) *driver {
	t.Helper()
	d := &driver{t: t, posts: make(chan func(), 1024)}
	d.window = newWindow(test.NewTempApp(t), &ui.Runner{Post: func(f func()) { d.posts <- f }}, study.Plan{Settings: study.DefaultSettings()})
	d.Resize(fyne.NewSize(1280, 720))
	return d
}

// settle waits until all work has been reported back.
func (d *driver) settle() {
	for !d.runner.Idle() {
		(<-d.posts)()
	}
}

func (d *driver) drop(path string) {
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	d.settle()
}

// onTop lists the visible objects that a person could reach.
func (d *driver) onTop() []fyne.CanvasObject {
	if popup, ok := d.Canvas().Overlays().Top().(*widget.PopUp); ok {
		return visibleUnder(popup.Content)
	}
	return visibleUnder(d.Content())
}

func visibleUnder(o fyne.CanvasObject) []fyne.CanvasObject {
	if !o.Visible() {
		return nil
	}
	all := []fyne.CanvasObject{o}
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		all = append(all, visibleUnder(child)...)
	}
	return all
}

func (d *driver) screen() string { return strings.Join(textsOf(d.onTop()), "\n") }

func textsOf(objects []fyne.CanvasObject) (texts []string) {
	for _, o := range objects {
		if label, ok := o.(*ui.Label); ok {
			texts = append(texts, label.Text())
		}
	}
	return texts
}

func (d *driver) wantText(parts ...string) {
	d.t.Helper()
	for _, part := range parts {
		if screen := d.screen(); !strings.Contains(screen, part) {
			d.t.Fatalf("%q is not on the screen:\n%s", part, screen)
		}
	}
}

func (d *driver) wantNoText(part string) {
	d.t.Helper()
	if screen := d.screen(); strings.Contains(screen, part) {
		d.t.Fatalf("%q is on the screen:\n%s", part, screen)
	}
}

// press taps the first button whose name starts so, without waiting for what follows.
func (d *driver) press(name string) {
	d.t.Helper()
	objects := d.onTop()
	i := slices.IndexFunc(objects, func(o fyne.CanvasObject) bool {
		if button, ok := o.(*ui.Button); ok {
			o = &button.Target
		}
		target, ok := o.(*ui.Target)
		return ok && strings.HasPrefix(target.Name, name)
	})
	if i < 0 {
		d.t.Fatalf("no button %q on the screen:\n%s", name, d.screen())
	}
	test.Tap(objects[i].(fyne.Tappable))
}

func (d *driver) click(names ...string) {
	d.t.Helper()
	for _, name := range names {
		d.press(name)
		d.settle()
	}
}

// clickMark finds a mark on the figure by its title, and taps it.
func (d *driver) clickMark(title string) {
	d.t.Helper()
	view := d.space.pane.figure
	for y := float32(0); y < view.Size().Height; y += 3 {
		for x := float32(0); x < view.Size().Width; x += 3 {
			if at := fyne.NewPos(x, y); strings.HasPrefix(view.MarkAt(at).Title, title) {
				view.Tapped(&fyne.PointEvent{Position: at})
				d.settle()
				return
			}
		}
	}
	d.t.Fatalf("no mark %q on the figure", title)
}

// entries lists the text boxes in reach, in the order of the screen.
func (d *driver) entries() (entries []*ui.Entry) {
	for _, o := range d.onTop() {
		if entry, ok := o.(*ui.Entry); ok {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (d *driver) escape() {
	d.typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	d.settle()
}

func writeLog(t *testing.T, name string, lines ...string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

// choose picks a line of the menus, or of one of their submenus, by the start of its label.
func (d *driver) choose(label string) {
	d.t.Helper()
	var items []*fyne.MenuItem
	for _, menu := range d.MainMenu().Items {
		items = append(items, menu.Items...)
	}
	for i := 0; i < len(items); i++ {
		if item := items[i]; item.ChildMenu != nil {
			items = append(items, item.ChildMenu.Items...)
		} else if strings.HasPrefix(item.Label, label) && !item.Disabled {
			item.Action()
			d.settle()
			return
		}
	}
	d.t.Fatalf("no %q in the menus", label)
}

// keys are typed into whatever has the focus.
func (d *driver) keys(names ...fyne.KeyName) {
	for _, name := range names {
		if key := (&fyne.KeyEvent{Name: name}); d.Canvas().Focused() != nil {
			d.Canvas().Focused().TypedKey(key)
		} else {
			d.typedKey(key)
		}
		d.settle()
	}
}

// enter types into the first text box in reach, and presses Enter.
func (d *driver) enter(typed string) {
	entry := d.entries()[0]
	entry.SetText(typed)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	d.settle()
}

func (d *driver) wantCopied(want string) {
	d.t.Helper()
	if got := d.app.Clipboard().Content(); got != want {
		d.t.Errorf("copied %q, want %q", got, want)
	}
}

func (d *driver) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}
