package batch

import "math/rand/v2"

const (
	firstSample = 20_000 // lists
	sureCount   = 12     // in a sample, from which a threshold is known well enough
	// SampleFloor is the lowest count that is worth trying in a sample.
	SampleFloor = 4
)

// Estimate finds a threshold for many lists from a sample of them, which is always the same. Choose gives the count
// that suits some lists, named by their rising indexes. The estimate is 0 where only all the lists can tell.
func Estimate(lists int, choose func(sample []int32) (int, error)) (int, error) {
	for oneIn := lists / firstSample; oneIn >= 3; {
		random, sample := rand.New(rand.NewPCG(1, 0)), make([]int32, lists/oneIn)
		for i := range sample {
			sample[i] = int32(i*oneIn + random.IntN(oneIn))
		}
		count, err := choose(sample)
		if err != nil || count >= sureCount {
			return count * oneIn, err
		}
		oneIn = oneIn * count / (2 * sureCount)
	}
	return 0, nil
}
