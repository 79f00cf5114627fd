package track

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func TestTracksInALaterSheet(t *testing.T) {
	for want, rows := range map[string][2][]any{
		"[a] [[{1772323200 [114.5 30.5] 0}]]": {{"用户", "时间", "经度", "纬度"}, {"a", time.Unix(1772323200, 0).UTC(), 114.5, 30.5}},
		"[a] [[{1772323200 [0 0] 0}]] [home]": {{"user", "time", "place"}, {"a", "2026-03-01", "home"}},
	} {
		book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "tracks.xlsx")
		_, err := book.NewSheet("Fixes")
		if err = errors.Join(err, book.SetCellStr("Sheet1", "A1", "Read me"), book.SetSheetRow("Fixes", "A1", &rows[0]),
			book.SetSheetRow("Fixes", "A2", &rows[1]), book.SaveAs(path)); err != nil {
			t.Fatal(err)
		}
		s, err := Read(t.Context(), path, "")
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(s); got != want || !Sniff(path, "") {
			t.Errorf("got %s, sniffed %t", got, Sniff(path, ""))
		}
	}
}
