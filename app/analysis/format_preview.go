package analysis

import (
	"context"
	"net/netip"
	"regexp"
	"slices"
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
		mask = func(s string) string { return s }
	}
	p, read, counted := new(FormatPreview), 0, 0
	for _, line := range lines {
		if line.Comment {
			continue
		}
		if counted++; line.Reason == accesslog.Accepted {
			read++
		}
		if p.Line == nil {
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

// A Dissection is a line cut into its columns, so that a format can be made by saying what each is.
type Dissection struct {
	Shown    []string // each column, masked
	Roles    []string // by column: one of Roles, guessed at first
	columns  []string
	literals []string // before each column, and after the last
}

// Roles lists what a column can be. The catalogue has "role.NAME" for each.
func Roles() []string {
	return []string{"skipped", "remote_addr", "time", "request", "request_method", "request_uri", "status", "body_bytes_sent",
		"http_referer", "http_user_agent", "remote_user", "host", "http_x_forwarded_for"}
}

func dissect(line string, mask func(string) string) *Dissection {
	pattern := `"((?:[^"\\]|\\.)*)"|\[([^\]]*)\]|(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|[^ ]+)`
	for _, separator := range []string{"\t", "|", ";"} {
		if strings.Count(line, separator) >= 4 {
			pattern = `"((?:[^"\\]|\\.)*)"|\[([^\]]*)\]|([^ ` + separator + `](?:[^` + separator + `]*[^ ` + separator + `])?)`
			break
		}
	}
	d, at := new(Dissection), 0
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(line, 60) {
		for group := 2; group < len(match); group += 2 {
			if start, end := match[group], match[group+1]; start >= 0 {
				d.literals, d.columns, at = append(d.literals, line[at:start]), append(d.columns, line[start:end]), end
				d.Shown, d.Roles = append(d.Shown, mask(line[start:end])), append(d.Roles, guessRole(line[start:end], d.Roles))
			}
		}
	}
	d.literals = append(d.literals, line[at:min(len(line), at+1)])
	return d
}

// guessRole takes a column for what it looks like, unless an earlier one has that role.
func guessRole(column string, taken []string) string {
	for _, guess := range [][2]string{
		{"remote_addr", `^(\d+\.){3}\d+$|^[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*[a-f][0-9a-f:]*$`}, {"time", `\d\d:\d\d:\d\d|^1\d{9}\.\d{3}$`},
		{"request", `^[A-Z]+ \S+ HTTP/`}, {"request_method", `^(GET|POST|HEAD)$`}, {"request_uri", `^/`}, {"status", `^[1-5]\d\d$`},
		{"http_referer", `^https?://`}, {"http_user_agent", `^Mozilla/|^curl/`},
	} {
		if regexp.MustCompile(guess[1]).MatchString(column) && !slices.Contains(taken, guess[0]) {
			return guess[0]
		}
	}
	return Roles()[0]
}

// Format is the log_format string for the roles as they stand.
func (d *Dissection) Format() string {
	var format strings.Builder
	for i, role := range d.Roles {
		if role == "time" {
			switch column := d.columns[i]; {
			case strings.Contains(column, "/"):
				role = "time_local"
			case strings.Contains(column, ":"):
				role = "time_iso8601"
			default:
				role = "msec"
			}
		}
		format.WriteString(d.literals[i] + "$" + role)
	}
	return format.String() + d.literals[len(d.Roles)]
}
