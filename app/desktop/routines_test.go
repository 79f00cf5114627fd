//go:build cgo && !nogui

package desktop

import (
	"fmt"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
)

// openCommuter is someone who spends five nights among eight places and five days among eight others.
func openCommuter(t *testing.T) *driver {
	t.Helper()
	lines := []string{"user,time,place"}
	for minute := 0; minute < 5*24*60; minute += 10 {
		district := map[bool]string{true: "home", false: "work"}[minute/60%24 < 12]
		lines = append(lines, fmt.Sprintf("commuter,2026-03-%02d %02d:%02d,%s-%d", 2+minute/1440, minute/60%24, minute%60, district, minute*minute/700%8))
	}
	d := newDriver(t)
	d.drop(filepath.Join(writeLog(t, "tracks.csv", lines...), "tracks.csv"))
	return d
}

func TestDroppedTracksShowAreasAndARoutine(t *testing.T) {
	d := openCommuter(t)
	d.wantText("16 places form 2 areas")
	d.click("A: ", "Use as filter")
	d.wantText("Only: A: ")
	d.click("Only: ", "Everyone", "A user's week")
	d.wantText("from 00:00 to 12:00 on 5 of 5 days", "from 12:00 to 24:00 on 5 of 5 days")
}

func TestALoopSelectsThePlacesInIt(t *testing.T) {
	d := openCommuter(t)
	view := d.space.pane.figure
	at := fyne.Position{}
	for _, corner := range []fyne.Position{{X: view.Size().Width}, fyne.NewPos(view.Size().Components()), {Y: view.Size().Height}} {
		view.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: corner}, Dragged: fyne.NewDelta(corner.X-at.X, corner.Y-at.Y)})
		at = corner
	}
	view.DragEnd()
	d.settle()
	d.wantText("16 places in the loop")
}
