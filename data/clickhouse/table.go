package clickhouse

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"logatlas/data/accesslog"
)

// Queries define these names for the expressions that they repeat.
const timeAlias, statusAlias, requestAlias = "la_time", "la_status", "la_request"

// A Table is a table of requests whose columns are known.
type Table struct {
	Offset int // the commonest offset of its times, in seconds east of UTC

	client    *client
	columns   columns
	clock     clock
	parseIPv6 string // the function that does not fail on a bad address
	end       int64  // just after the latest row when it was opened, so that all queries see the same rows
}

// Open connects to a table, and matches its columns.
func Open(ctx context.Context, a Address, password Password) (*Table, error) {
	c, err := newClient(a, password)
	if err != nil {
		return nil, err
	}
	t := &Table{client: c, parseIPv6: "IPv6StringToNum"}
	for _, step := range []func(context.Context) error{c.settle, t.describe, t.findParser, t.survey} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *Table) describe(ctx context.Context) (err error) {
	var all []column
	if err := t.client.ask(ctx, "DESCRIBE TABLE "+t.name(), anyWidth, func(row [][]byte) error {
		all = append(all, newColumn(string(row[0]), string(row[1])))
		return nil
	}); err != nil {
		return err
	}
	t.columns, err = matchColumns(all, t.client.columns)
	t.clock = t.columns.clock()
	return err
}

// findParser allows for IPv6StringToNum having come to throw in version 22.3, where it used to give zeros.
func (t *Table) findParser(ctx context.Context) error {
	const lenient = "IPv6StringToNumOrDefault"
	return t.client.ask(ctx, "SELECT name, is_aggregate FROM system.functions WHERE name = "+literal(lenient), 2, func([][]byte) error {
		t.parseIPv6 = lenient
		return nil
	})
}

func (t *Table) survey(ctx context.Context) error {
	most := 0
	sql := fmt.Sprintf("SELECT %s AS la_offset, countIf(%[2]s > 0), max(%[2]s) FROM %[3]s GROUP BY la_offset ORDER BY la_offset", t.clock.offset, t.clock.unix, t.name())
	return t.client.query(ctx, sql, 3, func(row [][]byte) error {
		if t.end = max(t.end, int64(number(row[2]))+1); number(row[1]) > most {
			t.Offset, most = number(row[0]), number(row[1])
		}
		return nil
	})
}

func (t *Table) name() string {
	return identifier(t.client.database) + "." + identifier(t.client.table)
}

// MaxPageviews is the number past which the table is to be sampled.
func (t *Table) MaxPageviews() int { return t.client.maxPageviews }

func (t *Table) speller() *speller { return &speller{agents: t.columns.has("agent")} }

// query selects some cells from the rows that meet a condition. The rest of the query may follow.
func (t *Table) query(ctx context.Context, cells []string, where, rest string, each func(row [][]byte) error) error {
	aliases := strings.Join([]string{t.clock.unix + " AS " + timeAlias, t.columns.status() + " AS " + statusAlias, t.columns.request() + " AS " + requestAlias}, ", ")
	return t.client.query(ctx, fmt.Sprintf("WITH %s SELECT %s FROM %s WHERE %s %s", aliases, strings.Join(cells, ", "), t.name(), where, rest), len(cells), each)
}

// A Period runs from one Unix time up to, but not including, another. One from 0 has the rows without a time too.
type Period struct{ From, To int64 }

func (t *Table) during(p Period) string {
	from, to := max(p.From, 0), min(max(p.To, 0), t.end, math.MaxUint32)
	if t.clock.native == "" || from == 0 {
		return fmt.Sprintf("%[1]s >= %[2]d AND %[1]s < %[3]d", timeAlias, from, to)
	}
	return fmt.Sprintf("%[1]s >= toDateTime(%[2]d) AND %[1]s < toDateTime(%[3]d)", t.clock.native, min(from, to), to)
}

// A Part of a table is what is to be read of it.
type Part struct {
	Period
	Rules
	OneIn int // of the visitors; 1 for all
}

func (t *Table) visitors(p Part) string {
	if p.OneIn == 1 {
		return always
	}
	return t.oneIn(p.OneIn, p.Proxies)
}

// A Group is rows with one agent. All were dropped for one reason, or all were kept.
type Group struct {
	Rows int
	Kept bool
}

// Count groups the rows of a part. The feed has a line for each group: a row that was dropped, or else a plain pageview.
func (t *Table) Count(ctx context.Context, p Part) (groups []Group, examples accesslog.Feed, err error) {
	var lines []byte
	speller := t.speller()
	cells := []string{
		"count()", p.verdict() + " AS la_verdict", call("materialize", t.columns["agent"].text()) + " AS la_agent",
		call("min", call("concat", call("toString", statusAlias), "' '", call("substring", requestAlias, "1", "65536"))),
	}
	err = t.query(ctx, cells, allOf(t.during(p.Period), t.visitors(p)), "GROUP BY la_verdict, la_agent", func(row [][]byte) error {
		group := Group{Rows: number(row[0]), Kept: number(row[1]) == kept}
		if group.Kept {
			row[3] = []byte("200 GET /")
		}
		status, request, _ := bytes.Cut(row[3], []byte(" "))
		groups, lines = append(groups, group), speller.example(lines, status, request, row[2])
		return nil
	})
	return groups, accesslog.Feed{Write: func(_ context.Context, w io.Writer) error {
		_, err := w.Write(lines)
		return err
	}}, err
}

// Robots has a line for each distinct request that may be for robots.txt, at any time and from any visitor.
func (t *Table) Robots(rules Rules) accesslog.Feed {
	cs := t.columns
	cells := []string{requestAlias, cs["agent"].text(), cs["client"].address(), cs["forwarded"].address()}
	var names []string
	for i, cell := range cells {
		names = append(names, fmt.Sprint("la_", i))
		cells[i] = call("materialize", cell) + " AS " + names[i]
	}
	where := allOf(rules.mayAskForRobots(), timeAlias+" > 0", fmt.Sprint(statusAlias, " <= ", highestStatus))
	return accesslog.Feed{Write: func(ctx context.Context, w io.Writer) error {
		speller, out := t.speller(), &output{Writer: w}
		err := t.query(ctx, cells, where, "GROUP BY "+strings.Join(names, ", "), func(row [][]byte) error {
			out.text = speller.example(out.text, []byte("200"), row[0], row[1], row[2], row[3])
			return out.flushFull()
		})
		return cmp.Or(err, out.flush())
	}}
}

// An output hands text on in large pieces.
type output struct {
	io.Writer
	text    []byte
	written int64
}

func (o *output) flushFull() error {
	if len(o.text) < 64<<10 {
		return nil
	}
	return o.flush()
}

func (o *output) flush() error {
	n, err := o.Write(o.text)
	o.text, o.written = o.text[:0], o.written+int64(n)
	return err
}
