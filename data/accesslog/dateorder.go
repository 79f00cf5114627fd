package accesslog

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"

	"logatlas/data/fault"
	"logatlas/data/source"
	"logatlas/data/table"
)

// A dateJudge says how to read a date such as 10/3/2026, which stands in the given cells.
type dateJudge interface {
	orderOf(t table.Stamp, date, timeOfDay []byte) (order table.DateOrder, settled bool)
}

// A fileOrder is the order of day and month in one file. The first worker to meet a doubtful date goes through the
// whole file while the others wait, so that no block is read on partial evidence, and other logs pay nothing.
type fileOrder func() (table.DateOrder, error)

func (settle fileOrder) orderOf(table.Stamp, []byte, []byte) (table.DateOrder, bool) {
	order, err := settle()
	return order, err == nil
}

var errReadOnce = errors.New("a pipe cannot be read twice; save it as a file")

// entryOrders settles the orders of the files in an entry. The first to be asked for is surveyed alone, and the second
// along with all others, so that an archive of any number of files is unpacked again at most twice.
type entryOrders struct {
	entry    source.Entry
	encoding string
	layouts  *layouts

	mu       sync.Mutex
	asked    int // for how many files
	verdicts map[source.File]verdict
}

type verdict struct {
	order table.DateOrder
	err   error
}

func (e *entryOrders) of(ctx context.Context, file source.File) fileOrder {
	return sync.OnceValues(func() (table.DateOrder, error) {
		e.mu.Lock()
		defer e.mu.Unlock()
		if e.asked == 0 && !source.IsRegular(e.entry.Name) {
			return 0, errReadOnce
		}
		if e.asked++; e.asked <= 2 {
			e.survey(ctx, file, e.asked == 2)
		}
		if v, found := e.verdicts[file]; found {
			return v.order, v.err
		}
		return 0, ErrChanged
	})
}

func (e *entryOrders) survey(ctx context.Context, wanted source.File, all bool) {
	e.verdicts = map[source.File]verdict{}
	_, _ = e.entry.Walk(ctx, source.Options{Encoding: e.encoding}, func(file source.File, text io.Reader) error {
		if !all && file != wanted {
			return nil
		}
		order, err := surveyDates(ctx, &stream{text: text, blockSize: defaultBlockSize}, e.layouts)
		if e.verdicts[file] = (verdict{order, err}); all {
			return nil
		}
		return errEnough
	})
}

// A dateWitness lets a doubtful date pass in any order that it fits, and remembers it.
type dateWitness struct {
	stamp table.Stamp
	text  string // "" if there was none
}

func (w *dateWitness) orderOf(t table.Stamp, date, timeOfDay []byte) (table.DateOrder, bool) {
	w.stamp, w.text = t, strings.TrimSpace(string(date)+" "+string(timeOfDay))
	return t.SomeOrder()
}

// surveyDates counts only the dates of lines that are requests.
func surveyDates(ctx context.Context, text *stream, known *layouts) (table.DateOrder, error) {
	var (
		survey  table.DateSurvey
		last    dateWitness
		example string
		line    int
	)
	s, r := Scanner{layouts: known, dates: &last}, new(Request)
	for b, data := text.next(nil); b != nil && ctx.Err() == nil; b, data = text.next(data) {
		for s.start(b, data); s.Next(r); last.text = "" {
			if line++; last.text == "" || s.Reason != Accepted {
				continue
			}
			if err := survey.Add(last.stamp, line); err != nil {
				return 0, dateError(line, last.text, err)
			}
			if survey.Example() == line {
				example = last.text
			}
		}
	}
	order, err := survey.Order()
	if err != nil {
		return 0, dateError(survey.Example(), example, err)
	}
	return order, nil
}

func dateError(line int, text string, problem error) error {
	return fault.New("line %d: %q %w", line, text, problem)
}

// A DateOrderError is the Err of a file that is skipped because it does not settle the order of day and month.
type DateOrderError struct{ Cause error }

func (e DateOrderError) Error() string { return e.Cause.Error() }
