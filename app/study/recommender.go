package study

import (
	"context"

	"logatlas/mining/itemset"
	"logatlas/mining/rule"
)

// Recommend finds up to n items for a user, from what all the study's users take together. The first call learns the rules.
func (s *Study) Recommend(ctx context.Context, user, n int) ([]rule.Rule, error) {
	var have []int32
	for _, view := range s.All(Display{}).ViewsOf(user - 1) {
		if item := s.Log.Pages[view.Page].Item; item >= 0 {
			have = append(have, item)
		}
	}
	return s.RecommendFor(ctx, have, n)
}

// RecommendFor does the same for someone who has some items.
func (s *Study) RecommendFor(ctx context.Context, have []int32, n int) ([]rule.Rule, error) {
	recommender, err := Remember(s, "recommender", nil, func() (*rule.Recommender, error) {
		return rule.NewRecommender(ctx, itemset.NewBaskets(s.All(Display{}).Corpus(Recipe{By: ByUser, Of: OfViews}).Lists), rule.Options{})
	})
	if err != nil {
		return nil, err
	}
	return recommender.For(have, n), nil
}
