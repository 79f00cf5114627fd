package figure

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

func numbered(i int) Mark { return Mark{Key: strconv.Itoa(i)} }

func sampleCloud(count int) *Cloud {
	c, random := &Cloud{MarkOf: numbered}, rand.New(rand.NewPCG(1, 2))
	for i := range count {
		at := [2]float64{float64(i%5*5) + random.NormFloat64(), float64(i%4*5) + random.NormFloat64()}
		c.Points = append(c.Points, Speck{at, random.ExpFloat64(), Category(i%20 - 1)})
	}
	return c
}

func besideBars(f Figure) Board {
	return Board{Rows: []Row{{Panels: []Panel{{Figure: Bars{}}, {Title: "B", Figure: f}}}}}
}

func TestLassoAgreesWithPlanarGeometry(t *testing.T) {
	c := sampleCloud(2000)
	picture := Render(besideBars(c), Options{Width: 900, Height: 500})
	lasso := [][2]float64{{480, 90}, {880, 150}, {650, 260}, {800, 480}, {500, 400}}
	var ring orb.Ring
	for _, p := range append(lasso, lasso[0]) {
		ring = append(ring, p)
	}
	var want []int
	for i, p := range c.Points {
		if planar.RingContains(ring, picture.clouds[0].camera.pixel(p.At)) {
			want = append(want, i)
		}
	}
	if got := picture.Enclosed(lasso); len(want) < 100 || !slices.Equal(got, want) {
		t.Errorf("enclosed %d points, want %d", len(got), len(want))
	}
	if !Lassoable(&Page{Figure: besideBars(c)}) || Lassoable(besideBars(&Map{})) {
		t.Error("only what holds a cloud takes a lasso")
	}
}

func TestOutlierIsPinnedToTheEdge(t *testing.T) {
	for _, count := range []int{20, 9000} {
		c := sampleCloud(count)
		c.Points[7].At = [2]float64{1e6, 7}
		picture := Render(c, Options{Width: 600, Height: 400})
		if body := c.staged().body; body.Max[0] > 30 {
			t.Errorf("%d points are framed by %v", count, body)
		} else if got := keyAt(picture, picture.clouds[0].camera.pixel(orb.Point{body.Max[0], 7})); got != "7" {
			t.Errorf("found %q at the edge", got)
		}
	}
}

func TestHighlightFadesTheOtherPoints(t *testing.T) {
	c := &Cloud{Points: []Speck{{Fill: Category(0)}, {At: [2]float64{1, 1}, Fill: Category(1)}}}
	c.Highlight = func(selected string) func(int) bool { return func(i int) bool { return numbered(i).Key == selected } }
	for selected, want := range map[string][2]bool{"": {true, true}, "0": {true, false}, "1": {false, true}} {
		picture := Render(besideBars(c), Options{Width: 900, Height: 500, Selected: selected})
		for i, p := range c.Points {
			at := picture.clouds[0].camera.pixel(p.At)
			if full := nrgba(picture.Image.At(int(at[0]), int(at[1]))) == p.Fill; full != want[i] {
				t.Errorf("selecting %q, point %d at full strength: %v", selected, i, full)
			}
		}
	}
}

func BenchmarkCloud(b *testing.B) {
	for _, count := range []int{20_000, 500_000} {
		c := sampleCloud(count)
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for b.Loop() {
				Render(c, Options{Width: 900, Height: 640})
			}
		})
	}
}

func TestEveryClusterIsNamedClearOfItsPoints(t *testing.T) {
	c, random := new(Cloud), rand.New(rand.NewPCG(3, 4))
	for cluster := range 10 {
		centre := [2]float64{float64(cluster % 4 * 30), float64(cluster / 4 * 30)}
		c.Labels = append(c.Labels, Tag{At: centre, Text: "A: /theme/climate, Rainfall", Mark: numbered(cluster)})
		for range 50 {
			c.Points = append(c.Points, Speck{[2]float64{centre[0] + random.NormFloat64(), centre[1] + random.NormFloat64()}, 1, Category(cluster)})
		}
	}
	picture, named := Render(c, Options{Width: 730, Height: 450}), map[string]bool{}
	for i := range 730 * 450 / 25 {
		named[keyAt(picture, orb.Point{float64(i % 146 * 5), float64(i / 146 * 5)})] = true
	}
	if delete(named, ""); len(named) != len(c.Labels) {
		t.Errorf("only %v are named", named)
	}
	for _, p := range c.Points {
		if key := keyAt(picture, picture.clouds[0].camera.pixel(p.At)); key != "" {
			t.Fatalf("the name of cluster %s hides %v", key, p.At)
		}
	}
}
