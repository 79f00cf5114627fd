package table

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"time"
	"unicode/utf16"

	"github.com/klauspost/compress/flate"
	"github.com/xuri/excelize/v2"
)

// WriteXLSX writes a workbook with a bold, frozen header and numbers to Excel's 15 digits. A time becomes a date that
// reads as the clock of its own zone. Text is made [Printable], is never a formula, and is cut with "…" at Excel's 32,767
// characters. A list is spelled as by [WriteText]. Rows past Excel's limit go on further sheets, under the same header.
func WriteXLSX(w io.Writer, t *Table) error { return WriteWorkbook(w, []Named{{"Sheet", t}}) }

// A Named table is a sheet of a workbook.
type Named struct {
	Name string
	*Table
}

// WriteWorkbook is WriteXLSX for several tables.
func WriteWorkbook(w io.Writer, tables []Named) error {
	return writeXLSX(w, tables, excelize.TotalRows)
}

func writeXLSX(w io.Writer, tables []Named, sheetRows int) (err error) {
	b := &bookWriter{file: excelize.NewFile(), sheetRows: sheetRows}
	defer func() { err = errors.Join(err, b.file.Close()) }()
	if err := b.addStyles(); err != nil {
		return err
	}
	for _, t := range tables {
		if err := b.add(t); err != nil {
			return err
		}
	}
	if err := b.sheet.Flush(); err != nil {
		return err
	}
	// The archive goes straight to w: excelize would gather all of it in memory first.
	return b.file.SetZipWriter(func(io.Writer) excelize.ZipWriter { return quickZip(w) }).Write(io.Discard)
}

// quickZip compresses several times as fast as archive/zip does by default.
func quickZip(w io.Writer) *zip.Writer {
	const level = 2
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, level) })
	return archive
}

// bookWriter streams rows into the sheets of a workbook.
type bookWriter struct {
	file              *excelize.File
	sheet             *excelize.StreamWriter
	name              string // of the table in hand
	sheets            int    // that it has so far
	row, sheetRows    int    // the last written, and the last allowed
	bold, date, share int    // styles
	header            []any
	widths            []float64
}

func (b *bookWriter) addStyles() error {
	date, share := "yyyy-mm-dd hh:mm:ss", "0.0%"
	var errs [3]error
	b.bold, errs[0] = b.file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	b.date, errs[1] = b.file.NewStyle(&excelize.Style{CustomNumFmt: &date})
	b.share, errs[2] = b.file.NewStyle(&excelize.Style{CustomNumFmt: &share})
	return cmp.Or(errs[:]...)
}

// add writes a table, with columns that fit the first part of it that has rows.
func (b *bookWriter) add(t Named) error {
	b.name, b.sheets, b.header = t.Name, 0, nil
	err := t.Batches(context.Background(), len(t.Columns), func(cells []any, part *Table, row int) ([]any, error) {
		if b.header == nil {
			b.fit(part)
		}
		for i := range part.Columns {
			cells = append(cells, b.cell(&part.Columns[i], row))
		}
		return cells, nil
	}, b.writeRows)
	if err != nil || b.sheets > 0 {
		return err
	}
	b.fit(t.Table)
	return b.startSheet()
}

func (b *bookWriter) fit(t *Table) {
	b.header, b.widths = make([]any, len(t.Columns)), make([]float64, len(t.Columns))
	for i, c := range t.Columns {
		b.header[i], b.widths[i] = excelize.Cell{StyleID: b.bold, Value: cellText(c.Name)}, c.sheetWidth(t.Rows)
	}
}

func (b *bookWriter) writeRows(cells []any) error {
	for row := range slices.Chunk(cells, len(b.header)) {
		if b.sheets == 0 || b.row == b.sheetRows {
			if err := b.startSheet(); err != nil {
				return err
			}
		}
		if err := b.writeRow(row); err != nil {
			return err
		}
	}
	return nil
}

func (b *bookWriter) writeRow(cells []any) error {
	b.row++
	return b.sheet.SetRow("A"+strconv.Itoa(b.row), cells)
}

// startSheet ends the sheet in hand, and starts the next.
func (b *bookWriter) startSheet() (err error) {
	name := b.name
	b.sheets++
	if b.sheets > 1 {
		name += strconv.Itoa(b.sheets)
	}
	if b.sheet == nil {
		err = b.file.SetSheetName(b.file.GetSheetName(0), name)
	} else if _, err = b.file.NewSheet(name); err == nil {
		err = b.sheet.Flush()
	}
	if err != nil {
		return err
	}
	if b.sheet, err = b.file.NewStreamWriter(name); err != nil {
		return err
	}
	for i, width := range b.widths {
		err = cmp.Or(err, b.sheet.SetColWidth(i+1, i+1, width))
	}
	b.row = 0
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	return cmp.Or(err, b.sheet.SetPanes(frozen), b.writeRow(b.header))
}

func (b *bookWriter) cell(c *Column, row int) any {
	if c.List != nil {
		return cellText(string(c.Names.text().append(nil, c.List(row))))
	}
	value := c.FiniteCell(row)
	switch v := value.(type) {
	case string:
		if text := cellText(v); text != v {
			return text
		}
	case time.Time:
		return excelize.Cell{StyleID: b.date, Value: v}
	case float64:
		value = excelDigits(v)
		if c.Kind == Share {
			return excelize.Cell{StyleID: b.share, Value: value}
		}
	}
	return value
}

// excelDigits rounds to the digits that excelize keeps, which would cut 2.9999999999999996 short of 3.
func excelDigits(v float64) float64 {
	if rounded, err := strconv.ParseFloat(strconv.FormatFloat(v, 'g', exactDigits, 64), 64); err == nil {
		return rounded
	}
	return v
}

// sheetWidth fits the header and the first rows, in characters.
func (c Column) sheetWidth(rows int) float64 {
	const judged, narrowest, widest, margin = 1000, 10, 60, 2
	width := max(narrowest, displayWidth([]byte(c.Name)))
	for row := range min(rows, judged) {
		width = max(width, displayWidth([]byte(c.Display(row))))
	}
	return float64(min(width, widest) + margin)
}

func cellText(text string) string {
	text = Printable(text)
	if len(text) <= excelize.TotalCellChars {
		return text
	}
	if units := utf16.Encode([]rune(text)); len(units) > excelize.TotalCellChars {
		return string(utf16.Decode(units[:excelize.TotalCellChars-1])) + "…"
	}
	return text
}
