package accesslog

import "bytes"

// trimLine drops padding, and the marks that joined files leave in the middle.
func trimLine(line []byte) []byte {
	if len(line) > 0 && (line[0] <= ' ' || line[0] > '~') {
		return bytes.TrimLeft(line, " \t\x1a\uFEFF")
	}
	return line
}

// dropColours takes a terminal's control sequences out of the line.
func (r *Request) dropColours() {
	const escape = 0x1b
	if bytes.IndexByte(r.line, escape) < 0 {
		return
	}
	r.detach()
	line, plain := r.line, r.line[:0]
	for at := 0; at < len(line); at++ {
		if !hasAt(line, at, "\x1b[") {
			plain = append(plain, line[at])
			continue
		}
		for at += 2; at < len(line) && line[at] < '@'; {
			at++
		}
	}
	r.line = trimLine(plain)
}

// WrapperLength measures the outermost prefix that syslog, a container runtime or compose put before a line. It is 0 without one.
func WrapperLength(line []byte) int {
	at := 0
	if _, end := number(line, 1); hasAt(line, 0, "<") && end > 1 && hasAt(line, end, ">") {
		at = end + 1
	}
	switch rest := line[at:]; {
	case hasAt(rest, 0, "1 ") && (at > 0 || startsWithDate(rest[2:])): // RFC 5424: version, time, host, program, process, message id
		return afterStructuredData(line, afterWords(line, at, 6))
	case startsWithMonth(rest): // RFC 3164
		return afterTag(line, afterWords(line, at, 3))
	case startsWithDate(rest) && len(bytes.Trim(rest[:find(rest, 0, ' ')], "0123456789-+:.TZ")) == 0:
		at = afterWords(line, at, 1)
		if hasAt(line, at, "stdout ") || hasAt(line, at, "stderr ") { // CRI: time, stream, flags
			return afterWords(line, at, 2)
		}
		return afterTag(line, at)
	case at > 0:
		return afterTag(line, at)
	}
	switch second := afterWords(line, 0, 1); {
	case hasAt(line, second, "| ") || string(line[second:]) == "|": // compose
		return afterWords(line, second, 1)
	case hasAt(line, 0, "[pod/"): // kubectl logs --prefix
		return second
	}
	return 0
}

// startsWithDay knows the start of 2026-03-10 10:00:00, with anything between the day and the time.
func startsWithDay(line []byte) bool {
	return len(line) > len("2026-03-10T10:00") && line[4] == '-' && line[7] == '-' && line[13] == ':' && isDigit(line[0])
}

// startsWithDate knows the start of 2026-03-10T10:00:00Z.
func startsWithDate(line []byte) bool { return startsWithDay(line) && line[10] == 'T' }

// startsWithMonth knows the start of Mar 10 10:00:00, where the day may be padded or not.
func startsWithMonth(line []byte) bool {
	return len(line) > len("Mar 10 10:00:00") && line[3] == ' ' && monthOf([3]byte(line)) > 0 && hasAt(line, afterWords(line, 0, 2)+2, ":")
}

func afterWords(line []byte, at, words int) int {
	for range words {
		at = skipSpaces(line, find(line, at, ' '))
	}
	return at
}

// afterTag skips "host program[7]: " or "program: ", if one of them is there.
func afterTag(line []byte, at int) int {
	for word, i := at, 0; i < 2; i++ {
		end := find(line, word, ' ')
		if end > word+1 && line[end-1] == ':' && line[end-2] != ':' {
			return skipSpaces(line, end)
		}
		word = skipSpaces(line, end)
	}
	return at
}

// afterStructuredData skips a dash, or elements in brackets, whose values are in quotes.
func afterStructuredData(line []byte, at int) int {
	if !hasAt(line, at, "[") {
		return afterWords(line, at, 1)
	}
	for ; at < len(line); at++ {
		if line[at] == '"' {
			at = quotedEnd(line, at+1, `"`)
		} else if hasAt(line, at, "] ") {
			return at + 2
		}
	}
	return len(line)
}
