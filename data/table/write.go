package table

import (
	"math"
	"strconv"
	"time"
)

// eachPart hands write the table, and then those that it streams.
func (t *Table) eachPart(write func(*Table) error) error {
	if err := write(t); err != nil || t.More == nil {
		return err
	}
	return t.More(write)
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

// FiniteCell is Cell with infinity unknown too: neither JSON nor a spreadsheet has such a number.
func (c *Column) FiniteCell(row int) any {
	value := c.Cell(row)
	if v, ok := value.(float64); ok && math.IsInf(v, 0) {
		return nil
	}
	return value
}
