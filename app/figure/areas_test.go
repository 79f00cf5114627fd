package figure

import (
	"bytes"
	"strconv"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/geo/atlas"
)

// squares is a grid of a user's areas, 60 across.
func squares(count int, origin orb.Point, side float64) (areas []Area) {
	fills := Viridis.Colours(7)
	for i := range count {
		at, name := orb.Point{origin[0] + side*float64(i%60), origin[1] + side*float64(i/60)}, strconv.Itoa(i)
		shape := orb.MultiPolygon{at.Bound().Pad(side / 2).ToPolygon()}
		areas = append(areas, Area{Region: atlas.Custom(name, name, shape), Fill: fills[i/130%7], Label: name, Priority: 1, Mark: Mark{Key: name}})
	}
	return areas
}

func TestOwnAreasFillTheFrameAndCanBeClicked(t *testing.T) {
	for name, m := range map[string]*Map{
		"on the atlas": {Areas: squares(3000, orb.Point{110, 20}, 0.1)},
		"across 180":   {Areas: squares(3000, orb.Point{177, -20}, 0.1), Own: true},
		"planar":       {Areas: squares(3000, orb.Point{5e5, 4e6}, 1000), Planar: true},
	} {
		picture := Render(m, Options{Width: window.W, Height: window.H})
		for _, a := range m.Areas {
			if got := keyAt(picture, pixelOf(m, View{}, a.Region.Label)); got != a.Mark.Key {
				t.Fatalf("%s: found %q in %s", name, got, a.Mark.Key)
			}
		}
		span := planar.Distance(pixelOf(m, View{}, m.Areas[0].Region.Label), pixelOf(m, View{}, m.Areas[2999].Region.Label))
		if span < window.H || (len(m.projected().abroad) == 0) != m.alone() {
			t.Errorf("%s: %.0f pixels across, among %d countries", name, span, len(m.projected().abroad))
		}
	}
}

func TestEveryProvinceCanBeClicked(t *testing.T) {
	for _, country := range []string{"CN", "US", "FR", "PT"} {
		m := choropleth(country)
		picture := Render(m, Options{Width: window.W, Height: window.H, Scale: 2})
		for _, a := range m.Areas {
			if got := keyAt(picture, pixelOf(m, View{}, a.Region.Label)); got != a.Mark.Key {
				t.Errorf("found %q in %s", got, a.Region.Name)
			}
		}
		if got := keyAt(picture, m.staged().layout(window, 0).card.Centre()); got != "" {
			t.Errorf("found %q on the legend", got)
		}
	}
}

func TestAreasAreFilledAndSelected(t *testing.T) {
	m := &Map{Within: "CN", Areas: []Area{{Region: atlas.Find("CN-SC"), Fill: rgb(0x123456), Mark: Mark{Key: "here"}}}}
	img := Render(m, Options{Width: window.W, Height: window.H, Selected: "here"}).Image
	for code, want := range map[string]any{"CN-SC": rgb(0x123456), "CN-XJ": Light().Land, "MN": Light().Abroad} {
		at := pixelOf(m, View{}, atlas.Find(code).Label)
		if got := nrgba(img.At(int(at[0]), int(at[1]))); got != want {
			t.Errorf("%s is %v, want %v", code, got, want)
		}
	}
	if orange := Light().Selection; !bytes.Contains(img.Pix, []byte{orange.R, orange.G, orange.B, 255}) {
		t.Error("the selection is not outlined")
	}
}

func TestTheFirstAreaIsLabelledHoweverHemmedIn(t *testing.T) {
	for code, within := range map[string]string{"DE": "", "CH": "", "CN-BJ": "CN", "US-DC": "US"} {
		render := func(label string) []byte {
			m := choropleth(within)
			for i := range m.Areas {
				if m.Areas[i].Label = ""; m.Areas[i].Mark.Key == code {
					m.Areas[i].Label, m.Areas[i].Priority = label, 100
				}
			}
			return Render(m, Options{Width: 750, Height: 500}).Image.Pix
		}
		if bytes.Equal(render(atlas.Find(code).Name), render("")) {
			t.Errorf("%s has no label", code)
		}
	}
}
