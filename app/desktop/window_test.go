//go:build cgo && !nogui

package desktop

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

const (
	wuhan, beijing, florida = "202.114.64.60", "166.111.4.100", "128.227.9.48"
	firefox                 = "Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0"
)

func request(address string, day int, page, agent string) string {
	return fmt.Sprintf(`%s - - [%02d/Mar/2026:10:00:00 +0800] "GET %s HTTP/1.1" 200 512 "-" "%s"`, address, day, page, agent)
}

func openSmallLog(t *testing.T) (d *driver, folder string) {
	t.Helper()
	d = newDriver(t)
	folder = writeLog(t, "access.csv",
		request(wuhan, 1, "/rivers?token=secret", firefox), request(wuhan, 2, "/lakes", firefox),
		request(beijing, 3, "/rivers", firefox), request(florida, 4, "/rivers", firefox),
		request(beijing, 5, "/rivers", "curl/8.5.0"), "a broken line")
	d.drop(folder)
	return d, folder
}

func TestFromAProvinceToItsLogLines(t *testing.T) {
	d, _ := openSmallLog(t)
	d.wantText("3 users made 4 pageviews")
	d.click("Map")
	d.wantText("Users by province, China", "1 user abroad")
	d.clickMark("Hubei")
	d.wantText("Hubei 湖北", "Wuhan")
	d.click("202.114.64.0/24", "1 Mar 2026 10:00")
	d.wantText(`202.114.64.0/24 - - [01/Mar/2026:10:00:00 +0800] "GET /rivers?token=`, "Line 1 of access.csv")
	d.wantNoText("secret")
	d.wantNoText(wuhan)
	d.click("Show full addresses")
	d.wantText(request(wuhan, 1, "/rivers?token=secret", firefox))
}

func TestEscapeGoesUpToTheWorld(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("Map")
	d.clickMark("Hubei")
	d.click("+")
	d.escape()
	d.wantNoText("Hubei 湖北")
	d.escape()
	d.wantText("Users by province, China")
	d.escape()
	d.wantText("Users by country or region")
	d.clickMark("United States")
	d.wantText("Florida has 1 user")
}

func TestEveryViewFollowsTheFilter(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("All items", "/lakes")
	d.wantText("1 user made 1 pageview")
	d.click("Users")
	d.wantText("1 row")
	d.click("/lakes")
	d.wantText("3 rows")
	d.click("All dates")
	d.entries()[0].SetText("2026-03-03")
	d.click("Apply")
	d.wantText("3 – 4 Mar 2026", "2 rows")
}

func TestOnlyTheLastOfQuickChangesShows(t *testing.T) {
	d, _ := openSmallLog(t)
	d.press("Map")
	d.press("Log quality")
	d.press("Users")
	d.settle()
	d.wantText("3 rows")
	d.wantNoText("Working")
}

func TestScriptsComeInByReadingAgain(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("People", "Scripts only")
	d.wantText("1 user made 1 pageview", "5 pageviews")
}

func TestUsersCanBeSearched(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("Users")
	d.entries()[0].SetText("WUHAN")
	d.settle()
	d.wantText("1 row", "CN-HB")
	d.wantNoText("CN-BJ")
}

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

func TestRejectedLinesAreOneClickAway(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("1 line rejected")
	d.wantText("not laid out as any known log line")
}

func TestTroubleIsExplained(t *testing.T) {
	d := newDriver(t)
	d.drop(writeLog(t, "error.log", "no requests here"))
	d.wantText("No access log was found", "error.log", "Drop a folder")

	d.drop(writeLog(t, "access.log", request("10.0.0.1", 1, "/", firefox)))
	d.click("Dismiss", "Map")
	d.wantText("load balancer")

	d.drop(writeLog(t, "access.log", request(wuhan, 1, "/", firefox)))
	d.click("Hot spots")
	d.wantText("Too few places")
	d.click("Over:", "Regions")
	d.wantText("queen contiguity")
}

func TestLoadingCanBeCancelled(t *testing.T) {
	d, _ := openSmallLog(t)
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(writeLog(t, "other.log", request(wuhan, 1, "/", firefox)))})
	d.click("Cancel")
	d.wantText("3 users made 4 pageviews")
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
	d.entries()[0].SetText(filepath.Join(folder, "access.csv"))
	d.click("Save", "Save")
	d.wantText("is among the files being read")
}
