package basket

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestBasketsInALaterSheet(t *testing.T) {
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "orders.xlsx")
	_, err := book.NewSheet("Orders")
	if err = errors.Join(err, book.SetCellStr("Sheet1", "A1", "Read me"), book.SetSheetCol("Orders", "A1", &[]any{"Order", 1, 1, 2}),
		book.SetSheetCol("Orders", "B1", &[]any{"Item", "green tea", "rice", "rice"}), book.SaveAs(path)); err != nil {
		t.Fatal(err)
	}
	b, err := ReadBaskets(path, "")
	if got := fmt.Sprint(b, err); got != "&{[green tea rice] [[0 1] [1]] 0} <nil>" || Sniff(path, "") != BasketForm {
		t.Errorf("got %s, of form %d", got, Sniff(path, ""))
	}
}
