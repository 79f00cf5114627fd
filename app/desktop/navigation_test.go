//go:build cgo && !nogui

package desktop

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logatlas/app/desktop/ui"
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

func TestEscapeClosesADialogFromItsTickBox(t *testing.T) {
	d, _ := openSmallLog(t)
	d.choose("Cleaning")
	if _, ticking := d.Canvas().Focused().(*ui.Check); !ticking {
		t.Fatalf("%T has the focus", d.Canvas().Focused())
	}
	d.keys(fyne.KeyEscape)
	d.wantNoText("Apply")
}
