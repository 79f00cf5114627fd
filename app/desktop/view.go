//go:build cgo && !nogui

package desktop

import (
	"context"
	"maps"
	"slices"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/figure"
	"logatlas/app/saved"
	"logatlas/app/study"
)

// A view is an analysis with the options that the user has set. Adding a kind to newViews is all that the window needs to show it.
type view struct {
	kind    analysis.Kind
	family  string            // the kind that heads its group in the side bar; a group shares some options
	values  map[string]string // by option; never changed, since running work may hold it
	sheet   map[string]string // likewise, as its figure was last exported
	zoom    figure.View
	asTable bool
	outcome *outcome // nil when it is out of date
}

// newViews lists the views of a study's logs, or those that can take its file.
func newViews(s *saved.Study) (views []*view) {
	for _, family := range [][]analysis.Kind{
		{analysis.Summary},
		{analysis.Regions, analysis.Periods, analysis.Change, analysis.Correlate},
		{analysis.Hotspots, analysis.Moran, analysis.Trends},
		{analysis.Rules, analysis.Itemsets, analysis.RegionalRules, analysis.Recommend},
		{analysis.Sequences, analysis.Around, analysis.Entries, analysis.SequenceRules},
		{analysis.Interest},
		{analysis.Areas, analysis.Routines, analysis.Groups},
		{analysis.Usage},
		{analysis.Users, analysis.Breakdown}, {analysis.Quality},
		{analysis.Cluster}, {analysis.Layout}, {analysis.Embed},
	} {
		for _, kind := range family {
			v := &view{kind: kind, family: family[0].Name}
			switch {
			case s.Form != "" && !v.has(s.Form), s.Form == "" && slices.ContainsFunc(kind.New().Options(), func(o analysis.Option) bool { return o.Required }):
				continue
			case s.Views != nil: // the window's own first choices would make it differ from the commands
				v.restore(s.Views[kind.Name])
			case s.Form != "":
				v.set(map[string]string{"local-time": "true"})
			case v.family == analysis.Sequences.Name:
				// What people first ask of a log's paths: page by page, and which end in a download.
				v.set(map[string]string{"of": string(study.OfPages), "max-gap": "1", "kind": "class"})
			}
			if s.Form != "" {
				v.set(map[string]string{s.Form: s.Paths[0]})
			}
			views = append(views, v)
		}
	}
	return views
}

// kept is what a study saves of the view: the options that its analysis has, but for the study's own file.
func (v *view) kept(form string) saved.View {
	options := maps.Clone(v.values)
	own := analysis.Values(v.kind.New().Options())
	maps.DeleteFunc(options, func(name, _ string) bool { _, has := own[name]; return !has || name == form })
	return saved.View{Options: options, Sheet: changed(v.sheet, map[string]string{export.ZoomOption: v.zoom.String()}), Table: v.asTable}
}

func (v *view) restore(kept saved.View) {
	v.values, v.sheet, v.asTable = kept.Options, kept.Sheet, kept.Table
	v.zoom, _ = figure.ParseView(kept.Sheet[export.ZoomOption]) // it was checked when it was read
}

func (v *view) has(option string) bool {
	return slices.ContainsFunc(v.kind.New().Options(), func(o analysis.Option) bool { return o.Name == option })
}

// set changes some options. The empty text makes one automatic again.
func (v *view) set(changes map[string]string) {
	if area, moves := changes["within"]; moves && area != v.values["within"] {
		v.zoom = figure.View{}
	}
	v.values, v.outcome = changed(v.values, changes), nil
}

func changed(old, changes map[string]string) map[string]string {
	values := map[string]string{}
	maps.Copy(values, old)
	maps.Copy(values, changes)
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	return values
}

func (v *view) isMap() bool { return v.has("within") }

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
	o.analysis, o.err = kind.With(values)
	if o.err != nil {
		return o
	}
	o.result, o.err = analysis.Run(ctx, o.analysis, s)
	if o.err != nil {
		return o
	}
	o.footnote = o.result.Footnote()
	if o.result.Draw != nil {
		page := o.result.Page()
		o.figure, o.footnote = page.Figure, page.Caption
	}
	return o
}

func (o *outcome) options() []analysis.Option {
	if o == nil || o.analysis == nil {
		return nil
	}
	return slices.DeleteFunc(o.analysis.Options(), func(option analysis.Option) bool { return option.Idle || option.CommandOnly })
}
