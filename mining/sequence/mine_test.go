package sequence

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func algorithms() []Algorithm { return []Algorithm{Fast, GSP, AprioriAll, AprioriSome} }

func TestAlgorithmsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		p := randomProblem(seed)
		d, all := NewDatabase(p.Input), p.frequent()
		tops := maximal(all)
		for _, p.Algorithm = range algorithms() {
			for _, p.Maximal = range []bool{false, true} {
				want := counts(all)
				if p.Maximal || p.Algorithm == AprioriSome {
					want = counts(tops)
				}
				for _, p.Limit = range []int{0, max(len(want), 1), len(want)/2 + 1} {
					got, report, err := Collect(t.Context(), d, p.Options)
					check(t, err)
					partial, merged := p.Limit > 0 && p.Limit < len(want), maps.Clone(want)
					maps.Copy(merged, counts(got))
					if !maps.Equal(merged, want) || report.Partial != partial || report.Found != got.Len() || partial && got.Len() != p.Limit || !partial && got.Len() != len(want) {
						t.Fatalf("seed %d, %+v: %+v\ngot  %v\nwant %v", seed, p.Options, report, counts(got), want)
					}
				}
			}
		}
		checked := new(Batch)
		for i, g := 0, newGrower(newView(d, p.Options, nil)); i < all.Len(); i++ {
			if !g.mayGrow(all.Items(i)) {
				checked.Add(all.Items(i), all.Count(i))
			}
			if got, want := d.Holding(all.Items(i), p.Gaps), p.holding(all.Items(i), p.Gaps); !slices.Equal(got, want) || d.Count(all.Items(i), p.Gaps) != len(want) {
				t.Fatalf("seed %d: %v is in %v, want %v", seed, all.Items(i), got, want)
			}
		}
		if !maps.Equal(counts(checked), counts(tops)) {
			t.Fatalf("seed %d: checked as maximal %v, want %v", seed, counts(checked), counts(tops))
		}
	}
}

func TestGSPJoinsAndPrunes(t *testing.T) {
	_, report, err := Collect(t.Context(), database("12 4", "2 4 6"), Options{Algorithm: GSP})
	check(t, err)
	// {1,2}{4}{6} is joined but pruned, so there is no fourth level.
	if want := []Level{{Size: 1, Candidates: 4, Frequent: 4}, {Size: 2, Candidates: 22, Frequent: 5}, {Size: 3, Candidates: 2, Frequent: 2}}; !reflect.DeepEqual(report.Levels, want) {
		t.Errorf("got %v, want %v", report.Levels, want)
	}
}

func generate(n, size int, item func(s, i int) int) (sequences [][]int32) {
	for s := range n {
		var sequence []int32
		for i := range size {
			sequence = extend(sequence, int32(item(s, i)), false)
		}
		sequences = append(sequences, sequence)
	}
	return sequences
}

func TestBillionsOfPatternsStopAtTheLimit(t *testing.T) {
	same := generate(2, 40, func(_, i int) int { return i })
	d := NewDatabase(Input{Sequences: same})
	for _, algorithm := range []Algorithm{Fast, GSP, AprioriAll} {
		got, report, err := Collect(t.Context(), d, Options{MinCount: 2, Algorithm: algorithm, Limit: 5000})
		if check(t, err); !report.Partial || len(counts(got)) != 5000 {
			t.Errorf("%s: %+v", algorithm, report)
		}
	}
	all := new(Batch)
	v := newView(d, Options{MinCount: 2}, nil)
	_, err := stream(t.Context(), v, 5000, appendTo(all))
	check(t, err)
	tops, err := keepMaximal(t.Context(), v, all, true)
	if check(t, err); tops.Len() != 1 || !slices.Equal(tops.Items(0), same[0]) {
		t.Errorf("maximal in a partial result: %v", counts(tops))
	}
}

func TestReloadsGiveLongPatterns(t *testing.T) {
	d := NewDatabase(Input{Sequences: generate(20, 1000, func(_, _ int) int { return 0 })})
	for _, algorithm := range algorithms() {
		for gap := range 2 {
			got, report, err := Collect(t.Context(), d, Options{MinCount: 20, Algorithm: algorithm, Gaps: Gaps{Elements: gap}, Maximal: true})
			if check(t, err); report.Partial || got.Len() != 1 || length(got.Items(0)) != 1000 {
				t.Errorf("%s, gap %d: %d patterns", algorithm, gap, got.Len())
			}
		}
	}
}

func TestErrors(t *testing.T) {
	d := database("1 2")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, algorithm := range algorithms() {
		if _, _, err := Collect(cancelled, d, Options{Algorithm: algorithm}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", algorithm, err)
		}
	}
	for want, o := range map[error]RuleOptions{
		ErrAlgorithm: {Options: Options{Algorithm: "x"}}, ErrNoTimes: {Options: Options{Gaps: Gaps{Seconds: 1}}},
		ErrRuleKind: {Kind: "x"}, ErrNoClasses: {Kind: Class},
	} {
		if _, _, err := Rules(t.Context(), d, o); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestCyclicCategoriesAreEachOthersAncestors(t *testing.T) {
	got, _, err := Collect(t.Context(), NewDatabase(Input{Sequences: [][]int32{{0}}, Parents: []int32{1, 2, 3, 1}}), Options{})
	if check(t, err); got.Len() != 4 {
		t.Errorf("got %v, want four single items", counts(got))
	}
}

// sessions are shaped like a site's: a few pages take most views.
func sessions(n, size, pages int) [][]int32 {
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.1, 2, uint64(pages))
	return generate(n, size, func(_, _ int) int { return int(zipf.Uint64()) })
}

func BenchmarkMine(b *testing.B) {
	d := NewDatabase(Input{Sequences: append(sessions(550_000, 6, 40_000), sessions(1, 1_000_000, 40_000)...)})
	for gap, name := range []string{"any", "adjacent"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := Mine(b.Context(), d, Options{MinCount: 20, Gaps: Gaps{Elements: gap}}, func(*Batch) error { return nil })
				check(b, err)
			}
		})
	}
}
