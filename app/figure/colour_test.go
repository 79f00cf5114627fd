package figure

import (
	"image/color"
	"math"
	"testing"
)

func TestEveryRampIsRankedInBothThemes(t *testing.T) {
	for name, colours := range map[string]func(int) []color.Color{
		"blue": Blue.Colours, "green": Green.Colours, "orange": Orange.Colours, "purple": Purple.Colours, "viridis": Viridis.Colours, "deep orange": Oranges,
	} {
		for n := 2; n <= 9; n++ {
			for i, c := 1, colours(n); i < n; i++ {
				if luminance(c[i]) >= luminance(c[i-1]) || luminance(Dark().adapt(c[i])) <= luminance(Dark().adapt(c[i-1])) {
					t.Errorf("%s: class %d of %d is out of order", name, i, n)
				}
			}
		}
	}
}

func TestDivergingRunsFromBlueToRed(t *testing.T) {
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

func TestBluesDarkenPlainlyFromWhite(t *testing.T) {
	for n := 1; n <= 9; n++ {
		ramp := append([]color.Color{color.White}, Blue.Colours(n)...)
		for i := range n {
			if luminance(ramp[i+1]) > luminance(ramp[i]) || contrast(ramp[i], ramp[i+1]) < 1.15 {
				t.Errorf("step %d of %d is too close to the one before", i+1, n)
			}
		}
	}
}

func TestFaintZIsPalerThanAnyClass(t *testing.T) {
	for _, z := range []float64{-50, -1, 0, 1, 50, math.NaN()} {
		if luminance(FaintZ(z)) <= max(luminance(HotspotColor(-1)), luminance(HotspotColor(1))) {
			t.Errorf("z = %g is as dark as a class", z)
		}
	}
}

func TestCategoriesDiffer(t *testing.T) {
	seen := map[color.NRGBA]bool{}
	for n := -1; n < 100; n++ {
		seen[nrgba(Category(n))] = true
	}
	if len(seen) != 101 {
		t.Errorf("%d colours", len(seen))
	}
}

func TestHeatsStandOutByRank(t *testing.T) {
	for _, theme := range []Theme{Light(), Dark()} {
		last := 1.0
		for i, fill := range Heats(7) {
			next := contrast(theme.adapt(fill), theme.local().Land)
			if next <= last {
				t.Errorf("step %d has contrast %.2f after %.2f", i, next, last)
			}
			last = next
		}
	}
}
