package sequence

import (
	"math/rand/v2"
	"testing"
)

func TestACountFromASampleGivesAboutThePatternsWanted(t *testing.T) {
	const wanted = 300
	random, sequences := rand.New(rand.NewPCG(8, 0)), make([][]int32, 100_000)
	for i := range sequences {
		for range 1 + random.IntN(6) {
			sequences[i] = extend(sequences[i], random.Int32N(1+random.Int32N(50)), false)
		}
	}
	d := NewDatabase(Input{Sequences: sequences})
	for _, gaps := range []Gaps{{}, {Elements: 1}} {
		count, err := ChooseCount(t.Context(), d, Options{Gaps: gaps}, wanted, 2)
		counts, _, _ := longerCounts(t.Context(), d, nil, Options{MinCount: count, Gaps: gaps}, -1)
		if err != nil || len(counts) < wanted*8/10 || len(counts) > wanted*12/10 {
			t.Errorf("%+v: a count of %d gives %d patterns (%v)", gaps, count, len(counts), err)
		}
	}
}
