package clickhouse

import (
	"context"
	"fmt"
	"io"
	"sort"
	"strings"

	"logatlas/data/accesslog"
	"logatlas/data/fault"
	"logatlas/data/source"
)

// rowsPerQuery bounds what the server must sort in its memory. Queries meet at multiples of bucketSeconds.
const rowsPerQuery, bucketSeconds = 2_000_000, 600

// markSpacing is how much text lies between two places from which it can be had again.
const markSpacing = 64 << 10

// A stream is the rows that the server keeps, as lines in the order of time.
type stream struct {
	*Table
	part  Part
	kept  string // the condition
	marks []mark // ending with the end of the text
}

// A mark is where the lines of a second begin.
type mark struct{ offset, unix int64 }

// Lines has the rows of a part that the server does not drop, of which Count has found so many.
// Progress, if not nil, is told the rows.
func (t *Table) Lines(p Part, rows int, progress func(done, total int64)) accesslog.Feed {
	s := &stream{Table: t, part: p, kept: allOf(fmt.Sprint(p.verdict(), " = ", kept), t.visitors(p))}
	return accesslog.Feed{Name: t.client.Name(), Again: s, Write: func(ctx context.Context, w io.Writer) error { return s.write(ctx, w, rows, progress) }}
}

func (s *stream) write(ctx context.Context, w io.Writer, rows int, progress func(done, total int64)) error {
	periods, err := s.divide(ctx, min(rowsPerQuery, s.MaxPageviews())*s.part.OneIn)
	if err != nil {
		return err
	}
	speller, out, done := s.speller(), &output{Writer: w}, 0
	s.marks = []mark{{0, s.part.From}}
	for _, period := range periods {
		if err := s.rows(ctx, period, func(row [][]byte) error {
			at, unix := out.written+int64(len(out.text)), number(row[cellTime])
			if unix != speller.unix && at >= s.marks[len(s.marks)-1].offset+markSpacing {
				s.marks = append(s.marks, mark{at, int64(unix)})
			}
			if done++; progress != nil && done%4096 == 0 {
				progress(int64(min(done, rows)), int64(rows))
			}
			out.text = speller.appendLine(out.text, row)
			return out.flushFull()
		}); err != nil {
			return err
		}
	}
	if done < rows { // more are fine: rows may arrive late
		return fault.New("the server sent %d of the %d rows that it had counted; if some were being deleted, try again", done, rows)
	}
	err = out.flush()
	s.marks = append(s.marks, mark{out.written, s.part.To})
	return err
}

// divide cuts the part's period into some with about so many rows, kept or not: that takes only their times.
func (s *stream) divide(ctx context.Context, most int) ([]Period, error) {
	periods, rows := []Period{s.part.Period}, 0
	cells := []string{fmt.Sprintf("intDiv(%s, %d) AS la_bucket", timeAlias, bucketSeconds), "count()"}
	err := s.query(ctx, cells, s.during(s.part.Period), "GROUP BY la_bucket ORDER BY la_bucket", func(row [][]byte) error {
		if start := int64(number(row[0])) * bucketSeconds; rows > 0 && rows+number(row[1]) > most {
			periods[len(periods)-1].To = start
			periods, rows = append(periods, Period{start, s.part.To}), 0
		}
		rows += number(row[1])
		return nil
	})
	return periods, err
}

// rows sorts by every cell in the end, so that it does not matter which shard answers first.
func (s *stream) rows(ctx context.Context, period Period, each func(row [][]byte) error) error {
	cs := s.columns
	cells := [cellCount]string{
		cellTime: timeAlias, cellOffset: s.clock.offset, cellStatus: statusAlias, cellRequest: requestAlias, cellAgent: cs["agent"].text(),
		cellClient: cs["client"].address(), cellForwarded: cs["forwarded"].address(), cellSite: cs.site(), cellLogin: cs["login"].text(),
		cellReferrer: cs["referrer"].text(), cellSize: cs["size"].number(),
	}
	order := []string{timeAlias}
	if cs.has(orderParameter) {
		order = append(order, identifier(cs[orderParameter].name))
	}
	order = append(order, s.clock.exact)
	for i := cellTime + 1; i < cellCount; i++ {
		order = append(order, fmt.Sprint("la_", i))
		cells[i] = call("materialize", cells[i]) + " AS " + order[len(order)-1]
	}
	return s.query(ctx, cells[:], allOf(s.during(period), s.kept), "ORDER BY "+strings.Join(order, ", "), each)
}

// Reread asks for the seconds around each span.
func (s *stream) Reread(ctx context.Context, spans []source.Span, fn func(i int, data []byte) error) error {
	for i, span := range spans {
		end := span.Offset + int64(span.Length)
		first := s.marks[sort.Search(len(s.marks), func(i int) bool { return s.marks[i].offset > span.Offset })-1]
		last := s.marks[sort.Search(len(s.marks), func(i int) bool { return s.marks[i].offset >= end })]
		var text []byte
		speller := s.speller()
		err := s.rows(ctx, Period{first.unix, last.unix}, func(row [][]byte) error {
			text = speller.appendLine(text, row)
			return nil
		})
		if err != nil {
			return err
		}
		if int64(len(text)) < end-first.offset {
			return accesslog.ErrChanged
		}
		if err := fn(i, text[span.Offset-first.offset:end-first.offset]); err != nil {
			return err
		}
	}
	return nil
}
