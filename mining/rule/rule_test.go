package rule

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"logatlas/mining/itemset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// noise makes baskets of independent items, of which the first is in nearly all.
func noise(r *rand.Rand, n, items int) [][]int32 {
	baskets := make([][]int32, n)
	for i := range baskets {
		for item := range items {
			if r.Float64() < 0.95/float64(item+1) {
				baskets[i] = append(baskets[i], int32(item))
			}
		}
	}
	return baskets
}

// plant adds most of a bundle to a share of the baskets.
func plant(r *rand.Rand, baskets [][]int32, share float64, bundle ...int32) [][]int32 {
	for i := range baskets {
		if r.Float64() < share {
			baskets[i] = append(baskets[i], slices.DeleteFunc(slices.Clone(bundle), func(int32) bool { return r.IntN(10) == 0 })...)
		}
	}
	return baskets
}

func exactFisher(both, a, b, n int) float64 {
	choose := func(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
	sum := new(big.Int)
	for k := both; k <= min(a, b); k++ {
		sum.Add(sum, new(big.Int).Mul(choose(a, k), choose(n-a, b-k)))
	}
	p, _ := new(big.Rat).SetFrac(sum, choose(n, b)).Float64()
	return p
}

func TestFisher(t *testing.T) {
	const tolerance = 1e-9
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		n := 1 + r.IntN(1+r.IntN(600))
		a, b := r.IntN(n+1), r.IntN(n+1)
		low := max(0, a+b-n)
		rule := Rule{Count: low + r.IntN(min(a, b)-low+1), IfCount: a, ThenCount: b, Baskets: n}
		if got, want := rule.P(), exactFisher(rule.Count, a, b, n); !(math.Abs(got/want-1) <= tolerance) {
			t.Fatalf("%+v: got %g, want %g", rule, got, want)
		}
	}
}

func bruteForce(baskets [][]int32, items int, o Options) map[string]bool {
	counts := make([]int, 1<<items)
	for _, basket := range baskets {
		mask := 0
		for _, item := range basket {
			mask |= 1 << item
		}
		for set := range counts {
			if set&mask == set {
				counts[set]++
			}
		}
	}
	rules := map[string]bool{}
	for set, count := range counts {
		if size := bits.OnesCount(uint(set)); count < o.MinCount || size < 2 || o.MaxSize > 0 && size > o.MaxSize {
			continue
		}
		var members []int32
		for rest := uint(set); rest != 0; rest &= rest - 1 {
			members = append(members, int32(bits.TrailingZeros(rest)))
		}
		for i, then := range members {
			r := Rule{without(members, i, nil), then, count, counts[set&^(1<<then)], counts[1<<then], len(baskets)}
			if big.NewRat(int64(count), int64(r.IfCount)).Cmp(o.MinConfidence) >= 0 && count*r.Baskets > int(o.MinLift)*r.IfCount*r.ThenCount {
				rules[fmt.Sprint(r)] = true
			}
		}
	}
	return rules
}

func TestAgreesWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for round := range 200 {
		baskets := plant(r, noise(r, r.IntN(40), 8), 0.3, 2, 5, 6, 7)
		o := Options{MinCount: 1 + r.IntN(4), MinConfidence: big.NewRat(r.Int64N(11), 10), MinLift: float64(r.IntN(3)), MaxSize: r.IntN(6)}
		o.Algorithm = []itemset.Algorithm{itemset.FPGrowth, itemset.Apriori}[round%2]
		b, want, got := itemset.NewBaskets(baskets), bruteForce(baskets, 8, o), map[string]bool{}
		all := must(Mine(t.Context(), b, o))
		for _, rule := range all.Rules {
			got[fmt.Sprint(rule)] = true
		}
		if !maps.Equal(got, want) || len(all.Rules) != len(want) || all.Partial {
			t.Fatalf("%+v: got %d rules, want %d", o, len(all.Rules), len(want))
		}
		cut := must(mine(t.Context(), b, o, 1+r.IntN(80)))
		if !cut.Partial && len(cut.Rules) != len(want) || slices.ContainsFunc(cut.Rules, func(r Rule) bool { return !want[fmt.Sprint(r)] }) {
			t.Fatalf("%+v: wrong partial result %v", o, cut)
		}
		o.Limit = 3
		if top := must(Mine(t.Context(), b, o)); fmt.Sprint(top.Rules) != fmt.Sprint(all.Rules[:min(3, len(want))]) || top.Partial != (len(want) > 3) {
			t.Fatalf("%+v: %v are not the strongest", o, top)
		}
	}
}

func TestExplosionWithoutRules(t *testing.T) {
	basket := make([]int32, 60)
	for i := range basket {
		basket[i] = int32(i)
	}
	b := itemset.NewBaskets(slices.Repeat([][]int32{basket}, 10))
	if got := must(mine(t.Context(), b, Options{MinLift: 1}, 50_000)); !got.Partial || len(got.Rules) > 0 {
		t.Errorf("partial %v, %d rules", got.Partial, len(got.Rules))
	}
}

func TestChooseFindsBundlesAndNoNoise(t *testing.T) {
	for _, bundles := range []int32{0, 2, 14} {
		r := rand.New(rand.NewPCG(3, 3))
		baskets := noise(r, 4000, 100)
		for i := range bundles {
			plant(r, baskets, 0.03, 20+4*i, 21+4*i, 22+4*i, 23+4*i)
		}
		b := itemset.NewBaskets(baskets)
		o := must(Choose(t.Context(), b, Options{}))
		rules, seen := must(Mine(t.Context(), b, o)).Rules, map[int32]bool{}
		for _, rule := range rules {
			seen[rule.Then/4] = true
			if rule.If[0]/4 != rule.Then/4 || rule.Then < 20 {
				t.Errorf("%v was not planted", rule)
			}
		}
		if len(seen) != int(bundles) || len(rules) > manyRules || bundles > 0 && len(rules) < fewRules || o.MinCount < leastEvidence {
			t.Errorf("%d bundles: %+v gives %d rules of %d", bundles, o, len(rules), len(seen))
		}
	}
}

func TestVariedDropsVariantsAndNesting(t *testing.T) {
	const page, file, a, b, c = 0, 1, 2, 3, 4
	baskets := itemset.NewBaskets(slices.Repeat([][]int32{{page}, {page, file}, {a, b, c}}, 10))
	var thens []int32
	for _, r := range must(Mine(t.Context(), baskets, Options{Varied: true})).Rules {
		thens = append(thens, r.Then)
	}
	if slices.Sort(thens); !slices.Equal(thens, []int32{file, a, b, c}) {
		t.Errorf("rules for %v", thens)
	}
}

func TestSuggest(t *testing.T) {
	b := itemset.NewBaskets(slices.Repeat([][]int32{{0, 1}, {0, 1}, {0}, {1}, {2}}, 3))
	for _, telling := range []bool{false, true} {
		o, ok, err := Suggest(t.Context(), b, Options{MinCount: 10, MinConfidence: big.NewRat(9, 10), Telling: telling})
		if err != nil || !ok || o.MinCount != 6 || o.MinConfidence.Cmp(big.NewRat(66, 100)) != 0 || len(must(Mine(t.Context(), b, o)).Rules) != 2 {
			t.Errorf("%+v, %v, %v", o, ok, err)
		}
	}
	if _, ok, err := Suggest(t.Context(), itemset.NewBaskets([][]int32{{0}, {1}}), Options{}); ok || err != nil {
		t.Errorf("without a pair: %v, %v", ok, err)
	}
}

func TestRecommend(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	baskets := plant(r, plant(r, noise(r, 3000, 60), 0.1, 40, 41, 42), 0.1, 50, 51, 52)
	recommender := must(NewRecommender(t.Context(), itemset.NewBaskets(baskets), Options{}))
	if got := recommender.For([]int32{41, 40, 41, 999}, 2); !slices.ContainsFunc(got, func(r Rule) bool { return r.Then == 42 }) {
		t.Errorf("got %v", got)
	}
	for _, have := range baskets[:50] {
		var want []Rule
		for _, rule := range recommender.rules {
			offered := slices.ContainsFunc(want, func(earlier Rule) bool { return earlier.Then == rule.Then })
			if subset(rule.If, have) && !slices.Contains(have, rule.Then) && !offered {
				want = append(want, rule.Rule)
			}
		}
		if got := recommender.For(have, 4); !slices.EqualFunc(got, want[:min(4, len(want))], func(x, y Rule) bool {
			return x.Then == y.Then && slices.Equal(x.If, y.If)
		}) {
			t.Fatalf("for %v: %v", have, got)
		}
	}
	if s := must(Evaluate(t.Context(), baskets, Options{}, 3, 1)); s.Tested < 500 || s.Tested > 600 || s.Hits <= s.PopularHits || s.PopularHits == 0 {
		t.Errorf("%+v", s)
	}
}

func TestDistinctive(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	group := func(n int) [][]int32 { return plant(r, noise(r, n, 40), 0.2, 10, 11, 12) }
	find := func(here [][]int32) []Contrast {
		found, tested, err := Distinctive(t.Context(), itemset.NewBaskets(here), itemset.NewBaskets(group(2000)), Options{})
		if err != nil || tested == 0 {
			t.Fatal(tested, err)
		}
		return found
	}
	alarms := 0
	for range 40 {
		alarms += min(1, len(find(group(300))))
	}
	if alarms > 2 {
		t.Errorf("findings in %d of 40 groups that are like the rest", alarms)
	}
	found := find(plant(r, group(300), 0.4, 20, 21, 22))
	if len(found) != 6 || slices.ContainsFunc(found, func(c Contrast) bool { return len(c.Here.If) > 1 || c.Here.Then/10 != 2 }) {
		t.Errorf("want the six pairs of the bundle, got %v", found)
	}
}

func BenchmarkChoose(b *testing.B) {
	r := rand.New(rand.NewPCG(6, 6))
	baskets := itemset.NewBaskets(plant(r, noise(r, 76_000, 2000), 0.05, 100, 101, 102))
	for b.Loop() {
		must(Mine(b.Context(), baskets, must(Choose(b.Context(), baskets, Options{}))))
	}
}
