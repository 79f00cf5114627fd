package study

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"logatlas/app/text"
	"logatlas/data/clickhouse"
	"logatlas/mining/clean"
)

// PasswordVariable holds the password for a server that the user names.
const PasswordVariable = "CLICKHOUSE_PASSWORD"

// ServerAmong gives the ClickHouse table that some paths name, or nil. A table stands alone.
func ServerAmong(paths []string) (*clickhouse.Address, error) {
	switch {
	case !slices.ContainsFunc(paths, clickhouse.Is):
		return nil, nil
	case len(paths) > 1:
		return nil, text.Error("server.error.alone")
	}
	address, err := clickhouse.Parse(paths[0])
	if err == nil {
		_, err = ParsePeriod(address.From, address.To, time.UTC)
	}
	if err != nil {
		return nil, Worded(err)
	}
	return &address, nil
}

// TrustServer lets the plan's server, if it has one, have the environment's password.
// It is only for a server that the user has named or confirmed, since anyone may have written a study.
func (p *Plan) TrustServer() {
	if address, _ := ServerAmong(p.Paths); address != nil {
		p.Settings.Password = address.Password(os.Getenv(PasswordVariable))
	}
}

// LimitServer makes From and To the time range of a server's address that has none, so that the rest is never read.
func (p *Plan) LimitServer() {
	address, _ := ServerAmong(p.Paths)
	if address == nil || address.From+address.To != "" || p.From+p.To == "" {
		return
	}
	address.From, address.To = p.From, p.To
	if zone := p.Display.Zone; zone != nil { // the dates of an address are in the table's zone
		period, err := ParsePeriod(p.From, p.To, zone)
		if err == nil && p.From != "" {
			address.From = period.From.Format(time.RFC3339)
		}
		if err == nil && p.To != "" {
			address.To = period.To.Add(-time.Second).Format(time.RFC3339)
		}
	}
	p.Paths = []string{address.String()}
}

// read cleans the study's files or table.
func (s *Study) read(ctx context.Context, progress func(done, total int64)) (log *clean.Log, err error) {
	if s.Server, err = ServerAmong(s.Paths); err != nil {
		return nil, err
	}
	if s.Server == nil {
		log, err = clean.Read(ctx, s.Paths, s.Settings.cleaning(), progress)
		return log, explain(err, s.Paths)
	}
	if log, err = s.readServer(ctx, progress); err != nil {
		return nil, Worded(fmt.Errorf("%s/%s: %w", s.Server.Server(), s.Server.Name(), err))
	}
	return log, nil
}

func (s *Study) readServer(ctx context.Context, progress func(done, total int64)) (log *clean.Log, err error) {
	table, err := clickhouse.Open(ctx, *s.Server, s.Settings.Password)
	if err != nil {
		return nil, err
	}
	period, err := ParsePeriod(s.Server.From, s.Server.To, FixedZone(table.Offset))
	if err != nil {
		return nil, err
	}
	log, oneIn, err := clean.ReadTable(ctx, table, clickhouse.Period{From: period.From.Unix(), To: period.To.Unix()}, s.Settings.cleaning(), progress)
	if oneIn > 1 {
		s.OneIn = oneIn
	}
	return log, err
}

// Estimate says that results come from a share of the visitors. It is "" when they come from all.
func (s *Study) Estimate() string {
	if s.OneIn == 0 {
		return ""
	}
	return text.T("server.estimate", s.OneIn, s.OneIn)
}
