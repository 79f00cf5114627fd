package clickhouse

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"logatlas/data/accesslog"
	"logatlas/data/fault"
)

// A column has its type without Nullable and LowCardinality. The zero value is one that the table lacks.
type column struct {
	name, kind string
	nullable   bool
}

var wrappers = regexp.MustCompile(`^(?:(?:Nullable|LowCardinality)\()*`)

func newColumn(name, declared string) column {
	wrapped := wrappers.FindString(declared)
	return column{name, declared[len(wrapped):max(len(wrapped), len(declared)-strings.Count(wrapped, "("))], strings.Contains(wrapped, "Nullable")}
}

// columns are those of a table, by the part of a request that they hold.
type columns map[string]column

// matchColumns goes by the names that any table of requests may have, but for the parts that were chosen by hand.
func matchColumns(all []column, chosen map[string]string) (columns, error) {
	var names []string
	for _, c := range all {
		names = append(names, c.name)
	}
	taken := slices.Collect(maps.Values(chosen))
	free := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(taken, name) })
	found, parts := columns{}, accesslog.Parts()
	for _, part := range append(slices.Sorted(maps.Keys(parts)), orderParameter) {
		name, byHand := chosen[part]
		if !byHand && part != orderParameter {
			best := parts[part].Among(free)
			if len(best) > 1 {
				return nil, fault.New("the columns %[1]s could each be the %[2]s; choose one by adding ?%[2]s=%[3]s to the address", strings.Join(best, ", "), part, best[0])
			}
			name = strings.Join(best, "")
		}
		if i := slices.Index(names, name); i >= 0 {
			found[part] = all[i]
		} else if name != "" {
			return nil, fault.New("the table has no column %q; it has %s", name, strings.Join(names, ", "))
		}
	}
	if part := found.lack(); part != "" {
		return nil, fault.New("no column is known as the %[1]s; name it by adding ?%[1]s=COLUMN to the address. The table has %[2]s", part, strings.Join(names, ", "))
	}
	return found, nil
}

func (cs columns) has(part string) bool { return cs[part].name != "" }

// lack names a part without which there is no request. A date alone is not a time.
func (cs columns) lack() string {
	switch {
	case !cs.has("time") && (!cs.has("date") || cs["date"].isDay()), cs["time"].isDay():
		return "time"
	case !cs.has("client") && !cs.has("forwarded"):
		return "client"
	case !cs.has("request") && !cs.has("url"):
		return "url"
	}
	return ""
}

func (c column) isDay() bool { return c.kind == "Date" || c.kind == "Date32" }

func (c column) isInteger() bool { return strings.HasPrefix(strings.TrimPrefix(c.kind, "U"), "Int") }

// orElse gives an expression of the column a value for NULL.
func (c column) orElse(sql, value string) string {
	if c.nullable {
		return call("ifNull", sql, value)
	}
	return sql
}

func (c column) text() string {
	switch name := identifier(c.name); {
	case c.name == "":
		return blank
	case c.kind == "String":
		return c.orElse(name, blank)
	case strings.HasPrefix(c.kind, "Array("):
		return "arrayStringConcat(arrayMap(la_x -> toString(la_x), " + name + "), ', ')"
	default:
		return c.orElse(call("toString", name), blank) // which also cuts the zeros off a FixedString
	}
}

// number is 0 for anything but a whole number.
func (c column) number() string {
	if c.isInteger() {
		return c.orElse(call("toUInt64", call("greatest", identifier(c.name), "0")), "0")
	}
	return call("toUInt64OrZero", extract(c.text(), `^(\d{1,18})(?:\.0+)?$`))
}

func (c column) address() string {
	switch name := identifier(c.name); {
	case c.isInteger():
		return c.orElse(call("IPv4NumToString", call("toUInt32", name)), blank)
	case c.kind == "FixedString(16)": // the bytes of an IPv6 address, or a short text
		return call("if", match(c.text(), `^(?:[0-9.]{7,}|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*|-?)$`), c.text(), c.orElse(call("IPv6NumToString", name), blank))
	}
	return c.text()
}

func (cs columns) status() string {
	if !cs.has("status") {
		return "materialize(200)"
	}
	return cs["status"].number()
}

// request is a request line, put together as for a row of a CSV file.
func (cs columns) request() string {
	method := "'GET'"
	if m := cs["method"].text(); cs.has("method") {
		method = call("if", among(m, []string{"", "-"}), method, call("upper", m))
	}
	whole, target := cs["request"].text(), cs["url"].text()
	if query := cs["query"].text(); cs.has("query") {
		bare := anyOf(among(query, []string{"", "-"}), among(target, []string{"", "-"}), call("position", target, "'?'")+" > 0")
		target = call("if", bare, target, call("concat", target, "'?'", replace(query, `^\?`, "")))
	}
	built := call("if", target+" = '-'", blank, call("concat", method, "' '", target))
	switch {
	case cs.has("request") && cs.has("url"):
		return call("if", match(whole, "^[A-Z]"), whole, built)
	case cs.has("request") && cs.has("method"):
		return call("if", match(whole, `^(?:/|[a-z]+://)`), call("concat", method, "' '", whole), whole)
	case cs.has("request"):
		return whole
	}
	return built
}

func (cs columns) site() string {
	if cs.has("site") || !cs.has("url") {
		return cs["site"].text()
	}
	return extract(cs["url"].text(), `^[^/]*://(?:[^/? ]*@)?([^/? ]*)`)
}

// A clock is the time of a row, in SQL.
type clock struct {
	unix   string // 0 when it cannot be read
	offset string // in seconds east of UTC
	native string // the column, if the server's indexes can use it as it is
	exact  string // sorts the rows of one second
}

func (cs columns) clock() clock {
	c := cs["time"]
	if !cs.has("time") {
		c = cs["date"]
	}
	name := identifier(c.name)
	switch {
	case strings.HasPrefix(c.kind, "DateTime"):
		unix := c.orElse(call("toUInt32", name), "0")
		local := fmt.Sprintf("toInt64(toUInt16(toDate(%[1]s))) * 86400 + toHour(%[1]s) * 3600 + toMinute(%[1]s) * 60 + toSecond(%[1]s)", name)
		return clock{unix, c.orElse("("+local+" - "+unix+")", "0"), name, name}
	case c.isInteger() || strings.HasPrefix(c.kind, "Float") || strings.HasPrefix(c.kind, "Decimal"):
		return clock{unix: epoch(c.text()), offset: "materialize(0)", exact: name}
	}
	text := c.text()
	if cs.has("time") && cs.has("date") {
		text = call("if", match(text, `^\d\d?:`), call("concat", cs["date"].text(), "' '", text), text)
	}
	return textClock(text)
}

// epoch takes seconds, or their thousandths, millionths or billionths.
func epoch(text string) string {
	return call("toUInt32OrZero", extract(text, `^([1-3]\d{9}|[5-9]\d{8})(?:\d{3}){0,3}(?:\.\d*)?$`))
}

// textClock reads Apache's times, those with the year first, and Unix times. One without a zone is in UTC.
func textClock(text string) clock {
	const stamp = `^\[?(\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d(?::\d\d)?|\d\d/[A-Za-z]{3}/\d{4}:\d\d:\d\d:\d\d)`
	local := replace(extract(text, stamp), `^(\d\d)/(...)/(\d{4}):`, `\1 \2 \3 `)
	wall := "toInt64(toUInt32(parseDateTimeBestEffortOrZero(" + local + ", 'UTC')))"
	offset := fmt.Sprintf("(if(%s, -1, 1) * (toInt32OrZero(%s) * 3600 + toInt32OrZero(%s) * 60))",
		match(text, `:[\d.]+ ?-[\d:]+\]?$`), extract(text, `:[\d.]+ ?[-+](\d\d)[\d:]*\]?$`), extract(text, `:[\d.]+ ?[-+]\d\d:?(\d\d)\]?$`))
	return clock{unix: call("if", wall+" > 86400", call("toUInt32", wall+" - "+offset), epoch(text)), offset: offset, exact: text}
}
