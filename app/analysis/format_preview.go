package analysis

import (
	"context"
	"net/netip"
	"strings"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/data/table"
	"logatlas/mining/clean"
)

// A FormatPreview is the first lines of a log, as some settings would read them.
type FormatPreview struct {
	*Result
	Line *Dissection // of the first line that is no comment; nil without one
}

// PreviewFormat reads the first lines of a file among a plan's paths, or of the first file when none is named.
func PreviewFormat(ctx context.Context, plan study.Plan, file string) (*FormatPreview, error) {
	const most = 30
	cleaning := plan.Settings.Cleaning
	name, lines, err := accesslog.Preview(ctx, plan.Paths, accesslog.Options{Encoding: cleaning.Encoding, Format: cleaning.Format}, file, most)
	if err != nil {
		return nil, err
	}
	mask := cleaning.RedactValue
	if plan.Display.FullAddresses {
		mask = unmasked
	}
	p, read, counted := new(FormatPreview), 0, 0
	for _, line := range lines {
		if line.Comment {
			continue
		}
		counted++
		if line.Reason == accesslog.Accepted {
			read++
		}
		if p.Line == nil {
			switch {
			case plan.Display.FullAddresses:
			case strings.Contains(line.Text, `{"`): // where keys tell what is private
				line.Text = cleaning.Redact(line.RawLine)
			default:
				line.Text, _ = clean.HideLogins(line.RawLine)
			}
			p.Line = dissect(line.Text, mask)
		}
	}
	p.Result = &Result{Finding: text.T("format.read", read, counted, name), Table: parsedTable(lines, mask, plan.Display.FullAddresses)}
	return p, nil
}

func parsedTable(lines []accesslog.Parsed, mask func(string) string, full bool) *table.Table {
	part := func(name string, kind table.Kind, of func(accesslog.Parsed) any) table.Column {
		return column(name, kind, func(i int) any {
			if lines[i].Comment || lines[i].Reason != accesslog.Accepted {
				return nil
			}
			return of(lines[i])
		})
	}
	return &table.Table{Rows: len(lines), Columns: []table.Column{
		column("outcome", table.Text, func(i int) any {
			if lines[i].Comment {
				return text.T("cell.comment")
			} else if lines[i].Reason != accesslog.Accepted {
				return study.Reason(accesslog.Rejection{Reason: lines[i].Reason})
			}
			return text.T("files.read")
		}),
		part("time", table.Time, func(p accesslog.Parsed) any { return p.Time }),
		part("address", table.Text, func(p accesslog.Parsed) any {
			if address, err := netip.ParseAddr(p.Client); err == nil {
				return clean.Client{Address: address}.Shown(full)
			}
			return mask(p.Client)
		}),
		part("status", table.Integer, func(p accesslog.Parsed) any { return p.Status }),
		part("page", table.Text, func(p accesslog.Parsed) any { return words(p.Method, mask(p.URL)) }),
		part("referrer", table.Text, func(p accesslog.Parsed) any { return known(mask(p.Referrer)) }),
		part("agent", table.Text, func(p accesslog.Parsed) any { return known(p.Agent) }),
	}}
}
