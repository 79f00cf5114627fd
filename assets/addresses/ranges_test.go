package addresses

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestRangesSurviveEncoding(t *testing.T) {
	var reader RangeReader
	rapid.Check(t, func(t *rapid.T) {
		firsts := rapid.SliceOfDistinct(rapid.Uint64(), rapid.ID).Draw(t, "firsts")
		slices.Sort(firsts)
		var ranges []Range
		for _, first := range firsts {
			ranges = append(ranges, Range{Key(first), Location{rapid.Uint32().Draw(t, "place"), rapid.Uint32Max(300).Draw(t, "isp")}})
		}
		copy(reader.columns[:], EncodeRanges(ranges))
		if got := reader.decode(); !slices.Equal(got, ranges) {
			t.Errorf("got %v, want %v", got, ranges)
		}
	})
}
