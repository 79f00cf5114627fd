package figure

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
)

// gridMap has side × side cells of one colour, each of some degrees.
func gridMap(side int, step float64) *Map {
	corner := func(x, y int) orb.Point { return orb.Point{116.2 + float64(x)*step, 39.8 + float64(y)*step} }
	m := &Map{Extent: &orb.Bound{Min: corner(0, 0), Max: corner(side, side)}, CellMark: numbered}
	for i := range side * side {
		m.Cells = append(m.Cells, Cell{orb.Bound{Min: corner(i%side, i/side), Max: corner(i%side+1, i/side+1)}, Category(0)})
	}
	return m
}

func TestCellsLeaveNoSeamsAndAnswerThePointer(t *testing.T) {
	m := gridMap(37, 0.0003)
	picture, c := Render(m, Options{Width: window.W, Height: window.H}), m.staged().layout(window, 0).camera
	grid := c.box(m.projected().bound(*m.Extent)).Inset(2, 25)
	if grid.H < window.H*0.6 {
		t.Fatalf("a kilometre of cells fills only %v", grid)
	}
	want := picture.Image.RGBAAt(int(grid.X), int(grid.Y))
	for y := int(grid.Y); y < int(grid.Bottom()); y++ {
		for x := int(grid.X); x < int(grid.Right()); x++ {
			if got := picture.Image.RGBAAt(x, y); got != want {
				t.Fatalf("%v at %d, %d, want %v", got, x, y, want)
			}
		}
	}
	for i := 0; i < len(m.Cells); i += 31 {
		if got := keyAt(picture, c.pixel(m.projected().point(m.Cells[i].Bound.Center()))); got != numbered(i).Key {
			t.Errorf("found %q in cell %d", got, i)
		}
	}
}

func TestMapsSideBySideShareAScale(t *testing.T) {
	left, right := gridMap(5, 0.01), gridMap(5, 0.01)
	left.Legends = []Legend{{Title: "Areas", Entries: make([]Entry, 30)}}
	picture := Render(Board{Rows: []Row{{Panels: []Panel{{Figure: left}, {Figure: right}}}}}, Options{Width: 800 + panelGap, Height: 400})
	for y := 0.0; y < 400; y += 7 {
		if a, b := keyAt(picture, orb.Point{200, y}), keyAt(picture, orb.Point{600 + panelGap, y}); a != b || y == 168 && a == "" {
			t.Fatalf("%q beside %q at y = %g", a, b, y)
		}
	}
}

func TestThreadLaysAsMuchInkAsItsArea(t *testing.T) {
	for _, to := range []orb.Point{{90, 50}, {50, 10}, {20, 90}, {10, 20}} {
		s := &scene{Options: Options{Width: 100, Height: 100, Scale: 2}}
		img := s.render(nil).Image
		s.pen.Thread(rgb(0), 0.8, orb.LineString{{50, 50}, to})
		ink := 0.0
		for i := 0; i < len(img.Pix); i += 4 {
			ink += float64(255-img.Pix[i]) / 255 / 4
		}
		if want := 0.8 * math.Hypot(to[0]-50, to[1]-50); math.Abs(ink-want) > want/50 {
			t.Errorf("to %v: %.1f, want %.1f", to, ink, want)
		}
	}
}

func BenchmarkCellsAndTracks(b *testing.B) {
	m, random := gridMap(224, 0.002), rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		line := orb.LineString{m.Extent.Center()}
		for i := range 100 {
			line = append(line, orb.Point{line[i][0] + random.NormFloat64()/100, line[i][1] + random.NormFloat64()/100})
		}
		m.Tracks = append(m.Tracks, Track{Line: line})
	}
	for b.Loop() {
		Render(m, Options{Width: 900, Height: 640})
	}
}
