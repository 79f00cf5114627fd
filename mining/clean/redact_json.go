package clean

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	memberText = regexp.MustCompile(`("(?:\\.|[^"\\])*")(\s*:)?|"(?:\\.|[^"\\])*\\?$|[^\s"{}\[\],:]+|[{}]`)
	plainKey   = regexp.MustCompile(`(?i)^"(?:level|logger|stream|ts|msec|size|host|server_name|\w*RequestHost|\w*(?:timestamp|bytes|bytes_sent|size))"$`)
)

// redactJSON keeps the keys, and judges each value by its look and the keys that lead to it.
func (r redactor) redactJSON(line string) string {
	keys := []string{""} // the last one met in each object that is open
	return memberText.ReplaceAllStringFunc(line, func(text string) string {
		switch name, isKey := strings.CutSuffix(text, ":"); {
		case text == "{":
			keys = append(keys, "")
		case text == "}":
			keys = keys[:max(1, len(keys)-1)]
		case isKey && json.Valid([]byte(name)):
			keys[len(keys)-1] = plainSpelling(strings.TrimSpace(name))
			return RedactAddresses(text)
		default:
			return r.redactLiteral(keys, text)
		}
		return text
	})
}

// plainSpelling undoes the escapes in which some programs write a Chinese key.
func plainSpelling(key string) string {
	if name, err := strconv.Unquote(key); err == nil {
		return `"` + name + `"`
	}
	return key
}

func (r redactor) redactLiteral(keys []string, text string) string {
	value := text
	if text[0] == '"' && json.Unmarshal([]byte(text), &value) != nil {
		return `"` + hidden + `"`
	}
	if shown := r.redactMember(keys, value); shown != value {
		return strconv.Quote(shown)
	}
	return text
}

func (r redactor) redactMember(keys []string, value string) string {
	const deepest = 16 // spares a line of nothing but braces a search for each value
	switch key := keys[len(keys)-1]; {
	case value == "" || value == "-":
		return value
	case len(keys) > deepest || slices.ContainsFunc(keys, isSecretName):
		return hidden
	case strings.EqualFold(key, `"log"`) || strings.EqualFold(key, `"message"`):
		inner := r.line
		inner.Text = strings.TrimRight(value, "\r\n")
		return r.Redact(inner)
	case plainKey.MatchString(key):
		return RedactAddresses(value)
	}
	return r.redactValue(value)
}
