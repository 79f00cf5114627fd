package vector

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/encoding/wkb"

	"logatlas/data/table"
)

// batchValues is about how many values one statement inserts. The driver's time to bind them grows with its square.
const batchValues = 96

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
		return strings.ToValidUTF8(strings.ReplaceAll(v, "\x00", "\uFFFD"), "\uFFFD")
	case time.Time:
		return v.UTC().Format("2006-01-02T15:04:05.000Z")
	}
	return value
}

// blobOf gives a geometry a little-endian header with no envelope.
func blobOf(g orb.Geometry, system int32) (any, error) {
	if g == nil {
		return nil, nil
	}
	data, err := wkb.Marshal(g, binary.LittleEndian)
	return append(binary.LittleEndian.AppendUint32([]byte("GP\x00\x01"), uint32(system)), data...), err
}

func insertRows(ctx context.Context, tx *sql.Tx, name string, columns []string, o Output, system int32) error {
	width := len(columns)
	if width == 0 {
		return nil
	}
	statement := func(rows int) string {
		row := ",(?" + strings.Repeat(",?", width-1) + ")"
		return fmt.Sprintf("INSERT INTO %s (%s) VALUES %s", quoted(name), strings.Join(columns, ","), strings.Repeat(row, rows)[1:])
	}
	rows := max(1, batchValues/width)
	batch, err := tx.Prepare(statement(rows))
	if err != nil {
		return err
	}
	defer batch.Close()
	var values []any
	err = o.eachRow(func(t *table.Table, row int, g orb.Geometry) error {
		for i := range t.Columns {
			values = append(values, sqlValue(cell(&t.Columns[i], row)))
		}
		if o.Geometry != nil {
			blob, err := blobOf(g, system)
			if err != nil {
				return err
			}
			values = append(values, blob)
		}
		if len(values) < rows*width {
			return nil
		}
		_, err := batch.Exec(values...)
		values = values[:0]
		return cmp.Or(err, ctx.Err())
	})
	if err == nil && len(values) > 0 {
		_, err = tx.Exec(statement(len(values)/width), values...)
	}
	return cmp.Or(err, ctx.Err())
}
