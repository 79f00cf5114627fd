package figure

import (
	"strings"
	"testing"
)

func TestLinearTicksAreRound(t *testing.T) {
	for want, axis := range map[string]linearAxis{
		"40% 60% 80% 100%": newLinearAxis(0.41, 1, 4, true),
		"−2,000 0 2,000":   newLinearAxis(-1900, 2100, 3, false),
		"0.9 1 1.1":        newLinearAxis(1, 1, 2, false),
	} {
		if got := strings.Join(labelsOf(axis.ticks()), " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRampsRunFromDimToBrightInTheDark(t *testing.T) {
	for n := 2; n <= 9; n++ {
		blues, oranges := Blue.Colours(n), Oranges(n)
		for i := 1; i < n; i++ {
			if dark := Dark(); luminance(dark.adapt(blues[i])) <= luminance(dark.adapt(blues[i-1])) ||
				luminance(dark.adapt(oranges[i])) <= luminance(dark.adapt(oranges[i-1])) {
				t.Errorf("class %d of %d is no brighter than the one before", i, n)
			}
		}
	}
}

func BenchmarkScatter(b *testing.B) {
	c := sampleScatter(100_000)
	for b.Loop() {
		Render(c, Options{Width: window.W, Height: window.H})
	}
}
