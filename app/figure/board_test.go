package figure

import "testing"

func TestShortListTakesOnlyItsHeight(t *testing.T) {
	list := func(rows int) Row { return Row{Panels: []Panel{{Title: "a", Figure: &Bars{Rows: make([]Bar, rows)}}}} }
	board := Board{Rows: []Row{list(20), list(3)}}
	if got, want := board.height(600), float64(2*panelHeading+23*BarPitch+rowGap); got != want {
		t.Errorf("the height is %v, want %v", got, want)
	}
	if got, want := board.share(400), float64(400-panelHeading-3*BarPitch); got != want {
		t.Errorf("the long list has %v of 400, want %v", got, want)
	}
}
