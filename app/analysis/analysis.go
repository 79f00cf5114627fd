// Package analysis turns a selection of a study into results: a table, a figure and the words that go with them.
//
// Each analysis is written here once. The command line makes its options into flags and the window into controls,
// and both only present the Result.
package analysis

import (
	"context"
	"strings"

	"logatlas/app/study"
	"logatlas/app/text"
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
	if err := SetValues(a.Options(), values); err != nil {
		return nil, err
	}
	return a, nil
}

// Run runs an analysis, names the source of its result, and says if that is a sample.
func Run(ctx context.Context, a Analysis, s *study.Selection) (*Result, error) {
	result, err := a.Run(ctx, s)
	if err == nil && result.Source == "" {
		result.Source = describeSource(s)
	}
	if err == nil && s.OneIn > 0 && OwnFile(a) == "" {
		result.markEstimate(s)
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
