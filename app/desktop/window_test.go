//go:build cgo && !nogui

package desktop

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"logatlas/app/about"
	"logatlas/app/study"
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

func TestLoadingCanBeCancelled(t *testing.T) {
	d, _ := openSmallLog(t)
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(writeLog(t, "other.log", request(wuhan, 1, "/", firefox)))})
	d.click("Cancel")
	d.wantText("3 users made 4 pageviews")
}

func TestEveryViewIsExplained(t *testing.T) {
	d, _ := openSmallLog(t)
	for range d.space.views {
		d.keys(fyne.KeyF1)
		d.wantText(d.space.view().kind.Explanation())
		d.escape()
		d.choose("Next view")
	}
	d.choose("About LogAtlas")
	d.wantText(about.Release, "IP Geolocation by DB-IP")
}

func TestTheSizeIsRemembered(t *testing.T) {
	d := newDriver(t)
	d.Resize(fyne.NewSize(1400, 800))
	d.choose("Quit")
	if got := newWindow(d.app, d.runner, d.plan).Canvas().Size(); got != fyne.NewSize(1400, 800) {
		t.Errorf("opens at %v", got)
	}
}

func TestAShortLogsPeriodsFitTheirChips(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("Map", "Change", "Before")
	d.enter("2026-03-09 06:00..2026-03-10 09:59")
	d.wantText("Before: 9 Mar 06:00 – 10 Mar 10:00")
}

func TestAnOptionOfTheTableShowsTheTable(t *testing.T) {
	d, _ := openSmallLog(t)
	if d.click("Usage", "By", "Item"); !d.space.pane.grid.Visible() {
		t.Error("the figure, which the option leaves as it is, is still shown")
	}
}

func TestTheNextLogIsMaskedAndInItsOwnZone(t *testing.T) {
	d, folder := openSmallLog(t)
	d.space.setDisplay(study.Display{Zone: study.FixedZone(-5 * 3600), FullAddresses: true})
	d.settle()
	d.wantText("UTC-05:00")
	d.drop(folder)
	d.click("Don't save", "Users")
	d.wantText("202.114.64.0/24", "UTC+08:00")
}
