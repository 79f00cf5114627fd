package rule

import (
	"context"
	"math/rand/v2"
	"slices"

	"logatlas/mining/itemset"
	"logatlas/parallel"
)

// Score says how often a hidden item was among those recommended, by rules and by plain popularity.
type Score struct{ Tested, Hits, PopularHits int }

// mostTested baskets settle a hit rate to about two points.
const mostTested = 3000

// Evaluate learns on four fifths of the baskets. Of each other basket with two or more items it hides one, and looks
// for it in the top n. A MinCount is scaled to the baskets learnt on.
func Evaluate(ctx context.Context, baskets [][]int32, o Options, n int, seed uint64) (Score, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	baskets = slices.Clone(baskets)
	random.Shuffle(len(baskets), func(i, j int) { baskets[i], baskets[j] = baskets[j], baskets[i] })
	held, learnt := baskets[:len(baskets)/5], itemset.NewBaskets(baskets[len(baskets)/5:])
	held = held[:min(len(held), mostTested)]
	o.MinCount -= o.MinCount / 5
	r, err := NewRecommender(ctx, learnt, o)
	if err != nil {
		return Score{}, err
	}
	popular := learnt.Frequent(1)
	shares := parallel.Map(len(held), func(start, end int) (s Score) {
		for i := start; i < end && ctx.Err() == nil; i++ {
			if items := distinct(held[i]); len(items) > 1 {
				at := rand.New(rand.NewPCG(seed, uint64(i+1))).IntN(len(items))
				s.test(r, popular, without(items, at, nil), items[at], n)
			}
		}
		return s
	})
	var total Score
	for _, s := range shares {
		total = Score{total.Tested + s.Tested, total.Hits + s.Hits, total.PopularHits + s.PopularHits}
	}
	return total, ctx.Err()
}

func (s *Score) test(r *Recommender, popular, have []int32, hidden int32, n int) {
	s.Tested++
	if slices.ContainsFunc(r.For(have, n), func(found Rule) bool { return found.Then == hidden }) {
		s.Hits++
	}
	for i := 0; i < len(popular) && n > 0; i++ {
		if popular[i] == hidden {
			s.PopularHits++
		}
		if _, had := slices.BinarySearch(have, popular[i]); !had {
			n--
		}
	}
}

func distinct(items []int32) []int32 { return slices.Compact(slices.Sorted(slices.Values(items))) }
