package table

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// text gives a sheet as TSV, a line for each row, so that messages name the row that the user sees.
func (b *workbook) text(sheet string, most int) (string, error) {
	raw, rawErr := b.Rows(sheet)
	shown, shownErr := b.Rows(sheet)
	if err := cmp.Or(rawErr, shownErr); err != nil {
		return "", damaged(err)
	}
	var lines []string
	size, width := 0, 0
	for len(lines) < most && raw.Next() {
		cells, err := b.cells(raw, shown)
		if err != nil {
			return "", damaged(err)
		}
		line := strings.Join(cells, "\t")
		size += len(line)
		if size > maxBytes {
			return "", errHugeWorkbook
		}
		lines, width = append(lines, line), max(width, len(cells))
	}
	if err := cmp.Or(raw.Close(), shown.Close()); err != nil {
		return "", damaged(err)
	}
	for i, line := range lines[:min(len(lines), headLines)] { // or a note beside the table would overrun its header
		if line != "" {
			lines[i] += strings.Repeat("\t", width-1-strings.Count(line, "\t"))
		}
	}
	return strings.Join(lines, "\n") + "\n", nil
}

// cells returns the values of a row. A date is stored as a number, and known only by how it is shown.
func (b *workbook) cells(raw, shown *excelize.Rows) ([]string, error) {
	cells, err := raw.Columns(excelize.Options{RawCellValue: true})
	var looks []string
	if err == nil && b.hasDates && shown.Next() {
		looks, err = shown.Columns()
	}
	for i, cell := range cells {
		if i < len(looks) && looks[i] != cell && strings.Contains(looks[i], ":") {
			cell = b.date(cell)
		}
		cells[i] = tsvCell(cell)
	}
	return cells, err
}

// date spells a count of days, to the millisecond.
func (b *workbook) date(cell string) string {
	const millisecondsInDay = 86_400_000
	days, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return cell
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if b.from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	t := time.UnixMilli(epoch.UnixMilli() + int64(math.Round(days*millisecondsInDay))).UTC()
	switch {
	case days < 1:
		return t.Format(time.TimeOnly + ".999")
	case days == math.Floor(days):
		return t.Format(time.DateOnly)
	}
	return t.Format(time.DateTime + ".999")
}

func tsvCell(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if r == '\t' || r == '\n' || r == '\r' {
			return ' '
		}
		return r
	}, cell)
	if strings.HasPrefix(strings.TrimLeft(cell, " "), `"`) {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

// markDates makes every date of an open workbook show as a clock and all else plainly, and reports whether any style does.
func markDates(file *excelize.File) (found bool) {
	const general, clock = 0, 20
	styles := file.Styles
	if styles == nil || styles.CellXfs == nil {
		return false
	}
	dates := builtInDates()
	if styles.NumFmts != nil {
		literal := regexp.MustCompile(`(?i)"[^"]*"|[\\_*].|\[[^\]]*\]|general`)
		for _, format := range styles.NumFmts.NumFmt {
			dates[format.NumFmtID] = strings.ContainsAny(literal.ReplaceAllString(format.FormatCode, ""), "ymdhsYMDHS")
		}
		styles.NumFmts = nil
	}
	for i, style := range styles.CellXfs.Xf {
		id := general
		if style.NumFmtID != nil && dates[*style.NumFmtID] {
			id, found = clock, true
		}
		styles.CellXfs.Xf[i].NumFmtID = &id
	}
	return found
}

// builtInDates holds the formats of dates and times, with the East Asian and Thai ones (ECMA-376 part 1, 18.8.30).
func builtInDates() map[int]bool {
	dates := map[int]bool{}
	for _, span := range [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}} {
		for id := span[0]; id <= span[1]; id++ {
			dates[id] = true
		}
	}
	return dates
}
