package analysis

import (
	"context"

	"logatlas/app/study"
	"logatlas/app/text"
)

// addItemPage is given a selection of one item's pageviews.
func addItemPage(d *Detail, s *study.Selection, item string) {
	const mostSteps = 60
	d.Trend = trafficColumns(s, s.Traffic(mostSteps), "")
	d.Links = []Link{
		{text.T("detail.paths"), "around", map[string]string{"page": item, "of": string(study.OfViews)}},
		{text.T("detail.interest"), "interest", map[string]string{"topic": item, "by": byProvince}},
	}
	d.Later = append(d.Later, func(ctx context.Context) (List, error) {
		picks, err := s.RecommendFor(ctx, []int32{s.Log.Pages[s.Views[0].Page].Item}, listLength)
		return pickList(s, text.T("detail.together"), picks), err
	})
}
