package vector

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"unicode/utf8"
)

// From the dBASE III file layout.
const (
	descriptorSize = 32 // of the file's header, and of each field's
	endOfFields    = 0x0d
	deletedRow     = '*'
)

type field struct {
	name       string
	start, end int // within a row
}

// parseTable returns the rows of a .dbf file, nil for a deleted one.
func parseTable(data []byte) ([]map[string]string, error) {
	if len(data) < descriptorSize {
		return nil, ErrDamaged
	}
	count := int64(binary.LittleEndian.Uint32(data[4:]))
	start := int64(binary.LittleEndian.Uint16(data[8:]))
	width := int64(binary.LittleEndian.Uint16(data[10:]))
	if start < descriptorSize || start+count*width > int64(len(data)) {
		return nil, ErrDamaged
	}
	fields := parseFields(data[descriptorSize:start])
	if len(fields) == 0 || int64(fields[len(fields)-1].end) > width {
		return nil, ErrDamaged
	}
	rows := make([]map[string]string, count)
	for i := range count {
		row := data[start+i*width:][:width]
		if row[0] == deletedRow {
			continue
		}
		var err error
		if rows[i], err = parseRow(row, fields); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	return rows, nil
}

func parseFields(header []byte) []field {
	var fields []field
	for start := 1; len(header) >= descriptorSize && header[0] != endOfFields; header = header[descriptorSize:] {
		name, _, _ := bytes.Cut(header[:11], []byte{0})
		end := start + int(header[16])
		fields, start = append(fields, field{string(name), start, end}), end
	}
	return fields
}

func parseRow(row []byte, fields []field) (map[string]string, error) {
	values := make(map[string]string, len(fields))
	for _, f := range fields {
		value := bytes.Trim(row[f.start:f.end], " \t\x00")
		if !utf8.Valid(value) || !utf8.ValidString(f.name) {
			return nil, ErrEncoding
		}
		values[f.name] = string(value)
	}
	return values, nil
}
