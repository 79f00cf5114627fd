package study

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/data/source"
	"logatlas/mining/visit"
)

// warnings lists what the reader of a result should know about the logs behind it.
func (s *Study) warnings() []string {
	warnings := append(describeProblems(s.Log.Index.Problems), s.CatalogWarnings(s.Log.Items)...)
	if s.Boundaries != nil {
		warnings = append(warnings, s.Boundaries.Warnings...)
	}
	// A few broken lines are ordinary, and the summary counts them. More suggest a layout that is misread.
	const ordinaryOneIn = 200
	if rejected := s.Log.Rejections; len(rejected)*ordinaryOneIn > len(s.Log.Fates) {
		file, number := s.Log.Index.Position(rejected[0].Line)
		warnings = append(warnings, text.T("warning.rejected", len(rejected), file, number, Reason(rejected[0])))
	}
	switch {
	case len(s.users) == 0:
		warnings = append(warnings, text.T("warning.no-pageviews"))
	case s.Log.AllPrivate:
		warnings = append(warnings, text.T("warning.proxy"))
	}
	switch {
	case s.Log.HasReferrers:
	case s.UserMethod == visit.ByTopology || s.SessionMethod == visit.ByReferrer:
		warnings = append(warnings, text.T("warning.no-referrers"))
	case s.Settings.Preset == Paper:
		warnings = append(warnings, text.T("warning.paper-fallback", s.UserMethod, s.SessionMethod))
	}
	return warnings
}

// Reason says why a line was rejected.
func Reason(r accesslog.Rejection) string {
	return text.T("reason." + r.Reason.String())
}

// Trouble says what was wrong with a file, and what became of it.
func Trouble(p accesslog.Problem) string {
	cause := p.Err
	if pathError, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathError.Err // the file is named already
	}
	return text.T("problem."+p.Kind.String(), cause)
}

// describeProblems names each file, but sums up a long tail of files that are simply no logs.
func describeProblems(problems []accesslog.Problem) (lines []string) {
	const mostNamed = 20
	others := 0
	for _, p := range problems {
		if p.Kind == accesslog.NotALog && len(lines) >= mostNamed {
			others++
			continue
		}
		lines = append(lines, text.T("problem.line", p.File, Trouble(p)))
	}
	if others > 0 {
		lines = append(lines, text.T("problem.more", others))
	}
	return lines
}

// explain turns a failure to read into what happened and what to do.
func explain(err error, paths []string) error {
	if none, ok := errors.AsType[*accesslog.NoLogsError](err); ok {
		if len(none.Problems) == 0 {
			return text.Error("error.empty", text.List(paths))
		}
		lines := slices.Concat([]string{text.T("error.no-logs", text.List(paths))}, describeProblems(none.Problems), []string{text.T("error.no-logs.advice")})
		return errors.New(strings.Join(lines, "\n"))
	}
	if problem, ok := errors.AsType[source.Problem](err); ok && errors.Is(err, fs.ErrNotExist) {
		return text.Error("error.missing", problem.File)
	}
	return err
}
