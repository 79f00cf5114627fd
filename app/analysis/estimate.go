package analysis

import (
	"slices"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// markEstimate says that a result comes from a sample: in its words, and in every row, since a table travels without them.
func (r *Result) markEstimate(s *study.Selection) {
	r.Warnings = slices.Concat([]string{s.Estimate()}, r.Warnings)
	if r.Finding != "" {
		r.Finding = text.T("server.in-sample", s.OneIn, r.Finding)
	}
	share := intColumn("sampled_one_in", func(int) int { return s.OneIn })
	r.Table = r.Table.With(share)
	for i := range r.Layers {
		r.Layers[i].Table = r.Layers[i].Table.With(share)
	}
	if plain := r.Sheets; plain != nil {
		r.Sheets = func() []table.Named {
			sheets := plain()
			for i := range sheets {
				sheets[i].Table = sheets[i].With(share)
			}
			return sheets
		}
	}
}
