package figure

import (
	"math"
	"testing"
)

func TestShortListTakesOnlyItsHeight(t *testing.T) {
	list := func(rows int) Row { return Row{Panels: []Panel{{Title: "a", Figure: &Bars{Rows: make([]Bar, rows)}}}} }
	board := Board{Rows: []Row{list(20), list(3)}}
	if got, want := board.height(600), float64(2*panelHeading+23*BarPitch+rowGap); got != want {
		t.Errorf("the height is %v, want %v", got, want)
	}
	if got, want := board.share(400, func(Row) float64 { return 1 }), float64(400-panelHeading-3*BarPitch); got != want {
		t.Errorf("the long list has %v of 400, want %v", got, want)
	}
}

func TestPaperDoesNotStretchAChartToMatchAList(t *testing.T) {
	const width, printed = 400, 10
	chart, list := Columns{Values: []float64{1}}, &Bars{Rows: make([]Bar, 20), Printed: printed}
	list.Rows[printed-1].Mark.Key = "last"
	board := Board{Rows: []Row{{Panels: []Panel{{Title: "a", Figure: chart}}}, {Panels: []Panel{{Title: "b", Unit: "c", Figure: list}}}}}
	height := board.height(width)
	if want := 2*panelHeading + unitLine + chart.height(width) + rowGap + printed*BarPitch; height != want {
		t.Errorf("the height is %v, want %v", height, want)
	}
	picture := (&scene{Options: Options{Width: width, Height: height}, printing: true}).render(board)
	if mark, _ := picture.At(width/2, height-BarPitch/2); mark.Key != "last" {
		t.Errorf("the list ends with %q", mark.Key)
	}
}

func TestBarsKeepToTheirScaleAndOffTheirNumbers(t *testing.T) {
	const width, value = 300, "0.49"
	length := func(full float64) (pixels float64) {
		img := Render(Bars{Rows: []Bar{{Value: value, Length: 0.5}}, Full: full}, Options{Width: width, Height: BarPitch}).Image
		for x := range width {
			if nrgba(img.At(x, BarPitch/2)) == Light().Tint {
				pixels = float64(x + 1)
			}
		}
		return pixels
	}
	track := width - 2*barPadding - plain(bodySize).Width(value)
	for full, want := range map[float64]float64{0: track, 1: track / 2} {
		if got := length(full); math.Abs(got-want) > 1 {
			t.Errorf("on a scale to %v the bar is %v long, want %v", full, got, want)
		}
	}
}
