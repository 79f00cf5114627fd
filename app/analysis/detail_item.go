package analysis

import (
	"context"
	"slices"

	"logatlas/app/study"
	"logatlas/app/text"
)

// addItemPage is given a selection of one item's pageviews.
func addItemPage(d *Detail, s *study.Selection, item string) {
	const mostSteps = 8
	traffic, use := s.Traffic(mostSteps), List{Title: text.T("detail.over-time")}
	for i, count := range traffic.Counts {
		step := traffic.Steps(i, i).Condition()
		use.Rows = append(use.Rows, ListRow{Cells: []string{s.Describe(step), text.Count(count)}, Bar: float64(count), Key: step.Key()})
	}
	d.Lists = slices.Insert(d.Lists, 0, use)
	d.Links = []Link{
		{text.T("detail.paths"), "around", map[string]string{"page": item, "of": string(study.OfViews)}},
		{text.T("detail.interest"), "interest", map[string]string{"topic": item, "by": byProvince}},
	}
	d.Later = append(d.Later, func(ctx context.Context) (List, error) {
		picks, err := s.RecommendFor(ctx, []int32{s.Log.Pages[s.Views[0].Page].Item}, listLength)
		return pickList(s, text.T("detail.together"), picks), err
	})
}
