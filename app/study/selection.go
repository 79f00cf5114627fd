package study

import (
	"context"
	"math"
	"slices"
	"time"

	"logatlas/bulk"
	"logatlas/mining/clean"
	"logatlas/mining/visit"
	"logatlas/parallel"
)

// A Selection is the part of a study that passes a filter: those pageviews, and the sessions and users that have one.
// Its users are counted from 0; User.Number is the name that they are shown by.
type Selection struct {
	*Study
	Display
	ZoneChosen bool // and not just the logs' own
	Filter     Filter
	Users      []User
	Sessions   []visit.Span // into Views
	Views      []clean.Hit  // by user, session and time

	sessionsOf []visit.Span // by user, into Sessions
}

// All selects the whole study.
func (s *Study) All(display Display) *Selection {
	chosen := display.Zone != nil
	if !chosen {
		display.Zone = s.LogZone()
	}
	return &Selection{Study: s, Display: display, ZoneChosen: chosen, Users: s.users, Sessions: s.visits.Sessions, Views: s.visits.Views, sessionsOf: s.visits.Users}
}

// Where narrows the selection to what meets every condition. They apply in turn, so one on sessions
// sees only the pageviews that those before it have kept.
func (s *Selection) Where(ctx context.Context, conditions ...Condition) (*Selection, error) {
	for _, c := range conditions {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		test, err := s.compile(c)
		if err != nil {
			return nil, err
		}
		filter := s.Filter.With(c)
		s = s.narrow(test)
		s.Filter = filter
	}
	return s, nil
}

// Unfiltered is the selection without its conditions on some fields.
func (s *Selection) Unfiltered(ctx context.Context, fields ...Field) (*Selection, error) {
	filter := s.Filter.Without(fields...)
	if len(filter) == len(s.Filter) {
		return s, nil
	}
	all := s.All(s.Display)
	all.ZoneChosen = s.ZoneChosen
	return all.Where(ctx, filter...)
}

// Whole undoes a filter by item or page within the users or sessions that it keeps, since what goes with an item,
// or comes before it, cannot be seen among its own pageviews. Without such a filter it is the selection itself.
func (s *Selection) Whole(by Grain) *Selection {
	rest, err := s.Unfiltered(context.Background(), OfItem, AmongPages)
	if err != nil || rest == s { // every condition has been accepted before
		return s
	}
	users := map[int]bool{}
	for _, user := range s.Users {
		users[user.Number] = true
	}
	keep := test{user: func(u *User) bool { return users[u.Number] }}
	if by != ByUser {
		lines := s.linesOf(visit.Span{End: uint32(len(s.Views))})
		keep.session = func(views []clean.Hit) bool {
			return slices.ContainsFunc(views, func(v clean.Hit) bool { return lines[v.Line] })
		}
	}
	whole := rest.narrow(keep)
	whole.Filter = rest.Filter
	return whole
}

// linesOf marks the lines of some runs of views. A view is known by its line in any selection.
func (s *Selection) linesOf(runs ...visit.Span) []bool {
	lines := make([]bool, len(s.Log.Fates))
	for _, run := range runs {
		for _, view := range s.Views[run.Start:run.End] {
			lines[view.Line] = true
		}
	}
	return lines
}

func (s *Selection) narrow(keep test) *Selection {
	kept := &Selection{Study: s.Study, Display: s.Display, ZoneChosen: s.ZoneChosen}
	var runs []visit.Span // of s.Views; they are copied at the end, when their number is known
	var views uint32
	for u := range s.Users {
		if keep.user != nil && !keep.user(&s.Users[u]) {
			continue
		}
		firstSession := len(kept.Sessions)
		for _, session := range s.SessionsOf(u) {
			before := views
			runs, views = keep.appendRuns(runs, views, s.Views, session)
			if views > before {
				kept.Sessions = append(roomy(kept.Sessions, len(s.Sessions)), visit.Span{Start: before, End: views})
			}
		}
		if len(kept.Sessions) > firstSession {
			kept.Users = append(roomy(kept.Users, len(s.Users)), s.Users[u])
			kept.sessionsOf = append(roomy(kept.sessionsOf, len(s.Users)), visit.Span{Start: uint32(firstSession), End: uint32(len(kept.Sessions))})
		}
	}
	kept.Views = bulk.Make[clean.Hit](int(views))
	parallel.Ranges(int(views), func(start, end int) { copyRuns(kept.Views[start:end], s.Views, runs, uint32(start)) })
	return kept
}

// copyRuns fills a slice from some runs of views, after the first so many.
func copyRuns(to, views []clean.Hit, runs []visit.Span, skip uint32) {
	for i := 0; len(to) > 0; i++ {
		skipped := min(skip, runs[i].End-runs[i].Start)
		copied := copy(to, views[runs[i].Start+skipped:runs[i].End])
		to, skip = to[copied:], skip-skipped
	}
}

// roomy makes room for one more of at most so many, in far fewer steps than append takes.
func roomy[T any](s []T, most int) []T {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, min(3*len(s)+1, most-len(s)))
}

// appendRuns adds the passing views of one session to runs, and their number to count.
func (t test) appendRuns(runs []visit.Span, count uint32, views []clean.Hit, session visit.Span) ([]visit.Span, uint32) {
	if t.session != nil && !t.session(views[session.Start:session.End]) {
		return runs, count
	}
	for i := session.Start; i < session.End; i++ {
		if t.view != nil && !t.view(&views[i]) {
			continue
		}
		count++
		if last := len(runs) - 1; last >= 0 && runs[last].End == i {
			runs[last].End++
		} else {
			runs = append(runs, visit.Span{Start: i, End: i + 1})
		}
	}
	return runs, count
}

// SessionsOf lists a user's sessions, earliest first.
func (s *Selection) SessionsOf(user int) []visit.Span {
	span := s.sessionsOf[user]
	return s.Sessions[span.Start:span.End]
}

// ViewsOf lists a user's pageviews, earliest first.
func (s *Selection) ViewsOf(user int) []clean.Hit {
	span := s.sessionsOf[user]
	return s.Views[s.Sessions[span.Start].Start:s.Sessions[span.End-1].End]
}

// Time is a pageview's time in the display zone.
func (s *Selection) Time(unix uint32) time.Time {
	return time.Unix(int64(unix), 0).In(s.Zone)
}

// Span is the period from the first pageview to the last. It is zero when there is none.
func (s *Selection) Span() Period {
	if len(s.Views) == 0 {
		return Period{}
	}
	var first, last uint32 = math.MaxUint32, 0
	for u := range s.Users {
		views := s.ViewsOf(u)
		first, last = min(first, views[0].Time), max(last, views[len(views)-1].Time)
	}
	return Period{s.Time(first), s.Time(last).Add(time.Second)}
}

// Address is a client's address, masked unless the display says otherwise.
func (s *Selection) Address(client *clean.Client) string {
	return client.Shown(s.FullAddresses)
}
