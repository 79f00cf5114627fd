package analysis

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// plain writes a value for people: whole from 100, and below that to three figures.
func plain(n float64) string {
	switch {
	case math.IsNaN(n):
		return text.T("map.no-data")
	case math.Abs(n) >= 100:
		return text.Count(int(math.Round(n)))
	}
	return strconv.FormatFloat(roundTo(n, 3), 'f', -1, 64)
}

// Rounded writes a setting such as a distance to three figures, or to a whole number from 100.
func Rounded(n float64) string {
	if size := math.Abs(n); size >= 100 && size < 1e15 {
		return text.Count(int(math.Round(n)))
	}
	return strconv.FormatFloat(n, 'g', 3, 64)
}

func signed(n float64) string {
	if n < 0 {
		return "−" + plain(-n)
	}
	return "+" + plain(n)
}

// shownNumber writes a number as a table would.
func shownNumber(kind table.Kind, n float64) string {
	return table.Column{Kind: kind, Float: func(int) float64 { return n }}.Display(0)
}

const smallestShownP = 0.001

func pValue(p float64) string {
	if p < smallestShownP {
		return text.T("number.p-under", smallestShownP)
	}
	return text.T("number.p", p)
}

// roundTo keeps so many significant digits.
func roundTo(n float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64)
	return rounded
}

func capitalised(s string) string {
	if s == "" || s[0] >= utf8.RuneSelf {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// some names the first few of many.
func some(names []string) string {
	const most = 8
	if len(names) > most {
		return text.T("list.more", strings.Join(names[:most], text.T("list.comma")), len(names)-most)
	}
	return text.List(names)
}

func joinKnown(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}

// longPath matches a page with three or more parts, and takes its last.
var longPath = regexp.MustCompile(`(?:/[^/ ]+){2,}(/[^/ ]+/?)`)

// shortPaths cuts each long path in a text down to its last part.
func shortPaths(s string) string { return longPath.ReplaceAllString(s, "…$1") }

// words joins those that are not empty with spaces, in any language.
func words(parts ...string) string { return joinKnown(parts, " ") }

// amount is a count with its unit, such as "3 sessions".
func amount(m study.Measure, n int) string {
	return text.T("amount."+string(m), n)
}
