package study

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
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
	if s.OneIn > 0 {
		warnings = slices.Insert(warnings, 0, s.Estimate())
	}
	if s.Boundaries != nil {
		warnings = append(warnings, s.Boundaries.Warnings...)
	}
	if rejected := s.Log.Rejections; s.manyRejected() {
		file, number := s.Log.Index.Position(rejected[0].Line)
		warning := text.T("warning.rejected", len(rejected), file, number, Reason(rejected[0]))
		if s.Server == nil {
			warning = text.Sentences(warning, text.T("warning.format"))
		}
		warnings = append(warnings, warning)
	}
	if doubted := s.doubted(); len(doubted) > 0 {
		warnings = append(warnings, text.T("warning.doubt", len(doubted), doubted[0].Name, text.T("doubt."+doubted[0].Doubt.String())))
	}
	if s.Settings.Cleaning.Format != "" && !slices.ContainsFunc(s.Log.Index.Files, func(f accesslog.File) bool { return f.Layout == "custom" || f.Mixed }) {
		warnings = append(warnings, text.T("warning.unused-format"))
	}
	switch {
	case len(s.users) == 0:
		warnings = append(warnings, text.T("warning.no-pageviews"))
	case s.Log.AllPrivate:
		warnings = append(warnings, text.T("warning.proxy"))
	case s.Log.Relayed:
		warnings = append(warnings, text.T("warning.relayed"))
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

// manyRejected suggests a layout that is misread. A few broken lines are ordinary, and the summary counts them.
func (s *Study) manyRejected() bool {
	const ordinaryOneIn = 200
	return len(s.Log.Rejections)*ordinaryOneIn > s.Log.Lines()
}

// doubted lists the files that only look like a known layout.
func (s *Study) doubted() []accesslog.File {
	return slices.DeleteFunc(slices.Clone(s.Log.Index.Files), func(f accesslog.File) bool { return f.Doubt == accesslog.NoDoubt })
}

// Misread names a file whose layout may be the user's own, or gives "".
func (s *Study) Misread() (file string) {
	if s.Log.Index == nil || s.Server != nil {
		return ""
	}
	if doubted := s.doubted(); len(doubted) > 0 {
		return doubted[0].Name
	}
	if s.manyRejected() {
		file, _ = s.Log.Index.Position(s.Log.Rejections[0].Line)
	}
	return file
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
	if errors.Is(cause, accesslog.ErrTimes) {
		return text.T("problem.times")
	}
	if flaw, ok := errors.AsType[accesslog.TableError](cause); ok {
		return text.T("problem.table." + flaw.Error())
	}
	if unsettled, ok := errors.AsType[accesslog.DateOrderError](cause); ok {
		return text.T("problem.date-order", unsettled.Cause)
	}
	for _, limit := range []error{source.ErrExpansion, source.ErrWindow, source.ErrTooDeep, source.ErrEncrypted} {
		if errors.Is(cause, limit) {
			return text.T("problem.refused", limit)
		}
	}
	return text.T("problem."+p.Kind.String(), cause)
}

// A workbook is opened as the archive that it is.
var workbookPart = regexp.MustCompile(`(?i)^(.*\.xlsx)[/\\]`)

// describeProblems names each file, but sums up a long tail of files that are simply no logs.
func describeProblems(problems []accesslog.Problem) (lines []string) {
	const mostNamed = 20
	others := 0
	for _, p := range problems {
		if workbook := workbookPart.FindStringSubmatch(p.File); workbook != nil && p.Kind == accesslog.NotALog {
			if line := text.T("problem.line", workbook[1], text.T("problem.workbook")); !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
			continue
		}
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

// ErrNoLayout is in the error of Open when there are files, but none has a line in a known layout.
var ErrNoLayout = errors.New("no known layout")

// explain turns a failure to read into what happened and what to do.
func explain(err error, paths []string) error {
	if none, ok := errors.AsType[*accesslog.NoLogsError](err); ok {
		if len(none.Problems) == 0 {
			return text.Error("error.empty", text.List(paths))
		}
		lines := slices.Concat([]string{text.T("error.no-logs", text.List(paths))}, describeProblems(none.Problems), []string{text.T("error.no-logs.advice")})
		return fmt.Errorf("%s%.0w", strings.Join(lines, "\n"), ErrNoLayout)
	}
	if problem, ok := errors.AsType[source.Problem](err); ok && errors.Is(err, fs.ErrNotExist) {
		return text.Error("error.missing", problem.File)
	}
	return Worded(err)
}
