package figure

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
)

var window = paint.Box{W: 900, H: 650}

func choropleth(within string) *Map {
	m, blues := &Map{Within: within, Legends: []Legend{{Title: "Users"}}}, Blue.Colours(5)
	for i, unit := range atlas.Units(within) {
		m.Areas = append(m.Areas, Area{Region: unit, Fill: blues[i%5], Label: unit.Name, Priority: float64(1 + i%5), Mark: Mark{Key: unit.Code}})
	}
	for _, blue := range blues {
		m.Legends[0].Entries = append(m.Legends[0].Entries, Entry{Label: "1,400 – 2,599", Count: "12", Fill: blue})
	}
	return m
}

func dotted(count int) *Map {
	m, random := choropleth("CN"), rand.New(rand.NewPCG(1, 2))
	for i := range count {
		at, name := orb.Point{100 + random.Float64()*20, 23 + random.Float64()*18}, strconv.Itoa(i)
		m.Dots = append(m.Dots, Dot{At: at, Size: random.ExpFloat64(), Fill: HotspotColor(i%7 - 3), Layer: i % 7, Label: name, Mark: Mark{Key: name}})
	}
	m.Legends = append(m.Legends, Legend{Sizes: []SizeKey{{5, "5"}, {1, "1"}}})
	return m
}

func pixelOf(m *Map, v View, degrees orb.Point) orb.Point {
	c := m.staged().layout(window, 0).camera.through(v, window)
	for _, in := range m.projected().insets {
		if at := in.point(degrees); in.extent.Contains(at) {
			return fit(in.extent, c.box(in.place)).pixel(at)
		}
	}
	return c.pixel(m.projected().point(degrees))
}

func keyAt(p *Picture, at orb.Point) string {
	mark, _ := p.At(at[0], at[1])
	return mark.Key
}

func TestFraming(t *testing.T) {
	pacific := func(east float64) *Map {
		return &Map{Extent: &orb.Bound{Min: orb.Point{170, -20}, Max: orb.Point{east, -10}}}
	}
	for name, c := range map[string]struct {
		m      *Map
		at     orb.Point
		framed bool
	}{
		"Honolulu":      {&Map{Within: "US"}, orb.Point{-157.9, 21.3}, false},
		"Lau":           {&Map{Within: "FJ"}, orb.Point{-178.8, -18.2}, true},
		"Chukotka":      {&Map{Within: "RU"}, orb.Point{-172, 66}, true},
		"Kaliningrad":   {&Map{Within: "RU"}, orb.Point{20.5, 54.7}, true},
		"Corsica":       {&Map{Within: "FR"}, orb.Point{9, 42}, true},
		"Cayenne":       {&Map{Within: "FR"}, orb.Point{-52.3, 4.9}, false},
		"Easter Island": {&Map{Within: "CL"}, orb.Point{-109.4, -27.1}, false},
		"Jayapura":      {&Map{Within: "ID"}, orb.Point{140.7, -2.6}, true},
		"Samoa":         {pacific(-170), orb.Point{-172, -14}, true},
		"Samoa at 188":  {pacific(190), orb.Point{-172, -14}, true},
		"Angola":        {pacific(-170), orb.Point{15, -14}, false},
	} {
		if g := c.m.projected(); g.body.Contains(g.point(c.at)) != c.framed || !c.m.Albers() {
			t.Errorf("%s: want framed %v, in Albers", name, c.framed)
		}
	}
	for country, insets := range map[string]int{"US": 2, "FR": 0, "NZ": 1, "ES": 1, "PT": 2, "CN": 1, "RU": 0, "ID": 0, "MY": 0, "JP": 0} {
		if m := choropleth(country); len(m.OutOfFrame()) > 0 || len(m.projected().insets) != insets {
			t.Errorf("%s has %d insets and leaves out %d areas", country, len(m.projected().insets), len(m.OutOfFrame()))
		}
	}
}

func TestEveryCountryHasAFrame(t *testing.T) {
	for _, country := range atlas.Countries() {
		m := &Map{Within: country.Code}
		if body := paint.Enclosing(m.projected().body); !m.Albers() || body.Empty() || body.W > 10_000 {
			t.Errorf("%s is framed as %v", country.Name, body)
		}
	}
}

func TestLegendHidesNoArea(t *testing.T) {
	for _, country := range []string{"CN", "US", "RU", "FR", "ID", "SG"} {
		m := choropleth(country)
		for _, box := range []paint.Box{window, {W: 400, H: 420}, {W: 1200, H: 400}} {
			l := m.staged().layout(box, 0)
			if l.card.Empty() || !box.Holds(l.card) {
				t.Errorf("%s in %v has its legend at %v", country, box, l.card)
			}
			for _, a := range m.projected().areas {
				for _, r := range a.shape.fine().rings {
					if m.projected().body.Contains(r.bound.Center()) && slices.ContainsFunc(r.points, l.camera.sees(l.card).Contains) {
						t.Errorf("the legend hides %s in %v", a.Region.Name, box)
					}
				}
			}
		}
	}
}

func TestZoomKeepsThePointerInPlace(t *testing.T) {
	m, wuhan := choropleth("CN"), orb.Point{114.3, 30.6}
	at := pixelOf(m, View{}, wuhan)
	v := View{}.ZoomAt(2, at[0], at[1], window.W, window.H).ZoomAt(3, at[0], at[1], window.W, window.H).Pan(30, -20, window.W, window.H)
	if got, want := pixelOf(m, v, wuhan), (orb.Point{at[0] + 30, at[1] - 20}); planar.Distance(got, want) > 1e-6 {
		t.Errorf("Wuhan is at %v, want %v", got, want)
	}
	if out := v.ZoomAt(0.01, 0, 0, window.W, window.H); out != (View{}) {
		t.Errorf("zooming right out gives %v", out)
	}
	paper := paint.Box{W: 400, H: 700}
	printed := m.staged().viewed(&scene{Options: Options{View: v}, printing: true}, m.staged().layout(paper, 0), paper)
	shown := m.staged().layout(window, 0).camera.through(v, window).sees(window)
	if got := printed.sees(m.staged().layout(paper, 0).frame).Pad(1e-6); got.Union(shown) != got {
		t.Errorf("the export shows %v, the window %v", got, shown)
	}
}

func TestSmallDotsLieOnLargeOnes(t *testing.T) {
	at := orb.Point{110, 30}
	m := &Map{Within: "CN", Dots: []Dot{{At: at, Size: 1, Mark: Mark{Key: "small"}}, {At: at, Size: 100, Mark: Mark{Key: "large"}}}}
	picture, p := Render(m, Options{Width: window.W, Height: window.H}), pixelOf(m, View{}, at)
	if got := [2]string{keyAt(picture, p), keyAt(picture, orb.Point{p[0] + 5, p[1]})}; got != [2]string{"small", "large"} {
		t.Errorf("found %v", got)
	}
}

func TestDotsInInsetsCanBeClicked(t *testing.T) {
	for within, at := range map[string]orb.Point{"US": {-157.9, 21.3}, "CN": {114.17, 22.3}, "PT": {-31.2, 39.44}} {
		m := &Map{Within: within, Dots: []Dot{{At: at, Mark: Mark{Key: "dot"}}}}
		if got := keyAt(Render(m, Options{Width: window.W, Height: window.H}), pixelOf(m, View{}, at)); got != "dot" {
			t.Errorf("%s: found %q", within, got)
		}
	}
}

func TestDashesCoverTheSameShareRoundCorners(t *testing.T) {
	random, line := rand.New(rand.NewPCG(1, 2)), orb.LineString{}
	for i := range 400 {
		line = append(line, orb.Point{float64(i), random.Float64() * 9})
	}
	if share := planar.Length(orb.MultiLineString(dashes(line))) / planar.Length(line); share < 0.58 || share > 0.6 {
		t.Errorf("dashes cover %g", share)
	}
}

func TestConcurrentRendersAgree(t *testing.T) {
	m, pictures := dotted(300), make([]*Picture, 4)
	var group sync.WaitGroup
	for i := range pictures {
		group.Go(func() { pictures[i] = Render(m, Options{Width: 500, Height: 400}) })
	}
	group.Wait()
	for _, p := range pictures[1:] {
		if !bytes.Equal(p.Image.Pix, pictures[0].Image.Pix) {
			t.Error("the pictures differ")
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for name, m := range map[string]*Map{"China": choropleth("CN"), "world": choropleth(""), "Russia": choropleth("RU"), "dots": dotted(76_000)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Render(m, Options{Width: window.W, Height: window.H})
			}
		})
	}
}
