package analysis

import (
	"context"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/vector"
)

// A Result is all that there is to show of one analysis.
type Result struct {
	Title    string
	Finding  string   // what it shows, in one sentence
	Caption  string   // the method and its settings
	Notes    []string // such as how many users could not be placed
	Reading  string   // how to read the figure; it does not stand under a table
	Warnings []string // what puts the result in doubt
	Credits  string   // of embedded data
	Source   string   // the study, its period and its filter

	Table  *table.Table
	Object any                  // if not nil, what JSON gives in place of the table
	Facts  map[string]any       // the figures that are no rows
	Sheets func() []table.Named // if not nil, what a workbook holds in place of the table

	Geometry func(row int) orb.Geometry // nil when rows have no position
	Planar   bool                       // the geometry is in a file's unknown units
	Layers   []vector.Output            // if not nil, what a GeoPackage holds in place of the table

	// Draw builds the figure. It is nil when there is none, and then Empty may say why.
	Draw  func() figure.Figure
	Empty string

	// RowKey gives a row the key that its mark has, for Inspect. It is nil when rows lead nowhere.
	RowKey func(row int) string
	// Explain adds what this analysis knows about a mark to its Detail. It may be nil.
	Explain func(key string, d *Detail)
	// Lead, if not nil, is what the inspector shows while nothing is selected.
	Lead *Detail

	details map[study.Field]func(context.Context, study.Condition) (*Detail, error)
}

// Pick is the result with only some of its rows, in their order, for export.
func (r Result) Pick(rows []int) Result {
	r.Table = r.Table.Pick(rows)
	if all := r.Geometry; all != nil {
		r.Geometry = func(row int) orb.Geometry { return all(rows[row]) }
	}
	return r
}

// Footnote is the small print under a figure or table.
func (r *Result) Footnote() string {
	return text.Sentences(slices.Concat([]string{r.Caption}, r.Notes, r.Warnings, []string{r.Source, r.Credits})...)
}

// Page is the figure complete with its title and small print, as it is exported.
func (r *Result) Page() *figure.Page {
	drawn := r.Draw()
	return &figure.Page{Title: r.Title, Subtitle: r.Finding, Figure: drawn, Caption: text.Sentences(r.Reading, outOfFrame(drawn), r.Footnote())}
}

// outOfFrame names the areas with data that a country's map does not reach, such as far islands. Mostly there are none.
func outOfFrame(f figure.Figure) string {
	var names []string
	if m, ok := f.(*figure.Map); ok {
		for _, area := range m.OutOfFrame() {
			if area.Fill != nil {
				names = append(names, study.NameOf(area.Region))
			}
		}
	}
	if len(names) == 0 {
		return ""
	}
	return text.T("map.out-of-frame", text.List(names))
}
