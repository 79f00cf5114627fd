package interest

import (
	"math"
	"math/rand/v2"
	"testing"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 || math.IsNaN(a) && math.IsNaN(b) }

func TestGradientsAgreeWithDifferences(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		var n network
		for i := range n {
			n[i] = random.NormFloat64()
		}
		e := Example{0, random.Float64(), random.Float64(), random.Float64()}
		loss := func(n network, weight int, by float64) float64 {
			n[weight] += by
			_, p := n.forward(e.Frequency, e.Reading)
			return -e.Target*math.Log(p) - (1-e.Target)*math.Log(1-p)
		}
		for i, got := range n.gradient(e) {
			if want := (loss(n, i, 1e-5) - loss(n, i, -1e-5)) / 2e-5; !near(got, want) {
				t.Fatalf("weight %d: got %g, want %g", i, got, want)
			}
		}
	}
}

func TestSignalsByHand(t *testing.T) {
	got := Measure([]Visit{
		{1, 10, 40, 1000}, {1, 10, 40, 1000}, {1, 10, 40, 1000}, {1, 20, 40, 1000}, {1, 20, 40, 1000}, // 3, then the mean of 3 and 2
		{2, 10, 10, 1000}, // fades once: the weeks between are not active
		{3, 20, 5, 1000},  // too short
		{4, 20, NoDwell, 1000},
	}, []int32{2, 0, 2})
	want := []Signals{{0, 0, 0, math.NaN(), true}, {1, 5, 1, 0.04 / 0.065, false}, {2, 1, 0.8 / 2.5, 0.01 / 0.035, true}, {4, 1, 0.4, math.NaN(), false}}
	interests := []float64{1, (1 + 0.04/0.065) / 2, 1, math.NaN()}
	if len(got) != len(want) {
		t.Fatalf("got %v", got)
	}
	for i, w := range want {
		if g := got[i]; g.Item != w.Item || g.Visits != w.Visits || g.Acted != w.Acted || !near(g.Frequency, w.Frequency) || !near(g.Reading, w.Reading) ||
			!near(Fusion{}.Interest(g), interests[i]) {
			t.Errorf("got %v, want %v", g, w)
		}
	}
}

func TestALongPauseIsCapped(t *testing.T) {
	week := make([]Visit, 9)
	for i := range week {
		week[i].Dwell = 10
	}
	week[8].Dwell = 910 // the mean is 110, and the deviation 300
	if capDwells(week); !near(week[8].Dwell, 710) || week[0].Dwell != 10 {
		t.Errorf("got %v", week)
	}
}

func TestTheNetworkIsUsedOnlyWhereItWins(t *testing.T) {
	fit := func(count int, target func(f, r float64) float64) Fusion {
		random, examples := rand.New(rand.NewPCG(5, 6)), make([]Example, count)
		for i := range examples {
			f, r := random.Float64(), random.Float64()
			examples[i] = Example{i, f, r, target(f, r)}
		}
		return Fit(examples)
	}
	either := func(f, r float64) float64 { return math.Abs(math.Round(f) - math.Round(r)) }
	if f := fit(2000, either); !f.UsesNetwork() || f.Scores.Network < 0.95 || math.Abs(f.Scores.Mean-0.5) > 0.1 {
		t.Errorf("one signal or the other: %+v", f)
	}
	if f := fit(2000, func(f, r float64) float64 { return (f + r) / 2 }); f.UsesNetwork() || f.Scores.Mean != 1 {
		t.Errorf("their mean: %+v", f)
	}
	if f := fit(50, either); f.UsesNetwork() || f.Trained != 0 {
		t.Errorf("too few: %+v", f)
	}
}

func TestAMeanIsShrunkOnlyWithEnoughValues(t *testing.T) {
	var m Mean
	for _, value := range []float64{1, 1, math.NaN(), 1, 0} {
		m.Add(value)
	}
	if m.Value() != 0.75 || !math.IsNaN(m.Shrunk(0.2)) {
		t.Errorf("of four: %v, shrunk to %v", m.Value(), m.Shrunk(0.2))
	}
	m.Add(1)
	if got := m.Shrunk(0.2); got != 0.5 {
		t.Errorf("of five: shrunk to %v, want halfway from 0.8 to 0.2", got)
	}
}
