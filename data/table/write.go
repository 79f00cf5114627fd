package table

import (
	"io"
	"math"
	"strconv"
	"time"
)

const bufferSize = 64 << 10

// output gathers lines, and writes them in large pieces.
type output struct {
	w   io.Writer
	buf []byte
}

// rows adds what appendRow gives for each row of t, and of the tables that t streams.
func (o *output) rows(t *Table, appendRow func(buf []byte, part *Table, row int) []byte) error {
	return t.eachPart(func(part *Table) error {
		for row := range part.Rows {
			if len(o.buf) >= bufferSize {
				if err := o.flush(); err != nil {
					return err
				}
			}
			o.buf = appendRow(o.buf, part, row)
		}
		return nil
	})
}

// eachPart hands write the table, and then those that it streams.
func (t *Table) eachPart(write func(*Table) error) error {
	if err := write(t); err != nil || t.More == nil {
		return err
	}
	return t.More(write)
}

func (o *output) flush() error {
	_, err := o.w.Write(o.buf)
	o.buf = o.buf[:0]
	return err
}

// appendExact appends an unrounded number, truth value or time, as CSV and JSON both spell it.
func appendExact(buf []byte, value any) []byte {
	switch v := value.(type) {
	case int:
		return strconv.AppendInt(buf, int64(v), 10)
	case float64:
		if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e21) {
			return strconv.AppendFloat(buf, v, 'e', -1, 64)
		}
		return strconv.AppendFloat(buf, v, 'f', -1, 64)
	case bool:
		return strconv.AppendBool(buf, v)
	case time.Time:
		return v.AppendFormat(buf, time.RFC3339Nano)
	}
	return buf
}

// finiteCell is Cell with infinity unknown too: neither JSON nor a spreadsheet has such a number.
func (c Column) finiteCell(row int) any {
	value := c.Cell(row)
	if v, ok := value.(float64); ok && math.IsInf(v, 0) {
		return nil
	}
	return value
}
