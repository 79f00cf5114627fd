package table

import (
	"io"
	"math"
	"strconv"
	"time"
)

const bufferSize = 64 << 10

// stream writes head, what appendRow adds for each row, and tail, in large pieces.
func stream(w io.Writer, head []byte, rows int, appendRow func(buf []byte, row int) []byte, tail string) error {
	buf := head
	for row := range rows {
		if len(buf) >= bufferSize {
			if _, err := w.Write(buf); err != nil {
				return err
			}
			buf = buf[:0]
		}
		buf = appendRow(buf, row)
	}
	_, err := w.Write(append(buf, tail...))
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

// finiteCell is cell with infinity unknown too: neither JSON nor a spreadsheet has such a number.
func (c Column) finiteCell(row int) any {
	value := c.cell(row)
	if v, ok := value.(float64); ok && math.IsInf(v, 0) {
		return nil
	}
	return value
}
