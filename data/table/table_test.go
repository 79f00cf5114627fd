package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func column(name string, kind Kind, values ...any) Column {
	return Column{Name: name, Kind: kind, Value: func(row int) any { return values[row] }}
}

func single(values ...any) *Table {
	return &Table{Columns: []Column{column("v", Text, values...)}, Rows: len(values)}
}

func TestDisplay(t *testing.T) {
	for _, c := range []struct {
		kind  Kind
		value any
		want  string
	}{
		{Integer, 999, "999"}, {Integer, -123456, "-123,456"}, {Integer, 1234567.0, "1,234,567"}, {Text, 2026, "2026"},
		{Number, 3.14159, "3.14"}, {Number, -0.01234, "-0.012"}, {Number, 12345.6, "12,346"}, {Number, 2e-7, "2.0e-07"},
		{Number, math.Copysign(0, -1), "0.00"}, {Number, 1e30, "1e+30"}, {Number, math.Inf(-1), "-∞"},
		{Share, 0.233, "23.3%"}, {Share, 1, "100.0%"}, {Share, 0.0, "0.0%"}, {Share, 1e-5, "< 0.1%"}, {Share, 0.9999, "> 99.9%"},
		{Probability, 0.0004, "< 0.001"}, {Probability, 0.0456, "0.046"},
		{Time, time.Date(2026, 3, 1, 9, 5, 0, 0, time.FixedZone("", 8*3600)), "2026-03-01 09:05:00"},
		{Time, time.Time{}, "–"}, {Number, math.NaN(), "–"}, {Text, nil, "–"}, {Text, true, "true"}, {Integer, uint8(7), "7"},
		{Text, "北京\n\x1b[0m\u009b\u202e\xff\ufffd", `北京\n\x1b[0m\u009b\u202e\xff` + "\ufffd"},
	} {
		if got := column("v", c.kind, c.value).Display(0); got != c.want {
			t.Errorf("kind %d, %v: got %q, want %q", c.kind, c.value, got, c.want)
		}
	}
}

func TestOrderIsAStableSortWithUnknownLast(t *testing.T) {
	day := func(d int) time.Time { return time.Date(2026, 1, d, 0, 0, 0, 0, time.UTC) }
	ascending := [][]any{{-2, 1.5, 9, 10}, {"", "apple", "Banana", "北京"}, {day(1), day(2), day(3)}, {false, true}}
	rapid.Check(t, func(t *rapid.T) {
		known := rapid.SampledFrom(ascending).Draw(t, "values")
		ranks := rapid.SliceOf(rapid.IntRange(0, len(known))).Draw(t, "ranks")
		descending := rapid.Bool().Draw(t, "descending")
		values, want := make([]any, len(ranks)), make([]int, len(ranks))
		for row, rank := range ranks {
			want[row] = row
			if rank < len(known) {
				values[row] = known[rank]
				if descending {
					ranks[row] = -rank
				}
			}
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) })
		if got := single(values...).Order(0, descending); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", values, got, want)
		}
	})
}

func TestSearchAndPick(t *testing.T) {
	users := &Table{Rows: 3, Columns: []Column{
		column("city", Text, "Wuhan 武汉", "ÅRHUS", nil),
		column("country", Text, "China", "Denmark", "China"),
		column("views", Integer, 12, 13, 14),
	}}
	for query, want := range map[string][]int{
		" ": {0, 1, 2}, "CHINA": {0, 2}, "chi  武汉": {0}, "århus": {1}, "china denmark": {}, "12": {},
	} {
		if got := users.Search(query); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", query, got, want)
		}
	}
	picked := users.Pick([]int{2, 0})
	if got := fmt.Sprint(picked.Rows, picked.Columns[2].Value(0), picked.Columns[2].Value(1)); got != "2 14 12" {
		t.Errorf("picked %s", got)
	}
}

func largeTable(rows int) *Table {
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	pages := make([]string, 5000)
	for i := range pages {
		pages[i] = fmt.Sprintf("/Data/set-%d.html", i)
	}
	return &Table{Rows: rows, Columns: []Column{
		{Name: "time", Kind: Time, Value: func(row int) any { return start.Add(time.Duration(row) * time.Second) }},
		{Name: "user", Kind: Integer, Value: func(row int) any { return row * 7919 % 76111 }},
		{Name: "page", Kind: Text, Value: func(row int) any { return pages[row*7919%len(pages)] }},
	}}
}

func BenchmarkOrder(b *testing.B) {
	t := largeTable(1_000_000)
	for i, c := range t.Columns {
		b.Run(c.Name, func(b *testing.B) {
			for b.Loop() {
				t.Order(i, true)
			}
		})
	}
}

func BenchmarkSearch(b *testing.B) {
	t := largeTable(76_000)
	for b.Loop() {
		t.Search("data 42")
	}
}
