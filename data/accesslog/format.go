package accesslog

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"logatlas/data/fault"
)

// What a pasted format may lack.
var (
	ErrNoTime    = errors.New("the format has no date and time, such as %t or $time_local")
	ErrNoClient  = errors.New("the format has no client, such as %h or $remote_addr")
	ErrNoRequest = errors.New("the format has no request, such as %r or $request")
)

// A DirectiveError is a part of a format that cannot be read: an unknown part of a time, or a field with nothing to end it.
type DirectiveError string

func (e DirectiveError) Error() string { return e.Unwrap().Error() }
func (e DirectiveError) Unwrap() error {
	return fault.New("cannot read %s in the format", string(e))
}

// CheckFormat says what a format lacks, or what in it cannot be read. The empty format is fine.
func CheckFormat(format string) error {
	_, err := newLayouts(format)
	return err
}

var (
	quotedText = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	// A statement is a format in quotes, perhaps in pieces, with whatever a configuration puts around it.
	statement = regexp.MustCompile(`(?is)^(?:(?:LogFormat|log_format)\s+|CustomLog\s+(?:"[^"]*"|\S+)\s+)?(?:[\w.-]+\s+)?(?:escape=\w+\s+)?` +
		`((?:(?:` + quotedText.String() + `)\s*)+)(?:[\w.-]+)?(?:\s+env=\S+)?\s*;?\s*(?:#.*)?$`)
	bareStatement = regexp.MustCompile(`(?i)^(?:LogFormat\s+|log_format\s+(?:[\w.-]+\s+)?(?:escape=\w+\s+)?)`)
	lineBreak     = regexp.MustCompile(`\\\r?\n`)

	nginxVariable   = regexp.MustCompile(`\$(?:\{(\w+)\}|(\w+))`)
	apacheDirective = regexp.MustCompile(`%%|%[<>]?!?[\d,]*[<>]?(?:\{([^}]*)\})?[<>]?(\^t[io]|[a-zA-Z])`)
)

// unquote takes the format out of what was pasted.
func unquote(pasted string) string {
	escapes := strings.NewReplacer(`\"`, `"`, `\'`, `'`, `\\`, `\`, `\t`, "\t", `\n`, "")
	pasted = strings.TrimSpace(lineBreak.ReplaceAllString(pasted, ""))
	if match := statement.FindStringSubmatch(pasted); match != nil {
		pieces := quotedText.FindAllString(match[1], -1)
		// A bare "%h" "%t" "%r" is a format of quoted fields, and no list of pieces.
		if len(pieces) == 1 || match[1] != pasted || pasted[0] == '\'' || strings.ContainsAny(pieces[0], " \t") {
			var format strings.Builder
			for _, piece := range pieces {
				format.WriteString(escapes.Replace(piece[1 : len(piece)-1]))
			}
			return format.String()
		}
	}
	return escapes.Replace(strings.TrimSuffix(bareStatement.ReplaceAllString(pasted, ""), ";"))
}

// A token is a directive or variable, and the text after it.
type token struct {
	role
	name  string
	verb  byte // of strftime, for fieldClock
	after string
}

// tokens are a format in parts. The first holds only the text before any field.
type tokens []token

func (t tokens) text(literal string) { t[len(t)-1].after += literal }

// split calls field with the groups of each match, and keeps the text around them.
func (t *tokens) split(format string, pattern *regexp.Regexp, field func(match []string) error) error {
	literals := pattern.Split(format, -1)
	t.text(literals[0])
	for i, match := range pattern.FindAllStringSubmatch(format, -1) {
		if err := field(match); err != nil {
			return err
		}
		t.text(literals[i+1])
	}
	return nil
}

func tokenize(format string) (tokens, error) {
	t := tokens{{}}
	pattern, field := apacheDirective, t.addDirective
	if len(nginxVariable.FindAllString(format, -1)) > len(apacheDirective.FindAllString(format, -1)) {
		pattern, field = nginxVariable, t.addVariable
	}
	err := t.split(format, pattern, field)
	return t, err
}

func (t *tokens) addVariable(match []string) error {
	name := cmp.Or(match[1], match[2])
	known := roleOf(name)
	if known.field == fieldDate {
		known = role{}
	}
	*t = append(*t, token{role: known, name: match[0]})
	return nil
}

func (t *tokens) addDirective(match []string) error {
	argument, letter, next := match[1], match[2], token{name: match[0]}
	switch letter {
	case "":
		t.text("%")
		return nil
	case "t":
		return t.addTime(argument)
	case "i":
		next.role = roleOf("http_" + argument)
		if next.field == fieldMethod || next.field == fieldStatus {
			next.role = role{}
		}
	case "l":
		next.field = fieldIdent
	default:
		next.role = roleOf(map[string]string{
			"a": "remote_addr", "h": "remote_host", "u": "remote_user", "r": "request", "m": "method", "U": "path", "q": "query",
			"s": "status", "b": "body_bytes_sent", "B": "body_bytes_sent", "O": "bytes_sent", "v": "server_name", "V": "host",
		}[letter])
		if argument == "c" || letter == "s" && !strings.Contains(next.name, ">") { // the proxy, or the status before a redirect
			next.rank = 0
		}
	}
	*t = append(*t, next)
	return nil
}

var conversion = regexp.MustCompile(`%[-_0EO]?(.)`)

// addTime takes the argument of %{...}t.
func (t *tokens) addTime(format string) error {
	if when, rest, _ := strings.Cut(format, ":"); when == "begin" || when == "end" {
		format = rest
	}
	switch format {
	case "":
		t.text("[")
		*t = append(*t, token{role: roleOf("time_local"), name: "%t", after: "]"})
	case "sec", "msec", "usec", "%s":
		*t = append(*t, token{role: roleOf("msec"), name: format})
	case "msec_frac", "usec_frac":
		*t = append(*t, token{name: format, verb: 'f'})
	default:
		return t.split(strings.NewReplacer(
			"%F", "%Y-%m-%d", "%T", "%H:%M:%S", "%X", "%H:%M:%S", "%R", "%H:%M", "%D", "%m/%d/%y", "%x", "%m/%d/%y", "%r", "%I:%M:%S %p",
			"%c", "%a %b %d %H:%M:%S %Y", "%t", "\t",
		).Replace(format), conversion, t.addConversion)
	}
	return nil
}

func (t *tokens) addConversion(match []string) error {
	const written, read = "YymdeHkIlMSzbBhaApPZ", "YymddHHIIMSzbbbaappa"
	i := strings.Index(written, match[1])
	if i < 0 {
		return DirectiveError(match[0])
	}
	*t = append(*t, token{role: role{field: fieldClock}, name: match[0], verb: read[i]})
	return nil
}
