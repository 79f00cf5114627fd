package itemset

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func randomBaskets(r *rand.Rand, n, items, longest int) [][]int32 {
	baskets := make([][]int32, n)
	for i := range baskets {
		for range r.IntN(longest + 1) {
			baskets[i] = append(baskets[i], int32(r.IntN(1+r.IntN(items))))
		}
		if i > 0 && r.IntN(4) == 0 {
			baskets[i] = baskets[r.IntN(i)]
		}
	}
	return baskets
}

// bruteForce counts every subset of every basket. A set is a string with a rune for each item.
func bruteForce(baskets [][]int32, o Options) map[string]int {
	counts := map[string]int{}
	for _, basket := range baskets {
		subsets := []string{""}
		for _, item := range slices.Compact(slices.Sorted(slices.Values(basket))) {
			for _, s := range subsets {
				subsets = append(subsets, s+string(item))
				counts[s+string(item)]++
			}
		}
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n < o.MinCount })
	want := maps.Clone(counts)
	for set, n := range counts {
		items := []rune(set)
		for i := range items {
			subset := string(items[:i]) + string(items[i+1:])
			if o.Target == Maximal || o.Target == Closed && counts[subset] == n {
				delete(want, subset)
			}
		}
		if o.MaxSize > 0 && len(items) > o.MaxSize {
			delete(want, set)
		}
	}
	return want
}

func collect(t *testing.T, b *Baskets, o Options) (map[string]int, Report) {
	t.Helper()
	sets, report, err := Collect(t.Context(), b, o)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]int{}
	for i := range sets.Len() {
		got[string(sets.Items(i))] = sets.Count(i)
		if i > 0 && sets.Count(i) > sets.Count(i-1) {
			t.Fatalf("%+v: counts rise at %d", o, i)
		}
	}
	if len(got) != report.Found {
		t.Fatalf("%+v: %d distinct sets, but found %d", o, len(got), report.Found)
	}
	return got, report
}

func eachMethod(o Options, fn func(Options)) {
	for _, o.Algorithm = range []Algorithm{FPGrowth, Apriori} {
		for _, o.Target = range []Target{All, Closed, Maximal} {
			fn(o)
		}
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 150 {
		baskets := randomBaskets(r, r.IntN(60), 1+r.IntN(12), 12)
		if round%15 == 0 { // too many items for a word, even in the baskets of two others
			baskets = randomBaskets(r, 400, 100+3*round, 4)
			for i := range baskets {
				baskets[i] = append(slices.Clip(baskets[i]), 600+r.Int32N(2), 602+r.Int32N(2))
			}
		}
		b := NewBaskets(baskets)
		eachMethod(Options{MinCount: 1 + r.IntN(1+round%4), MaxSize: r.IntN(2) * r.IntN(5)}, func(o Options) {
			want := bruteForce(baskets, o)
			if got, report := collect(t, b, o); !maps.Equal(got, want) || report.Partial {
				t.Fatalf("round %d, %+v: got %d sets, want %d", round, o, len(got), len(want))
			}
			o.Limit = max(1, len(want)-round%2)
			got, report := collect(t, b, o)
			if report.Partial != (len(want) > o.Limit) || len(got) != min(o.Limit, len(want)) {
				t.Fatalf("round %d, %+v: %+v of %d", round, o, report, len(want))
			}
			for set, n := range got {
				if want[set] != n || b.Count([]rune(set)) != n {
					t.Fatalf("round %d, %+v: %v has count %d, want %d", round, o, []rune(set), n, want[set])
				}
			}
		})
	}
}

func TestWideBases(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, items := range []int{100, 120, 900} {
		baskets := randomBaskets(r, 1500, items, 5)
		for i := range baskets { // common items that meet all others, but seldom each other
			baskets[i] = append(slices.Clip(baskets[i]), int32(1000+i%4))
			if i%100 == 0 {
				baskets[i] = append(baskets[i], 1000+r.Int32N(4), 1000+r.Int32N(4))
			}
		}
		b := NewBaskets(baskets)
		eachMethod(Options{MinCount: 1}, func(o Options) {
			if got, _ := collect(t, b, o); !maps.Equal(got, bruteForce(baskets, o)) {
				t.Errorf("%d items, %+v: wrong sets", items, o)
			}
		})
	}
}

// allButOne makes n baskets, each of which lacks one of n items, so that every set is closed.
func allButOne(n int) *Baskets {
	baskets := make([][]int32, n)
	for i := range baskets {
		for item := range n - 1 {
			baskets[i] = append(baskets[i], int32((i+item)%n))
		}
	}
	return NewBaskets(baskets)
}

func TestExplosionStopsAtLimit(t *testing.T) {
	for _, n := range []int{60, 110} {
		eachMethod(Options{MinCount: n / 2, Limit: 1000}, func(o Options) {
			got, report := collect(t, allButOne(n), o)
			if !report.Partial || len(got) != 1000 && (o.Algorithm != Apriori || o.Target != Maximal) {
				t.Errorf("%+v: %+v", o, report)
			}
			for set, count := range got {
				if size := len([]rune(set)); count != n-size || o.Target == Maximal && size != n/2 {
					t.Fatalf("%+v: size %d, count %d", o, size, count)
				}
			}
		})
		if got, _ := collect(t, allButOne(n), Options{Target: Maximal}); len(got) != n {
			t.Errorf("%d maximal sets, want %d", len(got), n)
		}
	}
}

func TestStops(t *testing.T) {
	for _, algorithm := range []Algorithm{FPGrowth, Apriori} {
		o, broken := Options{Algorithm: algorithm}, errors.New("disk full")
		if _, err := Mine(t.Context(), allButOne(60), o, func(*Batch) error { return broken }); !errors.Is(err, broken) {
			t.Errorf("%s: %v", algorithm, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := Mine(ctx, allButOne(60), o, func(*Batch) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", algorithm, err)
		}
	}
	if _, _, err := Collect(t.Context(), allButOne(3), Options{Algorithm: "eclat"}); !errors.Is(err, ErrOptions) {
		t.Error(err)
	}
}

func TestOrderIsTheSameOnAnyCores(t *testing.T) {
	b := NewBaskets(randomBaskets(rand.New(rand.NewPCG(3, 4)), 2000, 200, 20))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var runs [2][]int32
	for i, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		if _, err := Mine(t.Context(), b, Options{MinCount: 4}, func(batch *Batch) error {
			for set := range batch.Len() {
				runs[i] = append(append(runs[i], batch.Items(set)...), -1)
			}
			return nil
		}); err != nil {
			t.Fatal(err)
		}
	}
	if len(runs[0]) == 0 || !slices.Equal(runs[0], runs[1]) {
		t.Error("the orders differ")
	}
}

func TestLevels(t *testing.T) {
	// The worked example of Agrawal and Srikant (1994).
	b := NewBaskets([][]int32{{1, 3, 4}, {2, 3, 5}, {1, 2, 3, 5}, {2, 5}})
	_, report := collect(t, b, Options{MinCount: 2, Algorithm: Apriori})
	if want := []Level{{Size: 1, Candidates: 5, Frequent: 4}, {Size: 2, Candidates: 6, Frequent: 4}, {Size: 3, Candidates: 1, Frequent: 1}}; !slices.Equal(report.Levels, want) {
		t.Errorf("got %v, want %v", report.Levels, want)
	}
	if got := b.Holding([]int32{5, 3, 5}); !slices.Equal(got, []int32{1, 2}) || b.Count([]int32{9}) != 0 || b.Count(nil) != 4 {
		t.Errorf("holding %v", got)
	}
}

func TestThresholds(t *testing.T) {
	baskets := randomBaskets(rand.New(rand.NewPCG(5, 6)), 500, 30, 8)
	sets := bruteForce(baskets, Options{})
	maps.DeleteFunc(sets, func(set string, _ int) bool { return len(set) < 2 })
	counts, b := slices.Sorted(maps.Values(sets)), NewBaskets(baskets)
	slices.Reverse(counts)
	for _, wanted := range []int{1, 10, 200, len(counts)} {
		if got, err := ChooseCount(t.Context(), b, Options{}, wanted, 3); err != nil || got != max(3, counts[wanted-1]) {
			t.Errorf("for %d sets: %d, %v; want %d", wanted, got, err, counts[wanted-1])
		}
	}
	crawled := NewBaskets(append(baskets, slices.Repeat([][]int32{allButOne(200).Frequent(1)}, 4)...))
	if got, err := ChooseCount(t.Context(), crawled, Options{}, 100_000, 2); err != nil || got != 5 {
		t.Errorf("with four crawlers: %d, %v; want to stop short of them", got, err)
	}
	if got := b.BestCount(); got != slices.Max(slices.Collect(maps.Values(bruteForce(baskets, Options{})))) {
		t.Errorf("best item: %d", got)
	}
}

func BenchmarkMine(b *testing.B) {
	for _, shape := range []struct{ baskets, items, longest, minCount int }{{550_000, 40_000, 8, 2}, {76_000, 2000, 60, 20}, {3000, 40, 120, 500}} {
		baskets := NewBaskets(randomBaskets(rand.New(rand.NewPCG(1, 1)), shape.baskets, shape.items, shape.longest))
		for target, name := range []string{"all", "closed", "maximal"} {
			b.Run(fmt.Sprint(shape.baskets, "/", name), func(b *testing.B) {
				o := Options{MinCount: shape.minCount, Target: Target(target), Limit: 1_000_000}
				for b.Loop() {
					if _, err := Mine(b.Context(), baskets, o, func(*Batch) error { return nil }); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestCountIsTheNumberOfHolders(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 0))
	baskets := randomBaskets(r, 40_000, 400, 12)
	b := NewBaskets(baskets)
	for range 60 {
		set := make([]int32, r.IntN(5))
		for i := range set {
			set[i] = int32(r.IntN([]int{4, 20, 500}[r.IntN(3)]))
		}
		want := 0
		for _, basket := range baskets {
			if !slices.ContainsFunc(set, func(item int32) bool { return !slices.Contains(basket, item) }) {
				want++
			}
		}
		if got := b.Count(set); got != want {
			t.Errorf("%v: got %d, want %d", set, got, want)
		}
	}
}

func TestACountFromASampleGivesAboutTheSetsWanted(t *testing.T) {
	const wanted = 500
	b := NewBaskets(randomBaskets(rand.New(rand.NewPCG(8, 0)), 100_000, 100, 8))
	count, err := ChooseCount(t.Context(), b, Options{}, wanted, 2)
	counts, _, _ := largerCounts(t.Context(), b, Options{MinCount: count}, 1<<30)
	if err != nil || len(counts) < wanted*8/10 || len(counts) > wanted*12/10 {
		t.Errorf("a count of %d gives %d sets (%v)", count, len(counts), err)
	}
}
