package table

import (
	"math"
	"slices"
)

// pointRows tells the places in a table from what surrounds them.
type pointRows struct {
	noPosition    int
	started       bool // a place has been seen
	remarks       int  // rows of words since the last place
	endsWithTotal bool // the last row kept is labelled as a total
}

func (p *pointRows) keep(all, wanted []string) bool {
	lon, lat := wanted[lonColumn], wanted[latColumn]
	total := labelledTotal(all)
	if !HasDigit(lon) || !HasDigit(lat) {
		switch {
		case total:
			return false
		case !slices.ContainsFunc(wanted[:valueColumn+1], looksNumeric):
			p.remarks++
			return false
		case IsMissing(lon) || IsMissing(lat):
			p.noPosition++
			return false
		}
	}
	// Words above the places are units, and below them footnotes. Between them, they are a loss to report.
	if p.started {
		p.noPosition += p.remarks
	}
	p.started, p.remarks, p.endsWithTotal = true, 0, total
	return true
}

func labelledTotal(cells []string) bool {
	return IsTotal(cells[slices.IndexFunc(cells, func(cell string) bool { return cell != "" })])
}

// endsWithSummary reports whether the last value is the sum or mean of the others.
// That tells a row of totals, with its coordinates summed too, from a place named Total.
func endsWithSummary(values []float64) bool {
	last, sum, count := len(values)-1, 0.0, 0.0
	for _, v := range values[:last] {
		if !math.IsNaN(v) {
			sum, count = sum+v, count+1
		}
	}
	near := func(v float64) bool { return math.Abs(values[last]-v) <= 0.01*math.Abs(v) }
	return count > 0 && (near(sum) || near(sum/count))
}
