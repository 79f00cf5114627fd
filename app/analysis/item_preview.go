package analysis

import (
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// PreviewItems shows which pages some item settings would take, before the logs are read again under them.
func PreviewItems(s *study.Study, settings study.Settings) (*Result, error) {
	trials, err := s.TryItems(settings)
	if err != nil {
		return nil, err
	}
	items, taken, downloads := map[string]bool{}, 0, 0
	for _, trial := range trials {
		if trial.Item != "" {
			items[trial.Item] = true
			taken++
		}
		if trial.Download {
			downloads++
		}
	}
	return &Result{
		Finding: text.T("items.taken", taken, len(trials), len(items), downloads),
		Table: &table.Table{Rows: len(trials), Columns: []table.Column{
			intColumn("pageviews", func(i int) int { return trials[i].Views }),
			column("page", table.Text, func(i int) any { return trials[i].Page }),
			column("item", table.Text, func(i int) any { return known(trials[i].Item) }),
			column("download", table.Text, func(i int) any {
				if trials[i].Download {
					return "✓"
				}
				return nil
			}),
			column("title", table.Text, func(i int) any { return known(trials[i].Title) }),
		}},
	}, nil
}
