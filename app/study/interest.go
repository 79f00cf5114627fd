package study

import (
	"math"
	"net/http"
	"slices"

	"logatlas/mining/clean"
	"logatlas/mining/interest"
	"logatlas/parallel"
)

// An InterestModel is what the whole study teaches about interest, so that a score means the same under every filter.
type InterestModel struct {
	interest.Fusion
	Rated       bool // it learnt from ratings, not actions
	ActionFound bool // some page matches the pattern of actions

	sizes   []float64 // by page: the usual one
	actions []bool    // by page: it matches the pattern of actions
}

// InterestModel is made on first use.
func (s *Study) InterestModel() *InterestModel {
	model, _ := Remember(s, "interest", nil, func() (*InterestModel, error) {
		m := &InterestModel{Rated: s.ratings != nil, sizes: s.usualSizes(), actions: make([]bool, len(s.Log.Pages))}
		for i := 0; s.Settings.Action != nil && i < len(m.actions); i++ {
			m.actions[i] = s.Settings.Action.MatchString(s.Log.Pages[i].Path)
			m.ActionFound = m.ActionFound || m.actions[i]
		}
		m.Fusion = interest.Fit(s.examples(m))
		return m, nil
	})
	return model
}

// usualSizes is the mean size of each page. In a log with no sizes all are equal, so that dwell alone tells.
func (s *Study) usualSizes() []float64 {
	means, sized := make([]interest.Mean, len(s.Log.Pages)), false
	for i := range s.visits.Views {
		if view := &s.visits.Views[i]; view.Size > 0 && view.Status == http.StatusOK {
			means[view.Page].Add(float64(view.Size))
			sized = true
		}
	}
	sizes := make([]float64, len(means))
	for page, mean := range means {
		if !sized {
			sizes[page] = 1
		} else if mean.Count > 0 {
			sizes[page] = mean.Value()
		}
	}
	return sizes
}

func (s *Study) examples(m *InterestModel) (examples []interest.Example) {
	const mostUsers = 20_001
	all, stride := s.All(Display{}), 1
	if !m.Rated {
		stride = len(s.users)/mostUsers + 1
	}
	for u, n := 0, 0; u < len(all.Users); u, n = u+stride, n+1 {
		if m.Rated && s.ratings[u] == nil {
			continue
		}
		for _, signals := range all.Signals(m, u) {
			target, known := s.ratings[u][signals.Item]
			if !m.Rated {
				if signals.Acted {
					target = 1
				}
				signals.Acted = false // an action must not decide which examples there are
				known = signals.Evident()
			}
			if known && signals.Visits > 0 {
				examples = append(examples, signals.Example(n, target))
			}
		}
	}
	return examples
}

// Signals measures one user's selected pageviews.
func (s *Selection) Signals(m *InterestModel, user int) []interest.Signals {
	visits, actedOn := make([]interest.Visit, 0, len(s.ViewsOf(user))), s.eventsOf(user)
	for _, session := range s.SessionsOf(user) {
		views, open := s.Views[session.Start:session.End], int32(-1)
		for i, view := range views {
			switch page := &s.Log.Pages[view.Page]; {
			case m.actions[view.Page] && open >= 0 && (page.Item < 0 || s.Log.Items[page.Item] == s.PageName(*page)): // it names no item
				actedOn = append(actedOn, open)
			case page.Item < 0:
			case page.Download || m.actions[view.Page]:
				actedOn = append(actedOn, page.Item)
			default:
				visits, open = append(visits, s.visitOf(m, view, views[i+1:])), page.Item
			}
		}
	}
	return interest.Measure(visits, actedOn)
}

// eventsOf lists the items of a user's events. They have no time or place, so under a filter they follow the user's views.
func (s *Selection) eventsOf(user int) []int32 {
	events := slices.Clone(s.events[s.Users[user].Number-1])
	if len(events) == 0 || len(s.Filter) == 0 {
		return events
	}
	viewed := map[int32]bool{}
	for _, view := range s.ViewsOf(user) {
		viewed[s.Log.Pages[view.Page].Item] = true
	}
	return slices.DeleteFunc(events, func(item int32) bool { return !viewed[item] })
}

func (s *Selection) visitOf(m *InterestModel, view clean.Hit, later []clean.Hit) interest.Visit {
	const week = 7 * 24 * 3600
	v := interest.Visit{
		Item: s.Log.Pages[view.Page].Item, Week: int32((asWritten(s.Time(view.Time)) + sinceMonday) / week),
		Dwell: interest.NoDwell, Size: m.sizes[view.Page],
	}
	if len(later) > 0 {
		v.Dwell = float64(later[0].Time - view.Time)
	}
	if view.Size > 0 && view.Status == http.StatusOK {
		v.Size = float64(view.Size)
	}
	return v
}

// AllSignals measures every selected user.
func (s *Selection) AllSignals(m *InterestModel) [][]interest.Signals {
	signals := make([][]interest.Signals, len(s.Users))
	parallel.Ranges(len(signals), func(start, end int) {
		for u := start; u < end; u++ {
			signals[u] = s.Signals(m, u)
		}
	})
	return signals
}

// interested tells whether a user acted on an item, or scores it at least at the median of the scores with no action.
func (s *Selection) interested() func(user int, item int32) bool {
	m := s.InterestModel()
	signals := s.AllSignals(m)
	var known []float64
	for _, user := range signals {
		for _, one := range user {
			if score := m.Interest(one); !one.Acted && !math.IsNaN(score) {
				known = append(known, score)
			}
		}
	}
	median := interest.Median(known)
	return func(user int, item int32) bool {
		i, found := interest.Find(signals[user], item)
		return found && (signals[user][i].Acted || m.Interest(signals[user][i]) >= median)
	}
}
