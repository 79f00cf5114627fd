package basket

import (
	"fmt"
	"strings"
	"testing"

	"logatlas/data/table"
)

func TestColumnsChosenByHand(t *testing.T) {
	path := file(t, "Downloads\n\nwho,time,item,x,x\nu,1,no,\"a; b\",c\n")
	sheet, err := table.ReadWhole(path, "", table.Want{Name: "who"})
	if err != nil {
		t.Fatal(err)
	}
	if headers := sheet.Columns(); strings.Join(headers, "|") != "who|time|item|x|x (5)" {
		t.Errorf("got %q, %v", headers, err)
	}
	records, err := ReadRecords(path, "", map[string]string{"user": "who", "item": "x (5)"})
	if got := fmt.Sprint(records, err); got != "&{[c] [u] [[{1 0}]] 2 0} <nil>" {
		t.Errorf("got %s", got)
	}
	catalog, err := ReadCatalog(path, "", map[string]string{"title": "x", "category": "Who"})
	if catalog["no"] != (Entry{"a; b", "u"}) {
		t.Errorf("got %v, %v", catalog, err)
	}
	if _, err := ReadCatalog(path, "", map[string]string{"title": "x", "category": "gone"}); err == nil || !strings.Contains(err.Error(), `"gone"`) {
		t.Errorf("got %v", err)
	}
}
