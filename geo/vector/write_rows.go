package vector

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/encoding/wkb"

	"logatlas/data/table"
)

// columnType is the narrowest type that holds all the cells of a column.
func columnType(c *table.Column, rows int) string {
	switch {
	case c.List != nil:
		return "TEXT"
	case c.Int != nil:
		return "INTEGER"
	case c.Float != nil:
		return "REAL"
	}
	kind := ""
	for row := 0; row < rows && kind != "TEXT"; row++ {
		switch next := cellType(c.Cell(row)); {
		case next == "" || next == kind:
		case kind == "":
			kind = next
		case kind+next == "INTEGERREAL" || kind+next == "REALINTEGER":
			kind = "REAL"
		default:
			kind = "TEXT"
		}
	}
	switch {
	case kind != "":
		return kind
	case c.Kind.Numeric():
		return "REAL"
	}
	return "TEXT"
}

func cellType(value any) string {
	switch value.(type) {
	case nil:
		return ""
	case int:
		return "INTEGER"
	case float64:
		return "REAL"
	case bool:
		return "BOOLEAN"
	case time.Time:
		return "DATETIME"
	}
	return "TEXT"
}

func sqlValue(value any) any {
	switch v := value.(type) {
	case int:
		return int64(v)
	case string:
		if !utf8.ValidString(v) || strings.IndexByte(v, 0) >= 0 {
			return strings.ToValidUTF8(strings.ReplaceAll(v, "\x00", "\uFFFD"), "\uFFFD")
		}
	case time.Time:
		return timestamp(v.UTC())
	}
	return value
}

// timestamp has milliseconds, as GeoPackage 1.3 asks. It builds on RFC3339, the one layout that package time writes quickly.
func timestamp(t time.Time) string {
	text, ms := t.AppendFormat(make([]byte, 0, 32), time.RFC3339), t.Nanosecond()/1e6
	return string(append(text[:len(text)-1], '.', byte('0'+ms/100), byte('0'+ms/10%10), byte('0'+ms%10), 'Z'))
}

// blobOf gives a geometry a little-endian header with no envelope.
func blobOf(g orb.Geometry, system int32) (any, error) {
	if g == nil {
		return nil, nil
	}
	const pointSize = 29
	blob := bytes.NewBuffer(binary.LittleEndian.AppendUint32(append(make([]byte, 0, pointSize), "GP\x00\x01"...), uint32(system)))
	err := wkb.NewEncoder(blob).SetByteOrder(binary.LittleEndian).Encode(g)
	return blob.Bytes(), err
}

// insertRows prepares one statement for each size of batch. They end with the transaction.
func insertRows(ctx context.Context, tx *sql.Tx, name string, columns []string, o Output, system int32) error {
	width := len(columns)
	if width == 0 {
		return nil
	}
	// OR FAIL spares SQLite the journal that it would keep to undo a part of the statement.
	start := fmt.Sprintf("INSERT OR FAIL INTO %s (%s) VALUES ", quoted(name), strings.Join(columns, ","))
	row := ",(?" + strings.Repeat(",?", width-1) + ")"
	var insert *sql.Stmt
	size := 0
	return o.Table.Batches(ctx, width, o.sqlValues(system), func(values []any) (err error) {
		if len(values) != size {
			size = len(values)
			if insert, err = tx.Prepare(start + strings.Repeat(row, size/width)[1:]); err != nil {
				return err
			}
		}
		_, err = insert.Exec(values...)
		return err
	})
}

func (o Output) sqlValues(system int32) table.AppendValues {
	return func(values []any, part *table.Table, row int) ([]any, error) {
		for i := range part.Columns {
			values = append(values, sqlValue(part.Columns[i].FiniteCell(row)))
		}
		if o.Geometry == nil {
			return values, nil
		}
		blob, err := blobOf(o.geometryIn(part, row), system)
		return append(values, blob), err
	}
}
