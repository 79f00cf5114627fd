//go:build cgo && !nogui

package desktop

import (
	"fmt"
	"path/filepath"
	"testing"
)

// openPortal has twenty users in Wuhan who take rivers and lakes, and forty in Beijing who each take something else.
func openPortal(t *testing.T) *driver {
	t.Helper()
	var lines []string
	for i := range 20 {
		address := fmt.Sprint("202.114.64.", i+1)
		lines = append(lines, request(address, 1, "/dataset/rivers", firefox), request(address, 1, "/dataset/lakes/resource/1/download/lakes.zip", firefox))
	}
	for i := range 40 {
		lines = append(lines, request(fmt.Sprint("166.111.4.", i+1), 2, fmt.Sprint("/dataset/other-", i%8), firefox))
	}
	d := newDriver(t)
	d.drop(writeLog(t, "access.log", lines...))
	return d
}

func TestASuggestedPortalIsPreviewedAndApplied(t *testing.T) {
	d := openPortal(t)
	d.wantText("look like CKAN's")
	d.click("Preview")
	d.wantText("10 of the 10 pages are taken, as 10 items")
	d.click("Apply", "Rules")
	d.wantText("2 rules among 2 items")
	d.wantNoText("look like CKAN's")
}

func TestARuleLeadsToItsUsersAndBecomesTheFilter(t *testing.T) {
	d := openPortal(t)
	d.click("Rules")
	d.clickMark("/dataset/rivers → ")
	d.wantText("Of the 20 users with /dataset/rivers, 100% also have", "Where its users are", "202.114.64.0/24")
	d.click("List all users")
	d.wantText("20 rows")
}

func TestAStepOfAPathLeadsToWhatIsAroundIt(t *testing.T) {
	d := openPortal(t)
	d.click("Paths")
	d.clickMark("/dataset/rivers")
	d.click("Look around it")
	d.wantText("Before and after /dataset/rivers", "Most often before it: Entry (100%)")
}

func TestADroppedFileOfSequencesOpensOnItsOwn(t *testing.T) {
	d := newDriver(t)
	d.drop(filepath.Join(writeLog(t, "clicks.txt", "1 -1 2 -1 -2", "1 -1 3 -1 2 -1 -2", "3 -1 -2"), "clicks.txt"))
	d.wantText("The commonest path is 1 → 2")
	d.wantNoText("All regions")
	d.wantNoText("Hot spots")
}
