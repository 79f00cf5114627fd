package clickhouse

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The cells of a row that becomes a line.
const (
	cellTime = iota
	cellOffset
	cellStatus
	cellRequest
	cellAgent
	cellClient
	cellForwarded
	cellSite
	cellLogin
	cellReferrer
	cellSize
	cellCount
)

// noClient is a blank, as W3C logs write one. After a dash, the site would be read as the client.
const noClient = "+"

// A speller writes rows in the combined layout, which is read fastest, or without agents in the common one.
type speller struct {
	agents       bool
	unix, offset int
	stamp        []byte // of that time
}

func (s *speller) appendLine(line []byte, row [][]byte) []byte {
	forwarded := row[cellForwarded]
	if !isAbsent(row[cellSite]) {
		line = append(appendWord(line, row[cellSite]), ' ')
	}
	if !s.agents && !isAbsent(forwarded) { // it has no agent to follow
		line, forwarded = append(appendWord(line, forwarded), ','), nil
	}
	if isAbsent(row[cellClient]) {
		row[cellClient] = []byte(noClient)
	}
	line = append(appendWord(line, row[cellClient]), " - "...)
	line = append(appendWord(line, row[cellLogin]), " ["...)
	line = append(s.appendTime(line, number(row[cellTime]), number(row[cellOffset])), ']')
	line = append(appendQuoted(line, row[cellRequest]), ' ')
	line = append(line, "000"[min(len(row[cellStatus]), 3):]...)
	line = append(append(append(line, row[cellStatus]...), ' '), row[cellSize]...)
	if s.agents {
		line = appendQuoted(appendQuoted(line, row[cellReferrer]), row[cellAgent])
	}
	if !isAbsent(forwarded) {
		line = appendQuoted(line, forwarded)
	}
	return append(line, '\n')
}

func (s *speller) appendTime(line []byte, unix, offset int) []byte {
	if unix == 0 {
		return append(line, "00/Jan/0000:00:00:00 +0000"...) // to be rejected
	}
	if unix != s.unix || offset != s.offset {
		s.unix, s.offset = unix, offset
		s.stamp = time.Unix(int64(unix), 0).In(time.FixedZone("", offset/60*60)).AppendFormat(s.stamp[:0], "02/Jan/2006:15:04:05 -0700")
	}
	return append(line, s.stamp...)
}

func isAbsent(cell []byte) bool { return len(cell) == 0 || string(cell) == "-" || string(cell) == `""` }

// appendWord escapes whatever could end the word, or make the line look like one of another kind.
func appendWord(line, cell []byte) []byte {
	if isAbsent(cell) {
		return append(line, '-')
	}
	for i, c := range cell {
		if c <= ' ' || c > '~' || c == '"' || c == ',' && i == len(cell)-1 || strings.IndexByte("[]{<#|", c) >= 0 {
			line = appendEscaped(line, c)
		} else {
			line = append(line, c)
		}
	}
	return line
}

// appendQuoted keeps the escapes that a web server has written, as reading a CSV file does.
func appendQuoted(line, cell []byte) []byte {
	line = append(line, ' ', '"')
	if len(cell) == 0 {
		line = append(line, '-')
	}
	start := 0
	for i := 0; i < len(cell); i++ {
		if c := cell[i]; c == '\\' && isEscape(cell[i+1:]) {
			i++
		} else if c < ' ' || c == '"' || c == '\\' {
			line, start = appendEscaped(append(line, cell[start:i]...), c), i+1
		}
	}
	return append(append(line, cell[start:]...), '"')
}

func isEscape(rest []byte) bool {
	if len(rest) >= 3 && rest[0] == 'x' {
		_, err := strconv.ParseUint(string(rest[1:3]), 16, 8)
		return err == nil
	}
	return bytes.HasPrefix(rest, []byte(`"`)) || bytes.HasPrefix(rest, []byte(`\`))
}

func appendEscaped(line []byte, c byte) []byte { return fmt.Appendf(line, `\x%02X`, c) }

// example makes a line of the cells from the status on, as far as they are given.
func (s *speller) example(line []byte, cells ...[]byte) []byte {
	row := [cellCount][]byte{cellTime: []byte("1000000000"), cellSize: []byte("0")}
	copy(row[cellStatus:], cells)
	return s.appendLine(line, row[:])
}
