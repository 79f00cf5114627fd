package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestWorkbookRoundTrip(t *testing.T) {
	noon := time.Date(2026, 3, 1, 12, 30, 5, 0, time.FixedZone("", 8*3600))
	var out bytes.Buffer
	succeed(t, WriteXLSX(&out, &Table{Rows: 4, Columns: []Column{
		column("text", Text, "=1+1", "007", `"湖北" <b>`, "a_x0041_\x1b"),
		column("share", Share, 1.0/3, math.NaN(), math.Inf(1), 2.9999999999999996),
		column("time", Time, noon, nil, noon, noon),
	}}))
	got, err := ReadText(file(t, "book.dat", out.String()), "gbk")
	const at = "\t2026-03-01 12:30:05\n"
	want := "text\tshare\ttime\n=1+1\t0.333333333333333" + at + "007\t\t\n\"\"\"湖北\"\" <b>\"\t" + at + "a_x0041_\\x1b\t3" + at
	if err != nil || got != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestStreamedRowsFillFurtherSheets(t *testing.T) {
	part := &Table{Rows: 3, Columns: []Column{column("n", Integer, 1, 2, 3)}}
	var out bytes.Buffer
	succeed(t, writeXLSX(&out, []Named{{"Sheet", &Table{Columns: part.Columns, More: func(yield func(*Table) error) error {
		return errors.Join(yield(part), yield(part))
	}}}}, 3))
	book, err := excelize.OpenReader(&out)
	succeed(t, err)
	got := ""
	for _, sheet := range book.GetSheetList() {
		columns, err := book.GetCols(sheet)
		panes, panesErr := book.GetPanes(sheet)
		succeed(t, err, panesErr)
		if got += strings.Join(columns[0], ""); !panes.Freeze {
			t.Errorf("the header of %s is not frozen", sheet)
		}
	}
	if got != "n12n31n23" {
		t.Errorf("the sheets hold %s", got)
	}
}

func TestWantedSheetIsRead(t *testing.T) {
	for from1904, days := range map[bool]float64{false: 46082, true: 44620} {
		book, rounded := excelize.NewFile(), `[Red]0.0" days"`
		_, sheetErr := book.NewSheet("Data")
		date, dateErr := book.NewStyle(&excelize.Style{NumFmt: 14})
		number, numberErr := book.NewStyle(&excelize.Style{CustomNumFmt: &rounded})
		var out bytes.Buffer
		succeed(t, sheetErr, dateErr, numberErr, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}),
			book.SetCellStr("Sheet1", "A1", "Notes"), book.SetSheetRow("Data", "B3", &[]any{"Date", "Value"}),
			book.SetSheetRow("Data", "B5", &[]any{days, nil, "a note"}), book.SetCellDefault("Data", "C5", "0.30000000000000004"),
			book.SetCellStyle("Data", "B5", "B5", date), book.SetCellStyle("Data", "C5", "C5", number), book.Write(&out))
		s, err := Read(file(t, "book.xlsx", out.String()), "", append(TimeWants(), Want{Name: "value"})...)
		succeed(t, err)
		times, timesErr := s.Times()
		values, err := s.Numbers("value")
		succeed(t, timesErr, err)
		if times[0].Format(time.DateOnly) != "2026-03-01" || values[0] != 0.30000000000000004 || s.Line(0) != 5 {
			t.Errorf("got %v and %v on line %d", times, values, s.Line(0))
		}
	}
}

func TestBadWorkbooks(t *testing.T) {
	for want, size := range map[string]uint64{"limit of 1 GiB": 1 << 40, "damaged": 10} {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: size})
		succeed(t, err, archive.Close())
		if _, err := ReadText(file(t, "bad.xlsx", out.String()), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATableOnTwoSheetsIsNotHalfRead(t *testing.T) {
	rows := &Table{Rows: 1, Columns: []Column{column("user", Text, "a"), column("item", Text, "b")}}
	var out bytes.Buffer
	succeed(t, WriteWorkbook(&out, []Named{{"May", rows}, {"June", rows}}))
	_, err := Read(file(t, "book.xlsx", out.String()), "", Want{Name: "user"}, Want{Name: "item"})
	if err == nil || !strings.Contains(err.Error(), `"May" and "June"`) {
		t.Errorf("got %v", err)
	}
}
