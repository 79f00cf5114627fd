package study

import (
	"context"

	"logatlas/mining/itemset"
	"logatlas/mining/rule"
)

// Recommend finds up to n items for a user, from what all the study's users take together. The first call learns the rules.
func (s *Study) Recommend(ctx context.Context, user, n int) ([]rule.Recommendation, error) {
	all := s.All(Display{})
	recommender, err := Remember(s, "recommender", nil, func() (*rule.Recommender, error) {
		return rule.NewRecommender(ctx, itemset.NewBaskets(all.Corpus(Recipe{By: ByUser, Of: OfViews}).Lists), rule.Options{})
	})
	if err != nil {
		return nil, err
	}
	var have []int32
	for _, view := range all.ViewsOf(user - 1) {
		if item := s.Log.Pages[view.Page].Item; item >= 0 {
			have = append(have, item)
		}
	}
	return recommender.For(have, n), nil
}
