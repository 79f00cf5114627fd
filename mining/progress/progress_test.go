package progress

import (
	"slices"
	"testing"
)

func TestPartsNestAndStayWithinTheirShare(t *testing.T) {
	var told []float64
	step := Func(func(done float64) { told = append(told, done) }).Part(0.5, 1).Part(0, 0.5)
	for _, done := range []float64{0, 0.5, 1, 2} {
		step.Report(done)
		Func(nil).Part(0, 1).Report(done)
	}
	if want := []float64{0.5, 0.625, 0.75, 0.75}; !slices.Equal(told, want) {
		t.Errorf("got %v, want %v", told, want)
	}
}
