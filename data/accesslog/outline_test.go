package accesslog

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// randomText is mostly letters, so that its lines span several steps of the kernel. More text lies in its spare capacity.
func randomText(random *rand.Rand) []byte {
	const marks, spare = "\n\r\"\"\"\" ", 70
	text, oneIn := make([]byte, random.IntN(400)+spare), 1+random.IntN(60)
	for i := range text {
		if text[i] = 'a'; random.IntN(oneIn) == 0 {
			text[i] = marks[random.IntN(len(marks))]
		}
	}
	return text[:len(text)-spare]
}

func TestTraceAgreesWithPlainSearches(t *testing.T) {
	if !canTrace {
		t.Skip("this processor has no kernel")
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 50000 {
		text := randomText(random)
		end := strings.IndexAny(string(text)+"\n", "\r\n")
		var quotes []int32
		for at, c := range text[:end] {
			if c == '"' && len(quotes) < usualQuotes {
				quotes = append(quotes, int32(at))
			}
		}
		space := slices.Index(text[:min(len(text), traceStep)], ' ')
		if space < 0 {
			space = traceStep
		}
		var o outline
		if trace(text, &o); int(o.end) != end || int(o.space) != space || !slices.Equal(o.quotes[:min(o.count, usualQuotes)], quotes) {
			t.Fatalf("%q: got %+v, want the end at %d, a space at %d and quotes at %v", text, o, end, space, quotes)
		}
	}
}

func TestLinesAreCutAlikeOnAnyProcessor(t *testing.T) {
	defer func(able bool) { canTrace = able }(canTrace)
	random, lineEnd := rand.New(rand.NewPCG(4, 4)), regexp.MustCompile("\r\n|\r|\n")
	for _, canTrace = range []bool{canTrace, false} {
		for range 3000 {
			text := randomText(random)
			want := lineEnd.Split(string(text)+"x", -1)
			if last := len(want) - 1; want[last] == "x" {
				want = want[:last]
			} else {
				want[last] = strings.TrimSuffix(want[last], "x")
			}
			var got []string
			lines := newSplitter(text)
			for line, ok := lines.cut(); ok; line, ok = lines.cut() {
				got = append(got, string(line))
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%q, traced %v: got %q", text, canTrace, got)
			}
		}
	}
}
