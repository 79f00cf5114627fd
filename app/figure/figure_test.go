package figure

import (
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"
)

func awkwardFigures() (figures []Figure) {
	long := strings.Repeat("long\x1b 很长 ", 300)
	for _, v := range []float64{0, 1, -1, 1e-300, 1e300, math.NaN(), math.Inf(1)} {
		figures = append(figures,
			Bars{Rows: []Bar{{Label: long, Value: long, Length: v}}},
			Columns{Values: []float64{v}, Ticks: []Tick{{v, "tick"}}, XLabel: long},
			&Network{Nodes: []Node{{Label: long, Size: v}, {}, {Size: 1}, {}}, Arrows: []Arrow{{From: []int{0, 1}, To: 2, Width: v}, {From: []int{9}}, {From: []int{0}}, {}}},
			Flow{Steps: []Step{{Label: long, Value: long, Weight: v}, {Column: 1}, {Column: -4}}, Links: []Link{{To: 1, Weight: v}, {To: 9}, {}}, Headings: []string{long}},
			Scatter{Points: []Spot{{X: v, Y: v, Label: long}}, Lines: []Line{{}, {[][2]float64{{0, -1}, {v, v}}, true, long}}, XPercent: true, Legend: Legend{Entries: []Entry{{Label: long}}}},
			&Cloud{Points: []Speck{{At: [2]float64{v, v}, Size: v}, {Fill: Category(1)}}, Labels: []Tag{{At: [2]float64{v, v}, Text: long}}},
			&Map{Extent: &orb.Bound{Max: orb.Point{0.01, 0.01}}, Cells: []Cell{{Bound: orb.Bound{Max: orb.Point{v, v}}}}, Towns: []Tag{{Text: long}},
				Tracks: []Track{{}, {Line: orb.LineString{{}, {v, v}}}, {Line: orb.LineString{{}, {v, 1}}, Colour: Category(0)}}, Tags: []Tag{{At: [2]float64{v, 0}, Text: long}}},
			Heat{Values: [][]float64{{v}, {}}, RowLabels: []string{long}, ColumnLabels: []string{"0", "1"}},
			LogLog{Points: []Point{{X: v, Y: v}, {X: 2, Y: 3}}, A: v, B: v, FitLabel: long},
			&Map{Within: "LU", Extent: &orb.Bound{Min: orb.Point{v, v}, Max: orb.Point{v, v}}, Dots: []Dot{{At: orb.Point{v, v}, Size: v, Label: long}},
				Legends: []Legend{{Title: long, Entries: []Entry{{Label: long, Symbol: Hatch}}, Sizes: []SizeKey{{v, long}}}}},
		)
	}
	return append(figures, nil, Bars{Empty: long}, &Cloud{}, Strip{}, sampleStrip(1, long), sampleStrip(40, long),
		Columns{}, Heat{}, LogLog{}, &Network{}, Flow{}, Scatter{}, sampleNetworks()["hub"], sampleFlows()["tree"], Stats{}, Stats{Items: []Stat{{long, long}}},
		Board{}, Board{Rows: []Row{{}, {Height: 900, Panels: []Panel{{Title: long}}}}}, &Map{Within: "nowhere", Areas: []Area{{}}},
		Multiples{}, Multiples{Maps: []*Map{nil, {Within: "LU"}, {Planar: true}}, Titles: []string{long, long}, Legend: Legend{Title: long, Entries: []Entry{{Label: long}}}},
		&Map{Own: true}, &Map{Planar: true, Areas: squares(1, orb.Point{}, 0)}, &Map{Areas: squares(2, orb.Point{5e5, 4e6}, 1000)},
		Page{Title: long, Subtitle: long, Caption: long})
}

func TestAwkwardFiguresStayOnThePage(t *testing.T) {
	for i, f := range awkwardFigures() {
		for _, size := range [][2]float64{{0, 0}, {30, 45}, {400, 60}, {60, 300}, {420, 300}} {
			img := Render(Page{Figure: f}, Options{Width: size[0], Height: size[1]}).Image
			inner := img.Rect.Inset(pageMargin - 2)
			for n := range len(img.Pix) / 4 {
				x, y := n%img.Rect.Dx(), n/img.Rect.Dx()
				if (x < inner.Min.X || x >= inner.Max.X || y < inner.Min.Y || y >= inner.Max.Y) && img.Pix[4*n] != 255 {
					t.Fatalf("figure %d, a %T of %v, inks the margin at %d, %d", i, f, size, x, y)
				}
			}
		}
		if err := (Size{85, NaturalHeight(f, 85), 300}).Check(); err != nil {
			t.Errorf("figure %d: %v", i, err)
		}
	}
}

func TestChartsAnswerThePointer(t *testing.T) {
	a, b := Mark{Key: "a"}, Mark{Key: "b"}
	for _, c := range []struct {
		figure Figure
		at     orb.Point
	}{
		{Bars{Rows: []Bar{{Mark: a}, {Mark: b}}}, orb.Point{200, BarPitch * 1.5}},
		{Columns{Values: []float64{5, 0}, Marks: []Mark{a, b}}, orb.Point{300, 50}},
		{Heat{Values: [][]float64{{1, 2}, {3, 4}}, Marks: [][]Mark{{a, a}, {a, b}}}, orb.Point{300, 200}},
		{Strip{Bands: []Band{{Start: 3, End: 22, Mark: a}, {Start: 22, End: 3, Mark: b}}}, orb.Point{20, 10}},
		{Strip{Fills: make([][hours]color.Color, 2), Marks: [][hours]Mark{{23: a}, {22: a, 23: b}}}, orb.Point{395, 50}},
		{LogLog{Points: []Point{{1, 1, a}, {100, 100, b}}}, orb.Point{385, 18}},
		{Board{Rows: []Row{{Height: 100}, {Panels: []Panel{{}, {Figure: Bars{Rows: []Bar{{Mark: b}}}}}}}}, orb.Point{300, 130}},
	} {
		if got := keyAt(Render(c.figure, Options{Width: 400, Height: 300}), c.at); got != "b" {
			t.Errorf("%T: found %q", c.figure, got)
		}
	}
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{0: "0", 999: "999", 1234567: "1,234,567", 0.30000000000000004: "0.3", 1e-5: "0.00001"} {
		if got := number(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
