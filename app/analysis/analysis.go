// Package analysis turns a selection of a study into results: a table, a figure and the words that go with them.
//
// Each analysis is written here once. The command line makes its options into flags and the window into controls,
// and both only present the Result.
package analysis

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/vector"
)

// An Analysis is a struct of settings that can be run once.
type Analysis interface {
	// Options gives access to the settings. After Run they hold what was chosen for those left automatic.
	Options() []Option
	Run(ctx context.Context, s *study.Selection) (*Result, error)
}

// OwnFile is the file that an analysis works on in place of logs, or "".
func OwnFile(a Analysis) string {
	if own, ok := a.(interface{ Input() string }); ok {
		return own.Input()
	}
	return ""
}

// A Kind is an analysis by the name of its command. The catalogue has "command.NAME" and "explain.NAME" for it.
type Kind struct {
	Name string
	New  func() Analysis
}

// The analyses.
var (
	Summary     = Kind{"summary", func() Analysis { return new(summary) }}
	Pageviews   = Kind{"pageviews", func() Analysis { return new(pageviews) }}
	Users       = Kind{"users", func() Analysis { return new(users) }}
	Regions     = Kind{"regions", newRegions}
	Periods     = Kind{"periods", newPeriods}
	Change      = Kind{"change", func() Analysis { return new(change) }}
	Correlate   = Kind{"correlate", newCorrelation}
	Moran       = Kind{"moran", newCorrelogram}
	Trends      = Kind{"trends", newTrends}
	Geodatabase = Kind{"geodatabase", func() Analysis { return geodatabase{} }}
	Hotspots    = Kind{"hotspots", newHotspots}
	Breakdown   = Kind{"breakdown", newBreakdown}
	Interest    = Kind{"interest", newInterests}
	Usage       = Kind{"usage", newUsage}
	Quality     = Kind{"quality", newQuality}

	Rules         = Kind{"rules", newRules}
	Itemsets      = Kind{"itemsets", newItemsets}
	RegionalRules = Kind{"regional-rules", func() Analysis { return new(regionalRules) }}
	Recommend     = Kind{"recommend", newRecommend}

	Sequences     = Kind{"sequences", newSequences}
	SequenceRules = Kind{"sequence-rules", newSequenceRules}
	Around        = Kind{"around", newAround}
	Entries       = Kind{"entries", newEntries}

	Areas    = Kind{"areas", newAreas}
	Routines = Kind{"routines", newRoutines}
	Groups   = Kind{"groups", newGroups}
	Embed    = Kind{"embed", newDeepWalk}
	Cluster  = Kind{"cluster", newClusters}
	Layout   = Kind{"layout", newFlatLayout}
)

// All lists the analyses in the order that help shows them.
func All() []Kind {
	return []Kind{
		Summary, Pageviews, Users, Breakdown, Interest, Usage, Quality, Regions, Periods, Change, Correlate, Hotspots, Moran, Trends, Geodatabase,
		Rules, Itemsets, RegionalRules, Recommend, Sequences, SequenceRules, Around, Entries,
		Areas, Routines, Groups, Embed, Cluster, Layout,
	}
}

// Explanation says in a few sentences what the method does, how to read it, what to beware of and where it comes from.
func (k Kind) Explanation() string {
	return text.T("explain." + k.Name)
}

// With makes an analysis with some options set, by name.
func (k Kind) With(values map[string]string) (Analysis, error) {
	a := k.New()
	for _, option := range a.Options() {
		if value, ok := values[option.Name]; ok {
			if err := option.Set(value); err != nil {
				return nil, err
			}
		}
	}
	return a, nil
}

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

// Run runs an analysis, names the source of its result, and says if that is a sample.
func Run(ctx context.Context, a Analysis, s *study.Selection) (*Result, error) {
	result, err := a.Run(ctx, s)
	if err == nil && result.Source == "" {
		result.Source = describeSource(s)
	}
	if err == nil && s.OneIn > 0 && OwnFile(a) == "" {
		result.Warnings = slices.Concat([]string{s.Estimate()}, result.Warnings)
	}
	return result, study.Worded(err)
}

func describeSource(s *study.Selection) string {
	parts := []string{s.Name()}
	if _, limited := s.Filter.Get(study.During); !limited && len(s.Views) > 0 {
		parts = append(parts, s.Span().Days())
	}
	return text.T("result.source", strings.Join(append(parts, s.DescribeFilter()...), text.T("list.clause")))
}

// Pick is the result with only some of its rows, in their order, for export.
func (r Result) Pick(rows []int) Result {
	if r.Table = r.Table.Pick(rows); r.Geometry != nil {
		all := r.Geometry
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

// words joins those that are not empty with spaces, in any language.
func words(parts ...string) string { return joinKnown(parts, " ") }

// column makes a column whose title is in the catalogue.
func column(name string, kind table.Kind, value func(row int) any) table.Column {
	return table.Column{Name: name, Title: text.T("column." + name), Kind: kind, Value: value}
}

// codeColumn has codes for files, and words for people. The empty code is unknown.
func codeColumn(name string, of func(row int) (code, words string)) table.Column {
	c := column(name, table.Text, func(i int) any { code, _ := of(i); return known(code) })
	c.Words = func(i int) string { _, words := of(i); return words }
	return c
}

// boolColumn has true and false for files, and yes and no for people.
func boolColumn(name string, value func(row int) bool) table.Column {
	c := column(name, table.Text, func(i int) any { return value(i) })
	c.Words = func(i int) string { return text.T("cell." + strconv.FormatBool(value(i))) }
	return c
}

// known makes the empty string an unknown value.
func known(s string) any {
	if s == "" {
		return nil
	}
	return s
}

func markOf(s *study.Selection, c study.Condition, detail string) figure.Mark {
	return figure.Mark{Key: c.Key(), Title: s.Describe(c), Detail: detail}
}

// amount is a count with its unit, such as "3 sessions".
func amount(m study.Measure, n int) string {
	return text.T("amount."+string(m), n)
}
