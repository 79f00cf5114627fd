package clean

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"

	"logatlas/data/clickhouse"
)

// ErrNoRows means that a table has no rows in the period.
var ErrNoRows = errors.New("the table has no rows in that time range")

var errUntrusted = errors.New("the server would drop a pageview, so its counts cannot be trusted")

// ReadTable cleans a period of a table on a server, as Read would the same lines in a file. Past the table's limit
// of pageviews it reads one visitor in so many, and scales nothing. Progress, which may be nil, is told the rows.
func ReadTable(ctx context.Context, t *clickhouse.Table, period clickhouse.Period, s Settings, progress func(done, total int64)) (log *Log, oneIn int, err error) {
	rules := newURLRules(&s)
	part := clickhouse.Part{Period: period, Rules: rules.forServer(), OneIn: 1}
	c, err := takeCensus(ctx, t, part, rules)
	if err == nil && c.kept == 0 && c.dropped == [FateCount]int{} {
		err = ErrNoRows
	}
	if err == nil && c.candidates > t.MaxPageviews() {
		part.OneIn = (c.candidates-1)/t.MaxPageviews() + 1
		c, err = takeCensus(ctx, t, part, rules)
	}
	if err != nil {
		return nil, 0, err
	}
	workers, scans := newWorkers(rules)
	if _, err := t.Robots(part.Rules).Scan(ctx, scans); err != nil {
		return nil, 0, err
	}
	for _, w := range workers {
		w.parts = nil // all that counts of those lines is who asked
	}
	index, err := t.Lines(part, c.kept, progress).Scan(ctx, scans)
	if err == nil {
		log, err = gather(ctx, index, workers, rules)
	}
	if err != nil {
		return nil, 0, err
	}
	log.Counted, log.Offset = c.dropped, t.Offset
	return log, part.OneIn, nil
}

// forServer gives the rules that need nothing but a row.
func (r *urlRules) forServer() clickhouse.Rules {
	return clickhouse.Rules{
		Fails:     isFailure,
		Redirects: func(status uint16) bool { return isRedirect(status) && !r.Redirects },
		Viewing:   []string{http.MethodGet, http.MethodPost},
		Assets:    slices.Sorted(maps.Keys(r.assets)),
		Downloads: slices.Sorted(maps.Keys(r.downloads)),
		Download:  r.Download,
		Robots:    robotsPath,
		Proxies:   slices.Concat(privateRanges(), r.TrustedProxies),
	}
}

// A census is what a server has counted.
type census struct {
	dropped    [FateCount]int
	kept       int
	candidates int // kept, and not from a robot. Scripts are among them, so that reading with them takes the same share.
}

// takeCensus gives each group of rows the fate of its example.
func takeCensus(ctx context.Context, t *clickhouse.Table, part clickhouse.Part, rules *urlRules) (c census, err error) {
	groups, examples, err := t.Count(ctx, part)
	if err != nil {
		return c, err
	}
	workers, scans := newWorkers(rules)
	index, err := examples.Scan(ctx, scans)
	if err != nil {
		return c, err
	}
	judged := Log{Index: index}
	judged.gatherFates(countedParts(workers))
	if len(judged.Fates) != len(groups) {
		return c, errUntrusted
	}
	for i, group := range groups {
		switch fate := judged.Fates[i]; {
		case group.Kept:
			if c.kept += group.Rows; fate != Robot {
				c.candidates += group.Rows
			}
		case fate == Pageview:
			return c, errUntrusted
		default:
			c.dropped[fate] += group.Rows
		}
	}
	return c, nil
}
