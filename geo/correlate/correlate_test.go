package correlate

import (
	"errors"
	"math"
	"testing"
)

func TestMatchesSciPy(t *testing.T) {
	nan := math.NaN()
	r, err := Of([]float64{1, 2, 2, 4, 5, 7, 7, 7, 9, 20, nan, 3}, []float64{2, 1, 4, 4, 3, 8, 6, 9, 7, 12, 5, nan})
	if err != nil || r.N != 10 {
		t.Fatal(r, err)
	}
	want := [6]float64{0.8793398190157655, 0.0007996932492779893, 0.8673500520579208, 0.0011506543961694437, 0.5536512667660209, 2.0566318926974656}
	for i, got := range []float64{r.Pearson, r.PearsonP, r.Spearman, r.SpearmanP, r.Slope, r.Intercept} {
		if !(math.Abs(got-want[i]) < 1e-12) {
			t.Errorf("figure %d is %v, want %v", i, got, want[i])
		}
	}
}

func TestPublishedP(t *testing.T) {
	if p := studentP(0.324, 31); !(math.Abs(p-0.075) < 0.0005) {
		t.Errorf("p is %v; Wang and Wang (2016) have 0.075", p)
	}
}

func TestPerfectLine(t *testing.T) {
	r, err := Of([]float64{0.1, 0.2, 0.7}, []float64{-0.3, -0.6, -2.1})
	if err != nil || !(r.Pearson < -0.999999 && r.PearsonP < 1e-6 && r.SpearmanP < 1e-6) {
		t.Error(r, err)
	}
}

func TestRefusals(t *testing.T) {
	for want, y := range map[error][]float64{
		ErrTooFew: {1, 2, math.NaN()}, ErrConstant: {0.1, 0.1, 0.1}, ErrInfinite: {1, 2, math.Inf(1)},
	} {
		if _, err := Of([]float64{1, 2, 3}, y); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", y, err, want)
		}
	}
}
