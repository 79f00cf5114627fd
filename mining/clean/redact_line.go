package clean

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"logatlas/data/accesslog"
)

var (
	colourText      = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")
	structuredValue = regexp.MustCompile(`="(?:\\.|[^"\\])*"`) // in syslog
	// An Apache line may be cut anywhere after its time.
	apacheText = regexp.MustCompile(`^((?:[^"\[\t|]|\[[0-9a-fA-F:.]+\]|"")*?)( \[\d+/[^\]"]*\] )("(?:\\.|[^\\])*?(?:" \d{3} (?:\d+|-)|"|$))`)
	memberText = regexp.MustCompile(`("(?:\\.|[^"\\])*")(\s*:)?|"(?:\\.|[^"\\])*\\?$|[^\s"{}\[\],:]+`)

	secretKey = regexp.MustCompile(`(?i)user|login|auth|cookie|token|secret|session|passw|key|mail|uid`)
	plainKey  = regexp.MustCompile(`(?i)^"(?:level|logger|stream|ts|msec|size|host|server_name|\w*RequestHost|\w*(?:timestamp|bytes|bytes_sent|size))"$`)

	// harmlessText is a short number, a time or part of one, a method or a protocol.
	harmlessText = regexp.MustCompile(`^\[?(?:-?|-?\d{1,3}(?:\.\d+)?|\d{4}[-/]\d\d?[-/]\d\d?(?:[T ][\d:.]+ ?(?:Z|[-+][\d:]+)?)?|\d\d?:\d\d(?::[\d.]+)?|` +
		`\d\d/\w{3}/\d{4}[\d:]*(?: [-+]\d{4})?|[-+]\d{4}|GET|POST|HEAD|PUT|DELETE|OPTIONS|PATCH|CONNECT|HTTP/[\d.]+|https?|h2|true|false|null)\]?$`)
	targetText = regexp.MustCompile(`^(?:[A-Z]+ )?(?:/|[a-z][\w+.-]*://)`)
	agentText  = regexp.MustCompile(`^[A-Za-z][\w .+-]{0,40}/v?\d+\.\d`)
)

// Redact makes a line of a log safe to show while addresses are masked, whether or not it could be read. It cuts
// addresses to /24 or /48, shortens the client's host name, and hides the login, session ids and the values of the query
// parameters that do not name content. A line does not tell which of its other values are logins, cookies or tokens, so
// it shows only those that look harmless.
func (s Settings) Redact(line string) string {
	line = colourText.ReplaceAllString(line, "")
	start := 0
	for range accesslog.MaxWrappers {
		start += accesslog.WrapperLength([]byte(line[start:]))
	}
	wrapper, line := structuredValue.ReplaceAllString(RedactAddresses(line[:start]), `="`+hidden+`"`), line[start:]
	if strings.HasPrefix(strings.TrimLeft(line, " \t\uFEFF"), "{") {
		return wrapper + s.redactJSON(line)
	}
	if strings.HasPrefix(line, "#") {
		return wrapper + s.redactURLs(line)
	}
	if m := apacheText.FindStringSubmatch(line); m != nil {
		return wrapper + redactHead(m[1]) + m[2] + s.redactURLs(m[3]) + s.redactCells(line[len(m[0]):], ' ')
	}
	return wrapper + s.redactCells(line, separatorOf(line))
}

// separatorOf takes the first tab, bar, comma or semicolon among the first words, or else a space.
func separatorOf(line string) byte {
	spaces, quoted := 0, false
	for i := 0; i < len(line) && spaces < 3; i++ {
		switch c := line[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == ' ':
			spaces++
		case c == '\t' || c == '|' || (c == ',' || c == ';') && !strings.HasPrefix(line[i+1:], " "):
			return c
		}
	}
	return ' '
}

func (s Settings) redactCells(line string, separator byte) string {
	var cells []string
	start, quoted := 0, false
	for i := 0; i <= len(line); i++ {
		switch {
		case i == len(line) || line[i] == separator && !quoted:
			cells, start = append(cells, s.redactCell(line[start:i])), i+1
		case line[i] == '\\' && quoted && i+1 < len(line):
			i++
		case line[i] == '"':
			quoted = !quoted
		}
	}
	return strings.Join(cells, string(separator))
}

func (s Settings) redactCell(cell string) string {
	value := strings.Trim(cell, `" `)
	if value == "" {
		return cell
	}
	return strings.Replace(cell, value, s.RedactValue(value), 1)
}

// RedactValue does for one column what Redact does for a line.
func (s Settings) RedactValue(value string) string {
	switch {
	case harmlessText.MatchString(value):
		return value
	case strings.Contains(strings.ReplaceAll(value, `\"`, ""), `" `): // cells that a stray quote has joined
		return hidden
	case targetText.MatchString(value) || agentText.MatchString(value):
		return s.redactURLs(value)
	}
	hops := strings.Split(value, ",")
	for i, hop := range hops {
		bare := strings.Trim(hop, " +")
		if address, ok := parseAddress(strings.TrimSuffix(bare, "]")); ok {
			hops[i] = strings.Replace(hop, bare, maskAddress(address), 1)
		} else if bare != "" {
			return hidden
		}
	}
	return strings.Join(hops, ",")
}

// redactJSON keeps the keys, and judges each value by its look and the last key.
func (s Settings) redactJSON(line string) string {
	key := ""
	return memberText.ReplaceAllStringFunc(line, func(text string) string {
		if name, ok := strings.CutSuffix(text, ":"); ok && json.Valid([]byte(name)) {
			key = strings.TrimSpace(name)
			return RedactAddresses(text)
		}
		value := text
		if text[0] == '"' && json.Unmarshal([]byte(text), &value) != nil {
			return `"` + hidden + `"`
		}
		if shown := s.redactMember(key, value); shown != value {
			return strconv.Quote(shown)
		}
		return text
	})
}

func (s Settings) redactMember(key, value string) string {
	switch lower := strings.ToLower(key); {
	case value == "" || value == "-":
		return value
	case lower == `"log"` || lower == `"message"`:
		return s.Redact(strings.TrimRight(value, "\r\n"))
	case secretKey.MatchString(key) && !strings.Contains(lower, "agent"):
		return hidden
	case plainKey.MatchString(key):
		return RedactAddresses(value)
	}
	return s.RedactValue(value)
}
