package basket

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"logatlas/data/fault"
	"logatlas/data/table"
)

// moment is a time, in seconds or in a file's own unit.
type moment struct {
	whole    int64
	fraction float64
	known    bool
}

// A Timing is what the times of a table are.
type Timing uint8

// The timings.
const (
	AsWritten Timing = iota // readings of some clock, counted as if it showed UTC
	Zoned                   // true instants
	Undated                 // plain numbers, which only give an order
)

type event struct {
	moment
	item int32
}

// events are the rows of a table of key, time and item.
type events struct {
	*pairs
	byKey  [][]event // in order of time, then of item
	timing Timing
}

func readEvents(path string, sheet *table.Sheet, key string) (*events, error) {
	moments, timing, err := readMoments(path, sheet)
	if err != nil {
		return nil, err
	}
	p, err := readPairs(path, sheet, key, func(row int) bool { return moments[row].known })
	if err != nil {
		return nil, err
	}
	byKey := make([][]event, len(p.keyNames))
	for i, row := range p.rows {
		byKey[p.keys[i]] = append(byKey[p.keys[i]], event{moments[row], p.items[i]})
	}
	for _, list := range byKey {
		slices.SortFunc(list, func(a, b event) int {
			return cmp.Or(cmp.Compare(a.whole, b.whole), cmp.Compare(a.fraction, b.fraction), cmp.Compare(a.item, b.item))
		})
	}
	return &events{p, byKey, timing}, nil
}

// readMoments reads the times as dates, or else as plain numbers.
func readMoments(path string, sheet *table.Sheet) ([]moment, Timing, error) {
	moments := make([]moment, sheet.Rows())
	times, err := sheet.Times()
	for row, t := range times {
		moments[row] = moment{t.Unix(), float64(t.Nanosecond()), !t.IsZero()}
	}
	date := sheet.Header("date")
	datesApart := date != "" && date != sheet.Header("time")
	switch {
	case err == nil && sheet.Zoned():
		return moments, Zoned, nil
	case err == nil || datesApart || !startsWithNumber(sheet.Strings("time")):
		return moments, AsWritten, err
	}
	numbers, err := sheet.Numbers("time")
	for row, number := range numbers {
		if math.Abs(number) >= 1<<53 {
			return nil, Undated, fault.New("%s: line %d: the time is too large to be exact, and not all the times are dates", path, sheet.Line(row))
		}
		if whole := math.Floor(number); !math.IsNaN(number) {
			moments[row] = moment{int64(whole), number - whole, true}
		}
	}
	return moments, Undated, err
}

// startsWithNumber reports whether the first cell with a digit looks more like a number than a date.
func startsWithNumber(cells []string) bool {
	i := slices.IndexFunc(cells, table.HasDigit)
	return i >= 0 && !strings.ContainsAny(cells[i][1:], "-/:年") && strings.Count(cells[i], ".") < 2 &&
		!table.HasLetter(strings.ReplaceAll(strings.ToLower(cells[i]), "e", ""))
}
