package sample

import (
	"encoding/csv"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCatalogListsEveryDataset(t *testing.T) {
	var text strings.Builder
	if err := WriteCatalog(&text); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(text.String())).ReadAll()
	s := newSite(rand.New(rand.NewPCG(1, 1)))
	if err != nil || len(rows) != 1+len(s.datasets) {
		t.Fatalf("got %d rows, %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		if s.pages["/dataset/"+row[0]] == nil {
			t.Errorf("no such dataset: %q", row)
		}
	}
	for _, want := range []string{"land-use-100k,Land use 1:100k,Land", "ndvi-250m,NDVI 250 m,Vegetation", "runoff-yellow-river,Runoff (Yellow River),Water"} {
		if !strings.Contains(text.String(), want+"\n") {
			t.Errorf("no row %q", want)
		}
	}
}
