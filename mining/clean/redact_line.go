package clean

import (
	"regexp"
	"strings"

	"logatlas/data/accesslog"
)

var (
	structuredValue = regexp.MustCompile(`="(?:\\.|[^"\\])*"`) // in syslog
	// An Apache line may be cut anywhere after its time.
	apacheText = regexp.MustCompile(`^((?:[^"\[\t|]|\[[0-9a-fA-F:.]+\]|"")*?)( \[\d+/[^\]"]*\] )("(?:\\.|[^\\])*?(?:" \d{3} (?:\d+|-)|"|$))`)

	secretKey = regexp.MustCompile(`(?i)user|login|auth|cookie|token|secret|session|passw|key|mail|uid`)

	// harmlessText is a short number, a time or part of one, a method or a protocol.
	harmlessText = regexp.MustCompile(`^\[?(?:-?|-?\d{1,3}(?:\.\d+)?|(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})` +
		`(?:,?[T ][\d:.]+(?:\pZ?[AaPp][Mm])? ?(?:Z|[-+][\d:]+)?)?|\d\d?:\d\d(?::[\d.]+)?(?:\pZ?[AaPp][Mm])?|[AP]M|` +
		`\d\d/\w{3}/\d{4}[\d:]*(?: [-+]\d{4})?|[-+]\d{4}|GET|POST|HEAD|PUT|DELETE|OPTIONS|PATCH|CONNECT|HTTP/[\d.]+|https?|h2|true|false|null)\]?$`)
	targetText = regexp.MustCompile(`^(?:[A-Z]+ )?(?:/|[a-z][\w+.-]*://)`)
	agentText  = regexp.MustCompile(`^[A-Za-z][\w .+-]{0,40}/v?\d+\.\d`)
)

// Redact makes a line of a log safe to show while addresses are masked, whether or not it could be read. It cuts
// addresses to /24 or /48, shortens the client's host name, and hides the login, session ids and the values of the query
// parameters that do not name content. Any other value may be a cookie or a token, so it shows only those that look harmless.
func (s Settings) Redact(raw accesslog.RawLine) string {
	line, read := HideLogins(raw)
	r := redactor{s, raw, read}
	start := 0
	for range accesslog.MaxWrappers {
		start += accesslog.WrapperLength([]byte(line[start:]))
	}
	wrapper, line := structuredValue.ReplaceAllString(RedactAddresses(line[:start]), `="`+hidden+`"`), line[start:]
	if strings.HasPrefix(strings.TrimLeft(line, " \t\uFEFF"), "{") {
		return wrapper + r.redactJSON(line)
	}
	if strings.HasPrefix(line, "#") {
		return wrapper + s.redactURLs(line)
	}
	if m := apacheText.FindStringSubmatch(line); m != nil {
		return wrapper + redactHead(m[1]) + m[2] + s.redactURLs(m[3]) + r.redactCells(line[len(m[0]):], ' ')
	}
	return wrapper + r.redactCells(line, separatorOf(line))
}

// HideLogins hides what the line's own layout calls a login or a secret, whatever it looks like, and drops the colours.
// It reports whether the line could be read.
func HideLogins(line accesslog.RawLine) (text string, read bool) {
	return line.HideLogins(hidden, isSecretName)
}

func isSecretName(name string) bool {
	return accesslog.NamesLogin(name) || secretKey.MatchString(name) && !strings.Contains(strings.ToLower(name), "agent")
}

// A redactor judges the values of one line.
type redactor struct {
	Settings
	line accesslog.RawLine
	read bool // so its login is hidden already
}

// redactValue hides the numbers of a line that could not be read, since any of them may be its login.
func (r redactor) redactValue(value string) string {
	if !r.read && strings.Trim(value, "[]0123456789") == "" {
		return hidden
	}
	return r.RedactValue(value)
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

func (r redactor) redactCells(line string, separator byte) string {
	var cells []string
	start, quoted := 0, false
	for i := 0; i <= len(line); i++ {
		switch {
		case i == len(line) || line[i] == separator && !quoted:
			cells, start = append(cells, r.redactCell(line[start:i])), i+1
		case line[i] == '\\' && quoted && i+1 < len(line):
			i++
		case line[i] == '"':
			quoted = !quoted
		}
	}
	return strings.Join(cells, string(separator))
}

func (r redactor) redactCell(cell string) string {
	value := strings.Trim(cell, `" `)
	if value == "" {
		return cell
	}
	return strings.Replace(cell, value, r.redactValue(value), 1)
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
