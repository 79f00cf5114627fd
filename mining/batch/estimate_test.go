package batch

import (
	"math"
	"slices"
	"testing"
)

func TestEstimateIsNearTheCountAmongAll(t *testing.T) {
	const lists = 1_000_000
	for _, oneIn := range []int32{2, 50, 1000, 7919} { // 50 is also the first sample's stride
		got, err := Estimate(lists, func(sample []int32) (int, error) {
			if !slices.IsSorted(sample) || sample[len(sample)-1] >= lists {
				t.Fatal("the sample is out of order or of range")
			}
			return max(len(slices.DeleteFunc(sample, func(i int32) bool { return i%oneIn != 0 })), SampleFloor), nil
		})
		if want := lists / float64(oneIn); err != nil || got != 0 && math.Abs(float64(got)-want) > want/2 || got == 0 && oneIn <= 1000 {
			t.Errorf("one in %d: got %d (%v), want about %.0f", oneIn, got, err, want)
		}
	}
}

func TestFewListsAndRarePatternsAreNotEstimated(t *testing.T) {
	for lists, count := range map[int]int{3*firstSample - 1: 1000, 1_000_000: SampleFloor} {
		if got, _ := Estimate(lists, func([]int32) (int, error) { return count, nil }); got != 0 {
			t.Errorf("%d lists: got %d", lists, got)
		}
	}
}
