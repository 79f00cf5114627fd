package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"io"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/geo/atlas"
)

type writer func(io.Writer, Figure, Size, View) error

func written(t *testing.T, write writer, f Figure) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, f, Size{WidthMM: 127, HeightMM: 101.6}, View{}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestVectorFilesAreSmallRepeatableAndTrueToSize(t *testing.T) {
	for size, write := range map[string]writer{`width="127mm" height="101.6mm"`: WriteSVG, "/MediaBox[0 0 360.000 288.000]": WritePDF} {
		file := written(t, write, Page{Title: "用户", Figure: choropleth("CN")})
		if len(file) > 1_500_000 || !bytes.Contains(file, []byte(size)) {
			t.Errorf("want %s in a small file, got %d bytes", size, len(file))
		}
		if !bytes.Equal(file, written(t, write, Page{Title: "用户", Figure: choropleth("CN")})) {
			t.Errorf("%s: the files differ", size)
		}
		if err := write(io.Discard, Bars{}, Size{180, 5, 300}, View{}); !errors.Is(err, ErrSize) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAwkwardFiguresMakeSoundSVG(t *testing.T) {
	for i, f := range awkwardFigures() {
		file := written(t, WriteSVG, f)
		if err := xml.Unmarshal(file, new(struct{})); err != nil || bytes.Contains(file, []byte("NaN")) || bytes.Contains(file, []byte("Inf")) {
			t.Errorf("figure %d, a %T, is unsound: %v", i, f, err)
		}
	}
}

func TestPDFIndexPointsAtItsObjects(t *testing.T) {
	file := written(t, WritePDF, sampleScatter(20))
	entries := regexp.MustCompile(`(\d{10}) 00000 n`).FindAllSubmatch(file, -1)
	if len(entries) != bytes.Count(file, []byte("endobj")) {
		t.Errorf("the index has %d entries", len(entries))
	}
	for i, entry := range entries {
		if at, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(file[at:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Errorf("object %d is not at %d", i+1, at)
		}
	}
}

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

func TestDotsInInsetsCanBeClicked(t *testing.T) {
	for within, at := range map[string]orb.Point{"US": {-157.9, 21.3}, "CN": {114.17, 22.3}, "PT": {-31.2, 39.44}} {
		m := &Map{Within: within, Dots: []Dot{{At: at, Mark: Mark{Key: "dot"}}}}
		if got := keyAt(Render(m, Options{Width: window.W, Height: window.H}), pixelOf(m, View{}, at)); got != "dot" {
			t.Errorf("%s: found %q", within, got)
		}
	}
}

func sampleMultiples(count int) (m Multiples) {
	for i := range count {
		each := choropleth("CN")
		for j := range each.Areas {
			each.Areas[j].Mark.Key = strconv.Itoa(i)
		}
		m.Maps, m.Titles, m.Legend = append(m.Maps, each), append(m.Titles, strconv.Itoa(2001+i)), each.Legends[0]
	}
	return m
}

func TestMultiplesShareShapesAndCanBeClicked(t *testing.T) {
	m, found := sampleMultiples(MaxMultiples), map[string]bool{}
	picture := Render(m, Options{Width: window.W, Height: window.H})
	for i := range 45 * 32 {
		found[keyAt(picture, orb.Point{float64(i % 45 * 20), float64(i / 45 * 20)})] = true
	}
	for i, each := range m.Maps {
		if !found[strconv.Itoa(i)] || each.ground.base != m.Maps[0].ground.base {
			t.Errorf("map %d is missing or was projected again", i)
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

func TestEveryRampIsRankedInBothThemes(t *testing.T) {
	for _, r := range []Ramp{Blue, Green, Orange, Purple, Viridis} {
		for n := 2; n <= 9; n++ {
			for i, c := 1, r.Colours(n); i < n; i++ {
				if luminance(c[i]) >= luminance(c[i-1]) || luminance(Dark().adapt(c[i])) <= luminance(Dark().adapt(c[i-1])) {
					t.Errorf("%s: class %d of %d is out of order", r, i, n)
				}
			}
		}
	}
	if c := Diverging(7); nrgba(c[0]) != rgb(0x2166AC) || c[3] != HotspotColor(0) || nrgba(c[6]) != rgb(0xB2182B) {
		t.Errorf("got %v", c)
	}
}

func TestDivergingColoursBrightenFromTheMiddleInTheDark(t *testing.T) {
	for _, side := range []int{-1, 1} {
		spots := []color.Color{FaintZ(0), FaintZ(float64(9 * side))}
		changes := []color.Color{Diverging(7)[3]}
		for step := 1; step <= 3; step++ {
			spots, changes = append(spots, HotspotColor(step*side)), append(changes, Diverging(7)[3+step*side])
		}
		for _, ramp := range [][]color.Color{spots, changes} {
			for i := 1; i < len(ramp); i++ {
				if luminance(Dark().adapt(ramp[i])) <= luminance(Dark().adapt(ramp[i-1])) {
					t.Errorf("step %d of %v is no brighter than the one before", i, ramp)
				}
			}
		}
	}
}
