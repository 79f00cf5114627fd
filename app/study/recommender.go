package study

import (
	"context"
	"sync"

	"logatlas/mining/itemset"
	"logatlas/mining/rule"
)

// advisor holds a study's recommender once it has been asked for.
type advisor struct {
	sync.Mutex
	corpus      *Corpus
	recommender *rule.Recommender
}

// Recommend finds up to n items for a user, from what all the study's users take together. The first call learns the rules.
func (s *Study) Recommend(ctx context.Context, user, n int) ([]rule.Recommendation, *Corpus, error) {
	a, all := &s.advisor, s.All(Display{})
	a.Lock()
	defer a.Unlock()
	if a.recommender == nil {
		corpus := all.Corpus(Recipe{By: ByUser, Of: OfViews})
		recommender, err := rule.NewRecommender(ctx, itemset.NewBaskets(corpus.Lists), rule.Options{})
		if err != nil {
			return nil, nil, err
		}
		a.corpus, a.recommender = corpus, recommender
	}
	var have []int32
	for _, view := range all.ViewsOf(user - 1) {
		if item := s.Log.Pages[view.Page].Item; item >= 0 {
			have = append(have, item)
		}
	}
	return a.recommender.For(have, n), a.corpus, nil
}
