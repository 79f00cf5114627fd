package table

import (
	"strings"
	"testing"
)

func TestAnAddedColumnReachesStreamedRows(t *testing.T) {
	constant := func(name string, n int) Column {
		return Column{Name: name, Kind: Integer, Int: func(int) int { return n }}
	}
	streamed := &Table{Rows: 1, Columns: []Column{constant("a", 1)}, More: func(yield func(*Table) error) error {
		return yield(&Table{Rows: 2, Columns: []Column{constant("a", 2)}})
	}}
	var out strings.Builder
	if err := WriteCSV(&out, streamed.With(constant("b", 7))); err != nil || out.String() != "a,b\n1,7\n2,7\n2,7\n" || len(streamed.Columns) != 1 {
		t.Errorf("got %q (%v)", out.String(), err)
	}
}
