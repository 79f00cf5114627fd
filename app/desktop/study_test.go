//go:build cgo && !nogui

package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (d *driver) saveIn(folder string) (path string) {
	path = filepath.Join(folder, "mine.logatlas")
	d.choose("Save study")
	d.enter(path)
	return path
}

func TestAStudyOpensAsItWasSaved(t *testing.T) {
	d, folder := openSmallLog(t)
	d.click("All items", "/rivers", "Map", "Measure", "Sessions", "+", "Export", "Figure as SVG")
	d.entries()[0].SetText("Rivers")
	d.entries()[3].SetText(filepath.Join(t.TempDir(), "map.svg"))
	d.click("Save")
	path := d.saveIn(folder)

	d = newDriver(t)
	d.drop(path)
	d.wantText("Sessions by province, China", "/rivers", "Fit")
	d.wantNoText("skipped")
	d.click("Export", "Figure as PDF")
	if title := d.entries()[0].Text; title != "Rivers" || d.Title() != "mine.logatlas – LogAtlas" {
		t.Errorf("the figure is called %q, and the window %q", title, d.Title())
	}
	d.escape()
	d.choose("Close study")
	d.click("mine.logatlas")
	d.wantText("Sessions by province, China")
}

func TestChangesAreNotLostUnasked(t *testing.T) {
	d, folder := openSmallLog(t)
	d.click("Map", "+", "Table")
	if d.unsaved() {
		t.Error("looking around is taken for a change")
	}
	d.click("All items", "/lakes")
	d.drop(folder)
	d.wantText("Save the changes")
	d.click("Cancel")
	d.wantText("/lakes")

	d.choose("Close study")
	d.click("Save")
	d.enter(filepath.Join(folder, "absent", "mine"))
	d.wantText("cannot be written")
	d.enter(filepath.Join(folder, "mine"))
	d.click("mine.logatlas", "/lakes")
	if !strings.HasPrefix(d.Title(), "*") {
		t.Errorf("the title %q does not show the change", d.Title())
	}
	d.choose("Close study")
	d.click("Don't save", "mine.logatlas")
	d.wantText("/lakes")
}

func TestAMovedSourceIsAskedFor(t *testing.T) {
	d, folder := openSmallLog(t)
	path, moved := d.saveIn(t.TempDir()), filepath.Join(t.TempDir(), "moved")
	d.check(os.Rename(folder, moved))
	d.drop(path)
	d.wantText("Where is", folder)
	d.enter(moved + "-mistyped")
	d.wantText("There is nothing at", folder)
	d.enter(moved)
	d.wantText("3 users made 4 pageviews")
	if !d.unsaved() {
		t.Error("the new place would be forgotten")
	}
}

func TestReloadTakesInNewLinesAndMistakesNoUser(t *testing.T) {
	d, folder := openSmallLog(t)
	d.choose("Search")
	d.enter("user 1")
	d.click("Use as filter")
	d.check(os.WriteFile(filepath.Join(folder, "later.log"), []byte(request(wuhan, 9, "/seas", firefox)), 0o600))
	d.keys("F5")
	d.wantText("1 user made 3 pageviews")

	d.check(os.WriteFile(filepath.Join(folder, "earlier.log"), []byte(strings.Replace(request(florida, 1, "/", firefox), "Mar", "Feb", 1)), 0o600))
	d.keys("F5")
	d.wantText("User 1 is no longer picked", "3 users made 6 pageviews")
}
