package table

import (
	"strings"
	"testing"
)

func TestWordsAreForPeopleAndCodesForFiles(t *testing.T) {
	codes, words := []any{"cold", nil, "hot"}, []string{"冷点", "?", "热点"}
	spots := Column{Name: "spot", Title: "Spot", Value: func(i int) any { return codes[i] }, Words: func(i int) string { return words[i] }}
	picked := (&Table{Rows: 3, Columns: []Column{spots}}).Pick([]int{2, 1})
	if got := ForPasting(picked); got != "Spot\n热点\n–\n" {
		t.Errorf("copied %q", got)
	}
	var csv strings.Builder
	if err := WriteCSV(&csv, picked); err != nil || !strings.Contains(csv.String(), "hot") || strings.Contains(csv.String(), "热点") {
		t.Errorf("wrote %q, %v", csv.String(), err)
	}
}
