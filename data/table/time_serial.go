package table

import (
	"math"
	"slices"
	"time"
)

// serialTimes reads a column of a spreadsheet's days since 1899-12-30, to the second, or gives nil. To be told from
// plain numbers, they must all lie in the years 1990 to 2049, and some must have a time of day.
func (s *Sheet) serialTimes(c *sheetColumn) []time.Time {
	const unixEpoch, first, last, secondsInDay = 25569, 32874, 54789, 86400
	row := slices.IndexFunc(c.cells, HasDigit)
	if row < 0 || !isNumber(c.cells[row]) {
		return nil
	}
	days, err := s.numbers(c)
	if err != nil || slices.ContainsFunc(days, func(day float64) bool { return day < first || day >= last }) ||
		!slices.ContainsFunc(days, func(day float64) bool { return day > math.Floor(day) }) {
		return nil
	}
	times := make([]time.Time, len(days))
	for row, day := range days {
		if !math.IsNaN(day) {
			times[row] = time.Unix(int64(math.Round((day-unixEpoch)*secondsInDay)), 0).UTC()
		}
	}
	return times
}
