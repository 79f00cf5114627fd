package clickhouse

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"logatlas/data/fault"
)

const longestRow, longestMessage = 64 << 20, 16 << 10

// anyWidth is for a result whose columns differ between versions.
const anyWidth = 0

// An exception is what the server said in place of rows.
type exception string

func (e exception) Error() string { return string(e) }

// readRows reads the format TabSeparated, in rows of two cells or more. A server that fails after its first rows has
// sent 200 already, and writes its exception among them. That has no tabs, so it is never taken for a row.
func readRows(body io.Reader, width int, each func(row [][]byte) error) error {
	lines := bufio.NewScanner(body)
	lines.Buffer(make([]byte, 64<<10), longestRow)
	lines.Split(wholeLines)
	var row [][]byte
	for lines.Scan() {
		line, whole := bytes.CutSuffix(lines.Bytes(), []byte("\n"))
		if !whole && lines.Err() != nil {
			break
		}
		if tabs := bytes.Count(line, []byte("\t")); !whole || tabs == 0 || width != anyWidth && tabs != width-1 {
			return readException(lines)
		}
		row = row[:0]
		for cell := range bytes.SplitSeq(line, []byte("\t")) {
			row = append(row, unescape(cell))
		}
		if err := each(row); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fault.New("the server's answer broke off: %w", err)
	}
	return nil
}

func wholeLines(data []byte, atEnd bool) (int, []byte, error) {
	n := bytes.IndexByte(data, '\n') + 1
	if n == 0 && atEnd {
		n = len(data)
	}
	if n == 0 {
		return 0, nil, nil
	}
	return n, data[:n], nil
}

func readException(lines *bufio.Scanner) error {
	said := lines.Text()
	for len(said) < longestMessage && lines.Scan() {
		said += lines.Text()
	}
	return cmp.Or(exceptionIn(said), errors.New("the answer is incomplete, or not from ClickHouse"))
}

// exceptionIn leaves out what comes before the code, which may be rows with people's addresses. It is nil without a code.
func exceptionIn(said string) error {
	if at := strings.Index(said, "Code: "); at >= 0 {
		return exception(said[at:])
	}
	return nil
}

// unescape works in place.
func unescape(cell []byte) []byte {
	const letters, codes = "0bfnrt", "\x00\b\f\n\r\t"
	if bytes.IndexByte(cell, '\\') < 0 {
		return cell
	}
	plain := cell[:0]
	for i := 0; i < len(cell); i++ {
		c := cell[i]
		if c == '\\' && i+1 < len(cell) {
			i++
			c = cell[i]
			if at := strings.IndexByte(letters, c); at >= 0 {
				c = codes[at]
			}
		}
		plain = append(plain, c)
	}
	return plain
}

// number reads a cell that the query has made a whole number.
func number(cell []byte) (n int) {
	digits, negative := bytes.CutPrefix(cell, []byte("-"))
	for _, c := range digits {
		n = n*10 + int(c-'0')
	}
	if negative {
		return -n
	}
	return n
}
