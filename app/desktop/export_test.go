//go:build cgo && !nogui

package desktop

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestATableIsExportedAsItIsSearched(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("Users")
	d.entries()[0].SetText("wuhan")
	d.settle()
	d.click("Export", "Table as CSV")
	path := filepath.Join(t.TempDir(), "users.csv")
	d.entries()[0].SetText(path)
	d.click("Save")
	if saved, _ := os.ReadFile(path); strings.Count(string(saved), "\n") != 2 || !strings.Contains(string(saved), "CN-HB") {
		t.Errorf("want a header and the user in Wuhan, got:\n%s", saved)
	}
}

func TestFigureIsExportedAtTheSizeAskedFor(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("Map", "Export", "Figure as PNG")
	path := filepath.Join(t.TempDir(), "map.png")
	for i, value := range []string{"A title", "127", "101.6", "100", path} {
		d.entries()[i].SetText(value)
	}
	d.click("Save")
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if config, err := png.DecodeConfig(file); err != nil || config.Width != 500 || config.Height != 400 {
		t.Errorf("got %d × %d pixels (%v), want 500 × 400", config.Width, config.Height, err)
	}
}

func TestExportLeavesTheLogsAlone(t *testing.T) {
	d, folder := openSmallLog(t)
	d.click("Export", "Table as CSV")
	log := filepath.Join(folder, "access.csv")
	d.entries()[0].SetText(log)
	d.click("Save", "Save")
	d.wantText("is among the files being read")
	if kept, err := os.ReadFile(log); !strings.HasSuffix(string(kept), "a broken line\n") {
		t.Errorf("the log now holds %q (%v)", kept, err)
	}
}

func TestRowsAreCopiedAsText(t *testing.T) {
	d := newDriver(t)
	d.drop(filepath.Join(writeLog(t, "baskets.csv", "basket,item", "1,=1+1", "2,=1+1", "2,b"), "baskets.csv"))
	d.click("Itemsets", "Table")
	d.space.pane.grid.Focus()
	d.keys(fyne.KeyDown)
	d.choose("Copy")
	if got := d.app.Clipboard().Content(); strings.Count(got, "\n") != 2 || !strings.Contains(got, "\n'=1+1\t") {
		t.Errorf("copied %q", got)
	}
}

func TestAViewGivesItsCommand(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	d, folder := openSmallLog(t)
	d.click("All regions", "China", "Map", "Measure", "Sessions", "Export", "Copy command")
	d.wantCopied("logatlas regions " + folder + " --region CN --measure sessions -o regions.png")
}
