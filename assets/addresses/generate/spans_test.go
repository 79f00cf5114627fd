package main

import (
	"testing"

	"pgregory.net/rapid"
)

func spansOf(values []int) []span[int] {
	var spans []span[int]
	for i, v := range values {
		spans = extend(spans, key(i), v)
	}
	return spans
}

func TestCombineAgreesWithKeyByKey(t *testing.T) {
	const keys = 20
	values := rapid.SliceOfN(rapid.IntRange(0, 2), keys, keys)
	rapid.Check(t, func(t *rapid.T) {
		a, b := values.Draw(t, "a"), values.Draw(t, "b")
		spans := combine(spansOf(a), spansOf(b), func(x, y int) int { return x + y })
		for i := range keys {
			if len(spans) > 1 && spans[1].first == key(i) {
				spans = spans[1:]
			}
			if spans[0].value != a[i]+b[i] {
				t.Fatalf("key %d has %d, want %d", i, spans[0].value, a[i]+b[i])
			}
		}
	})
}
