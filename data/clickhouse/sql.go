package clickhouse

import (
	"fmt"
	"strings"
)

// Text from outside enters a query only through literal and identifier.

func literal(value string) string { return quoted(value, '\'') }

func identifier(name string) string { return quoted(name, '`') }

func quoted(text string, quote byte) string {
	sql := []byte{quote}
	for _, c := range []byte(text) {
		switch {
		case c == quote || c == '\\':
			sql = append(sql, '\\', c)
		case c < ' ':
			sql = fmt.Appendf(sql, `\x%02X`, c)
		default:
			sql = append(sql, c)
		}
	}
	return string(append(sql, quote))
}

const blank, always, never = "''", "1 = 1", "1 = 0"

func call(function string, arguments ...string) string {
	return function + "(" + strings.Join(arguments, ", ") + ")"
}

func match(text, pattern string) string { return call("match", text, literal(pattern)) }

func extract(text, pattern string) string { return call("extract", text, literal(pattern)) }

func replace(text, pattern, with string) string {
	return call("replaceRegexpOne", text, literal(pattern), literal(with))
}

func among(text string, values []string) string {
	if len(values) == 0 {
		return never
	}
	literals := make([]string, len(values))
	for i, value := range values {
		literals[i] = literal(value)
	}
	return text + " IN (" + strings.Join(literals, ",") + ")"
}

func allOf(conditions ...string) string { return "(" + strings.Join(conditions, " AND ") + ")" }

func anyOf(conditions ...string) string {
	if len(conditions) == 0 {
		return never
	}
	return "(" + strings.Join(conditions, " OR ") + ")"
}

func not(condition string) string { return "NOT (" + condition + ")" }
