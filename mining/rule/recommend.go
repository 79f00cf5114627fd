package rule

import (
	"cmp"
	"context"
	"math"
	"slices"

	"logatlas/mining/itemset"
	"logatlas/parallel"
)

// Recommender suggests items by rules. It is safe for concurrent use.
type Recommender struct {
	rules  []rated         // the best first
	places map[int32]int32 // by item
	// By place, the rules in which the item is the rarest on the left, in a row for speed:
	// each one's number, the place on its right, how many more are on its left, and their places.
	triggers [][]int32
}

// NewRecommender learns rules. What the options leave at zero it picks itself, for many more rules than one could read.
func NewRecommender(ctx context.Context, b *itemset.Baskets, o Options) (*Recommender, error) {
	o.MaxSize, o.MinLift = cmp.Or(o.MaxSize, 3), cmp.Or(o.MinLift, 1)
	_, rules, err := candidates(ctx, b, o, 2)
	if err != nil {
		return nil, err
	}
	r := &Recommender{rules: rate(rules, Rule.sureConfidence), places: map[int32]int32{}}
	r.rules = parallel.Sorted(r.rules, parallel.Until(ctx, func(x, y rated) int {
		if x.score != y.score {
			return cmp.Compare(y.score, x.score)
		}
		return cmp.Or(len(x.If)-len(y.If), slices.Compare(x.If, y.If), cmp.Compare(x.Then, y.Then))
	}))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var trigger []int32
	for i, rule := range r.rules {
		rarest := slices.MinFunc(rule.If, func(x, y int32) int { return b.ItemCount(x) - b.ItemCount(y) })
		trigger = append(trigger[:0], int32(i), r.place(rule.Then), int32(len(rule.If)-1))
		for _, item := range rule.If {
			if item != rarest {
				trigger = append(trigger, r.place(item))
			}
		}
		at := r.place(rarest)
		r.triggers[at] = append(r.triggers[at], trigger...)
	}
	return r, nil
}

// place numbers the items of the rules from 0.
func (r *Recommender) place(item int32) int32 {
	place, known := r.places[item]
	if !known {
		place = int32(len(r.triggers))
		r.places[item], r.triggers = place, append(r.triggers, nil)
	}
	return place
}

// sureConfidence is the lower end of Wilson's 95% interval, so that 2 of 2 does not beat 80 of 100.
func (r Rule) sureConfidence() float64 {
	const z = 1.96
	hits, n := float64(r.Count), float64(r.IfCount)
	return (hits + z*z/2 - z*math.Sqrt(hits*(n-hits)/n+z*z/4)) / (n + z*z)
}

// For gives the best rules that fire, one for each of up to n items that are not in have.
func (r *Recommender) For(have []int32, n int) []Rule {
	has, own := make([]bool, len(r.triggers)), []int32{}
	for _, item := range have {
		if place, known := r.places[item]; known && !has[place] {
			has[place], own = true, append(own, place)
		}
	}
	var best []int32 // the rules so far, rising, each for another item
	for _, place := range own {
		for rest := r.triggers[place]; len(rest) > 0 && n > 0; rest = rest[3+rest[2]:] {
			rule, then, others := rest[0], rest[1], rest[3:3+rest[2]]
			if len(best) == n && rule > best[n-1] {
				break
			}
			fires := !has[then]
			for _, other := range others {
				fires = fires && has[other]
			}
			if fires {
				best = r.insert(best, rule)
				best = best[:min(n, len(best))]
			}
		}
	}
	found := make([]Rule, len(best))
	for at, i := range best {
		found[at] = r.rules[i].Rule
	}
	return found
}

// insert adds a rule to best, where only the better of two rules for one item stays.
func (r *Recommender) insert(best []int32, rule int32) []int32 {
	if at := slices.IndexFunc(best, func(i int32) bool { return r.rules[i].Then == r.rules[rule].Then }); at >= 0 {
		rule = min(rule, best[at])
		best = slices.Delete(best, at, at+1)
	}
	at, _ := slices.BinarySearch(best, rule)
	return slices.Insert(best, at, rule)
}
