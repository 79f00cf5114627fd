package vector

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"logatlas/data/fault"
	"logatlas/data/source"
)

// From the dBASE III file layout.
const (
	descriptorSize = 32 // of the file's header, and of each field's
	languageDriver = 29
	endOfFields    = 0x0d
	deletedRow     = '*'
)

type field struct {
	numeric    bool
	start, end int // within a row
}

// parseTable returns the columns and rows of a .dbf file, with nil for a deleted row.
func parseTable(data []byte, encodingName, codePage string) (names []string, rows [][]string, err error) {
	if len(data) < descriptorSize {
		return nil, nil, ErrDamaged
	}
	count := int64(binary.LittleEndian.Uint32(data[4:]))
	start := int64(binary.LittleEndian.Uint16(data[8:]))
	width := int64(binary.LittleEndian.Uint16(data[10:]))
	if start < descriptorSize || width == 0 || start+count*width > int64(len(data)) {
		return nil, nil, ErrDamaged
	}
	if encodingName == "" {
		encodingName = declaredEncoding(codePage, data[languageDriver])
	}
	enc, err := htmlindex.Get(encodingName)
	if err != nil {
		return nil, nil, source.EncodingError(encodingName)
	}
	decoder := enc.NewDecoder()
	names, fields, err := parseFields(data[descriptorSize:start], int(width), decoder)
	if err != nil {
		return nil, nil, err
	}
	rows = make([][]string, count)
	for i := range count {
		if row := data[start+i*width:][:width]; row[0] != deletedRow {
			if rows[i], err = parseRow(row, fields, decoder); err != nil {
				return nil, nil, fault.New("row %d: %w", i+1, err)
			}
		}
	}
	return names, rows, nil
}

// declaredEncoding goes by the .cpg file, or else by the language driver.
// The usual driver, 0x57, means only the code page of the computer that wrote the file.
func declaredEncoding(codePage string, driver byte) string {
	page := strings.TrimPrefix(strings.ToLower(strings.Trim(codePage, "\uFEFF \t\r\n")), "ansi ")
	if page == "" {
		pages := map[byte]string{
			0x03: "1252", 0x58: "1252", 0x59: "1252", 0xc8: "1250", 0xc9: "1251", 0xca: "1254", 0xcb: "1253",
			0x13: "932", 0x7b: "932", 0x4d: "936", 0x7a: "936", 0x4e: "949", 0x79: "949", 0x4f: "950", 0x78: "950",
		}
		page = pages[driver]
	}
	number := strings.TrimPrefix(page, "cp")
	names := map[string]string{
		"": "utf-8", "65001": "utf-8", "system": "utf-8", "oem": "utf-8", "866": "ibm866", "874": "windows-874",
		"932": "shift_jis", "936": "gbk", "949": "euc-kr", "950": "big5", "54936": "gb18030",
	}
	if name, ok := names[number]; ok {
		return name
	}
	if part, ok := strings.CutPrefix(number, "8859"); ok {
		return "iso-8859-" + strings.TrimLeft(part, "-_")
	}
	if strings.HasPrefix(number, "125") {
		return "windows-" + number
	}
	return page
}

func parseFields(header []byte, width int, decoder *encoding.Decoder) (names []string, fields []field, err error) {
	for start := 1; len(header) >= descriptorSize && header[0] != endOfFields; header = header[descriptorSize:] {
		raw, _, _ := bytes.Cut(header[:11], []byte{0})
		name, err := decode(raw, len(raw) >= 10, decoder)
		if err != nil {
			return nil, nil, err
		}
		end := start + int(header[16])
		if end > width {
			return nil, nil, ErrDamaged
		}
		names, fields = append(names, name), append(fields, field{header[11] == 'N' || header[11] == 'F', start, end})
		start = end
	}
	return names, fields, nil
}

func parseRow(row []byte, fields []field, decoder *encoding.Decoder) (values []string, err error) {
	values = make([]string, len(fields))
	for i, f := range fields {
		raw := bytes.Trim(row[f.start:f.end], " \t\x00")
		if f.numeric {
			values[i] = tidyNumber(string(raw))
		} else if values[i], err = decode(raw, len(raw) == f.end-f.start, decoder); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// tidyNumber drops the zeros that pad a fraction, and the asterisks that stand for a blank.
func tidyNumber(text string) string {
	text = strings.ReplaceAll(strings.Trim(text, "*"), ",", ".")
	if strings.Contains(text, ".") && !strings.ContainsAny(text, "eE") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// decode forgives half a character at the end of a full field, where writers cut text short.
func decode(raw []byte, full bool, decoder *encoding.Decoder) (string, error) {
	text, err := decoder.String(string(raw))
	if full {
		text = strings.TrimSuffix(text, "\uFFFD")
	}
	if err != nil || strings.ContainsRune(text, utf8.RuneError) && !utf8.Valid(raw) {
		return "", ErrEncoding
	}
	return text, nil
}
