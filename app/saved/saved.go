// Package saved keeps a study as a .logatlas file, or spells one of its views as a command.
// Neither holds a log line or a result, only what gives the same results again.
package saved

import (
	"maps"
	"slices"

	"logatlas/app/analysis"
	"logatlas/app/study"
)

// A Study is a plan, with all that was chosen in its views.
type Study struct {
	study.Plan
	Views       map[string]View // by the name of their kind; nil until some have been shown or read
	Current     string          // the view that is open
	fingerprint string          // of the users and pages that it names by number
}

// A View is the choices for one analysis. Its maps are by option, and are never changed once they are made.
type View struct {
	Options map[string]string
	Sheet   map[string]string // of its figure; see export.Sheet
	Table   bool              // shown in place of the figure
}

// Settings gives access to what a study keeps of a plan beside the filter. Addresses are masked again whenever it is opened.
func Settings(plan *study.Plan) []analysis.Option {
	return append(analysis.ReadingOptions(&plan.Settings), analysis.ZoneOption(&plan.Display))
}

func blank() *Study {
	return &Study{Plan: study.Plan{Settings: study.DefaultSettings()}, Views: map[string]View{}}
}

// Values gives the settings as text, by option.
func (s *Study) Values() map[string]string { return analysis.Values(Settings(&s.Plan)) }

// userOption is the one by which a view is about a single user.
const userOption = "user"

// numbered lists what the filter and the views pick by number.
func (s *Study) numbered() []study.Condition {
	numbered := slices.DeleteFunc(slices.Clone(s.Conditions), func(c study.Condition) bool { return !c.Numbered() })
	for _, name := range slices.Sorted(maps.Keys(s.Views)) {
		if user := s.Views[name].Options[userOption]; user != "" {
			numbered = append(numbered, study.IsUser.Is(user))
		}
	}
	return numbered
}

// Stamp notes who and what the study's numbers stand for in these logs.
func (s *Study) Stamp(logs *study.Selection) {
	s.fingerprint = ""
	if numbered := s.numbered(); len(numbered) > 0 {
		s.fingerprint = logs.Fingerprint(numbered)
	}
}

func (s *Study) renumbered(logs *study.Selection) bool {
	return s.fingerprint != "" && s.fingerprint != logs.Fingerprint(s.numbered())
}

// Holds reports whether a view still picks the users and pages that it picked when the study was stamped.
func (s *Study) Holds(view string, logs *study.Selection) bool {
	return !s.renumbered(logs) || s.Views[view].Options[userOption] == "" && !slices.ContainsFunc(s.Conditions, study.Condition.Numbered)
}

// Fit takes out what these logs cannot meet or would mistake, and returns it as conditions.
func (s *Study) Fit(logs *study.Selection) (dropped study.Filter) {
	renumbered := s.renumbered(logs)
	for _, c := range s.Conditions {
		if renumbered && c.Numbered() || !logs.Accepts(c) {
			dropped, s.Conditions = append(dropped, c), s.Conditions.Without(c.Field)
		}
	}
	for name, view := range s.Views {
		if user := view.Options[userOption]; renumbered && user != "" {
			dropped = append(dropped, study.IsUser.Is(user))
			view.Options = maps.Clone(view.Options)
			delete(view.Options, userOption)
			s.Views[name] = view
		}
	}
	return dropped
}
