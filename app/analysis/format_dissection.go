package analysis

import (
	"regexp"
	"slices"
	"strings"
)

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
	d.guessByNeighbours()
	return d
}

// guessByNeighbours places the fields that a dash or a bare number does not give away, as the combined format has them.
func (d *Dissection) guessByNeighbours() {
	for _, guess := range []struct {
		role, beside string
		by           int
	}{{"body_bytes_sent", "status", 1}, {"http_referer", "http_user_agent", -1}, {"remote_user", "time", -1}} {
		at := slices.Index(d.Roles, guess.beside)
		if i := at + guess.by; at >= 0 && i >= 0 && i < len(d.Roles) && d.Roles[i] == Roles()[0] && !slices.Contains(d.Roles, guess.role) &&
			(d.columns[i] == "-" || guess.by > 0 && strings.Trim(d.columns[i], "0123456789") == "") {
			d.Roles[i] = guess.role
		}
	}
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
