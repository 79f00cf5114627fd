package label

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

func TestShare(t *testing.T) {
	m := NewMask(paint.Box{X: -20, Y: 5, W: 100, H: 100}, 1)
	m.AddRings([]orb.Ring{paint.Box{X: 0, Y: 10, W: 40, H: 40}.Ring(0), paint.Box{X: 10, Y: 20, W: 20, H: 20}.Ring(0)})
	m.AddDisc(orb.Point{50, 80}, 20)
	for box, want := range map[paint.Box]float64{
		{X: 0, Y: 10, W: 40, H: 40}:   0.75,
		{X: -40, Y: 10, W: 80, H: 10}: 0.5,
		{X: 30, Y: 60, W: 40, H: 40}:  math.Pi / 4,
		{X: 500, Y: 0, W: 9, H: 9}:    0,
	} {
		if got := m.Share(box); !(math.Abs(got-want) <= 0.01) {
			t.Errorf("%v: got %g, want %g", box, got, want)
		}
	}
}

func TestInsideKeepsOffDots(t *testing.T) {
	p, region := NewPlacer(paint.Box{W: 300, H: 200}), paint.Box{X: 50, Y: 50, W: 120, H: 80}
	p.Dots.AddDisc(region.Centre(), 10)
	spot, found := p.Inside(p.Area([]orb.Ring{region.Ring(0)}, region.Centre()), 50, 10, 0.8)
	if !found || !region.Holds(spot.Box) || spot.Box.Overlaps(paint.Around(region.Centre(), 16, 16)) {
		t.Errorf("placed at %v, %v", spot.Box, found)
	}
}

func TestLabelsNeverCollide(t *testing.T) {
	frame, random := paint.Box{W: 400, H: 300}, rand.New(rand.NewPCG(1, 2))
	p := NewPlacer(frame)
	var spots []Spot
	for range 300 {
		subject := Subject{At: orb.Point{random.Float64() * frame.W, random.Float64() * frame.H}, Clear: 3, Reach: 40}
		if spot, found := p.Beside(subject, 20+random.Float64()*50, 11); found {
			p.Take(spot)
			spots = append(spots, spot)
		}
	}
	if len(spots) < 40 {
		t.Errorf("only %d labels were placed", len(spots))
	}
	for i, a := range spots {
		for j, b := range spots {
			if !frame.Holds(a.Box) || i != j && (a.Box.Overlaps(b.Box) || cuts(a.Leader, b.Box)) {
				t.Fatalf("%v leaves the frame or collides with %v", a, b)
			}
		}
	}
}

func TestRequiredLabelIsPlacedAmongDots(t *testing.T) {
	frame := paint.Box{W: 300, H: 200}
	p, subject := NewPlacer(frame), Subject{At: frame.Centre(), Clear: 3, Reach: 15, Urgent: true}
	p.Dots.AddDisc(frame.Centre(), 400)
	for _, subject.Required = range []bool{false, true} {
		if _, found := p.Beside(subject, 40, 11); found != subject.Required {
			t.Errorf("required %v, but found %v", subject.Required, found)
		}
	}
}

func TestLongLabelGoesOutsideItsCluster(t *testing.T) {
	frame := paint.Box{W: 600, H: 400}
	p := NewPlacer(frame)
	for i := range 81 {
		p.Dots.AddDisc(orb.Point{220 + 20*float64(i%9), 120 + 20*float64(i/9)}, 3)
	}
	if spot, found := p.Off(frame.Centre(), 150, 26); !found || p.Dots.Share(spot.Box) > 0 {
		t.Errorf("placed at %v, %v", spot.Box, found)
	}
}
