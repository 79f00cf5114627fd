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

func BenchmarkScatter(b *testing.B) {
	c := sampleScatter(100_000)
	for b.Loop() {
		Render(c, Options{Width: window.W, Height: window.H})
	}
}
