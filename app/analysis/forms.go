package analysis

import (
	"context"

	"logatlas/app/study"
	"logatlas/data/basket"
	"logatlas/data/table"
	"logatlas/data/track"
	"logatlas/geo/vector"
)

// Forms lists the options by which analyses take a file in place of logs. The catalogue has "form.NAME" for each.
func Forms() []string {
	return []string{"baskets", "sequences", "records", "tracks", "points", "areas", "edges", "vectors"}
}

// Open opens a plan's logs. One path that holds no log, but plainly of another form, is opened as that, and the plan says so.
func Open(ctx context.Context, plan *study.Plan, report func(done, total int64)) (*study.Study, error) {
	if plan.LimitServer(); plan.Form == "" {
		s, err := study.Open(ctx, plan.Paths, plan.Settings, report)
		if err != nil && len(plan.Paths) == 1 {
			plan.Form = recognise(plan.Paths[0], plan.Settings.Cleaning.Encoding)
		}
		if plan.Form == "" {
			return s, err
		}
	}
	return study.WithoutLogs(plan.Settings, plan.Paths...)
}

// recognise tells which of the Forms a file has, or "" when that is not plain from its start.
func recognise(path, encoding string) string {
	if kind := vector.Sniff(path); kind != vector.None {
		return map[vector.Kind]string{vector.Points: "points", vector.Areas: "areas"}[kind]
	}
	if track.Sniff(path, encoding) {
		return "tracks"
	}
	if table.SniffPoints(path, encoding) {
		return "points"
	}
	return map[basket.Form]string{basket.BasketForm: "baskets", basket.SequenceForm: "sequences", basket.RecordForm: "records"}[basket.Sniff(path, encoding)]
}
