//go:build cgo && !nogui

package desktop

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logatlas/app/about"
	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/parallel"
)

func TestBackAndForward(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("Map", "Measure", "Sessions")
	d.clickMark("Hubei")
	d.click("List all users")
	d.wantText("1 row")
	d.click("Back")
	d.wantText("Sessions by province", "Hubei 湖北", "All regions")
	d.click("Back", "Back")
	d.wantText("Users by province")
	d.click("Forward", "Forward", "Forward")
	d.wantText("1 row")
	d.click("Back", "Log quality")
	d.choose("Forward")
	d.wantNoText("1 row")
}

func TestSearchFindsRegionsItemsAndUsers(t *testing.T) {
	d, _ := openSmallLog(t)
	for query, want := range map[string]string{"湖北": "Hubei 湖北", "FLOR": "Florida", "lake": "/lakes", "166.111.": "User 2", wuhan: "User 1", "#3": "User 3"} {
		d.choose("Search")
		d.enter(query)
		if got := strings.Join(textsOf(visibleUnder(d.space.inspector.body))[:3], "\n"); !strings.Contains(got, want) {
			t.Errorf("%s led to %q, want %s", query, got, want)
		}
	}
	d.choose("Search")
	d.enter(wuhan[:len(wuhan)-1]) // a masked address cannot be spelt out
	d.wantText("Nothing under this filter matches")
}

func TestTheKeyboardAloneReachesAUser(t *testing.T) {
	d, _ := openSmallLog(t)
	tabTo := func(name string) {
		for range 100 {
			d.Canvas().FocusNext()
			if button, ok := d.Canvas().Focused().(*ui.Button); ok && strings.HasPrefix(button.Name, name) {
				return
			}
		}
		t.Fatalf("Tab does not reach %q", name)
	}
	tabTo("Map")
	d.keys(fyne.KeyReturn)
	if button, ok := d.Canvas().Focused().(*ui.Button); !ok || button.Name != "Map" {
		t.Error("the focus was lost when the side bar was drawn again")
	}
	tabTo("Measure")
	d.keys(fyne.KeySpace, fyne.KeyDown, fyne.KeyReturn)
	d.wantText("Sessions by province")
	d.choose("Figure or table")
	d.keys(fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown) // by code, so Hubei follows Beijing
	tabTo("202.114.64.0/24")
	d.keys(fyne.KeyReturn)
	d.wantText("User 1")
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

func TestTheWindowSpeaksChinese(t *testing.T) {
	t.Cleanup(func() { useLanguage(text.English) })
	d, _ := openSmallLog(t)
	d.click("All regions", "China", "Map")
	d.choose("中文")
	d.wantText("地图", "中国", "北京", "1行无法解析")
	d.wantNoText("Users")
}

func TestLoadingOutlastsAChangeInTheMenus(t *testing.T) {
	t.Cleanup(func() { useLanguage(text.English) })
	d := newDriver(t)
	d.openPaths(writeLog(t, "access.log", request(wuhan, 1, "/rivers", firefox), "a broken line"))
	d.forgetRecent()
	d.wantText("Reading")
	d.choose("中文")
	d.wantText("地图", "1行无法解析")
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

type faulty struct{}

func (faulty) Options() []analysis.Option { return nil }

func (faulty) Run(context.Context, *study.Selection) (*analysis.Result, error) {
	parallel.Do(func() { panic("a fault in a worker") }, func() { panic("a fault in a worker") })
	return new(analysis.Result), nil
}

func TestAFaultStaysInItsView(t *testing.T) {
	d, _ := openSmallLog(t)
	d.space.views[d.space.indexOf(analysis.Usage.Name)].kind.New = func() analysis.Analysis { return faulty{} }
	d.click("Usage")
	d.wantText("a fault in a worker")
	d.click("Map")
	d.wantText("Users by province, China")
}

func TestAViewThatLacksItsTableOffersToChooseOne(t *testing.T) {
	d, _ := openSmallLog(t)
	for _, way := range [][]string{{"Map", "Correlation"}, {"Users", "By registry"}} {
		d.click(way...)
		d.click("Choose a table")
		d.wantText("Tables and boundaries")
		d.click("Cancel")
	}
}

func TestATrendOfTooFewDaysAsksForMoreLogs(t *testing.T) {
	d := newDriver(t)
	d.drop(writeLog(t, "access.log", request(wuhan, 1, "/rivers", firefox), request(beijing, 2, "/rivers", firefox)))
	d.click("Hot spots", "Trends")
	d.wantText("These logs touch 2 days, and a trend needs at least 4")
	d.wantNoText("Choose a")
}

func TestEscapeClosesADialogFromItsTickBox(t *testing.T) {
	d, _ := openSmallLog(t)
	d.choose("Cleaning")
	if _, ticking := d.Canvas().Focused().(*ui.Check); !ticking {
		t.Fatalf("%T has the focus", d.Canvas().Focused())
	}
	d.keys(fyne.KeyEscape)
	d.wantNoText("Apply")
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
