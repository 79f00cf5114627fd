//go:build cgo && !nogui

package desktop

import (
	"context"
	"maps"
	"slices"

	"logatlas/app/analysis"
	"logatlas/app/figure"
	"logatlas/app/study"
)

// A view is an analysis with the options that the user has set. Adding a kind to newViews is all that the window needs to show it.
type view struct {
	kind    analysis.Kind
	values  map[string]string // by option; never changed, since running work may hold it
	asTable bool
	outcome *outcome // nil when it is out of date
}

func newViews() (views []*view) {
	for _, kind := range []analysis.Kind{analysis.Summary, analysis.Regions, analysis.Hotspots, analysis.Users, analysis.Quality} {
		views = append(views, &view{kind: kind})
	}
	return views
}

// set changes some options. The empty text makes one automatic again.
func (v *view) set(changes map[string]string) {
	values := map[string]string{}
	maps.Copy(values, v.values)
	maps.Copy(values, changes)
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	v.values, v.outcome = values, nil
}

func (v *view) isMap() bool {
	return slices.ContainsFunc(v.kind.New().Options(), isArea)
}

func isArea(o analysis.Option) bool { return o.Control == analysis.Area }

// An outcome is one run of an analysis.
type outcome struct {
	analysis analysis.Analysis // with its automatic options settled, even if it failed
	result   *analysis.Result
	figure   figure.Figure
	footnote string
	err      error
}

func compute(ctx context.Context, kind analysis.Kind, values map[string]string, s *study.Selection) *outcome {
	o := new(outcome)
	if o.analysis, o.err = kind.With(values); o.err != nil {
		return o
	}
	if o.result, o.err = analysis.Run(ctx, o.analysis, s); o.err != nil {
		return o
	}
	if o.footnote = o.result.Footnote(); o.result.Draw != nil {
		page := o.result.Page()
		o.figure, o.footnote = page.Figure, page.Caption
	}
	return o
}

func (o *outcome) options() []analysis.Option {
	if o == nil || o.analysis == nil {
		return nil
	}
	return slices.DeleteFunc(o.analysis.Options(), func(option analysis.Option) bool { return option.Idle })
}
