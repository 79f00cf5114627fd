package rule

import (
	"context"
	"errors"

	"logatlas/mining/itemset"
)

type Recommendation struct {
	Item int32
	Rule Rule
}
type Recommender struct{}
type Score struct{ Tested, Hits, PopularHits int }
type Contrast struct {
	Here, Elsewhere Rule
	P, Q            float64
}

func Mine(ctx context.Context, b *itemset.Baskets, o Options) (*Result, error) {
	return nil, errors.ErrUnsupported
}
func Choose(ctx context.Context, b *itemset.Baskets, o Options) (Options, error) {
	return o, errors.ErrUnsupported
}
func Suggest(ctx context.Context, b *itemset.Baskets, o Options) (Options, bool, error) {
	return o, false, errors.ErrUnsupported
}
func NewRecommender(ctx context.Context, b *itemset.Baskets, o Options) (*Recommender, error) {
	return nil, errors.ErrUnsupported
}
func (r *Recommender) For(have []int32, n int) []Recommendation { return nil }
func Evaluate(ctx context.Context, baskets [][]int32, o Options, n int, seed uint64) (Score, error) {
	return Score{}, errors.ErrUnsupported
}
func Distinctive(ctx context.Context, here, elsewhere *itemset.Baskets, o Options) ([]Contrast, int, error) {
	return nil, 0, errors.ErrUnsupported
}
