package table

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func lists(kind Kind, names *Names, rows ...[]int32) *Table {
	return &Table{Rows: len(rows), Columns: []Column{
		{Name: "pattern", Kind: kind, Names: names, List: func(row int) []int32 { return rows[row] }},
		{Name: "n", Kind: Integer, Int: func(row int) int { return 1000 * len(rows[row]) }},
		{Name: "share", Kind: Share, Float: func(row int) float64 { return float64(len(rows[row])) / 8 }},
	}}
}

func TestListsAndStreamedRows(t *testing.T) {
	names := NewNames([]string{"a", "b c", "=d"}, []string{"Alpha"})
	table := lists(Elements, names)
	table.More = func(yield func(*Table) error) error {
		return errors.Join(yield(lists(Elements, names, []int32{0, 1, Break, Wildcard})), yield(lists(Elements, names, []int32{2}, []int32{0})))
	}
	for want, write := range map[string]func(io.Writer, *Table) error{
		"pattern,n,share\n\"a \"\"b c\"\" > *\",4000,0.5\n'=d,1000,0.125\na,1000,0.125\n":                                WriteCSV,
		"pattern          n  share\na \"b c\" > *  4,000  50.0%\n=d           1,000  12.5%\na            1,000  12.5%\n": WriteText,
		`[
{"pattern":[["a","b c"],["*"]],"n":4000,"share":0.5},
{"pattern":[["=d"]],"n":1000,"share":0.125},
{"pattern":[["a"]],"n":1000,"share":0.125}
]
`: WriteJSON,
	} {
		var got strings.Builder
		if err := write(&got, table); err != nil || got.String() != want {
			t.Errorf("got %v\n%s\nwant\n%s", err, &got, want)
		}
		failing := Table{Columns: table.Columns, More: func(func(*Table) error) error { return io.ErrClosedPipe }}
		if err := write(io.Discard, &failing); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v from a failing stream", err)
		}
	}
}

func TestListsInTheWindow(t *testing.T) {
	table := lists(Elements, NewNames([]string{"x1", "b"}, []string{"Alpha", ""}), []int32{1, 0}, []int32{0, Break, 1}, []int32{1})
	if got := table.Pick([]int{1}).Columns[0].Display(0); got != "Alpha → b" {
		t.Errorf("displayed %q", got)
	}
	if got := table.Order(0, false); !slices.Equal(got, []int{2, 1, 0}) {
		t.Errorf("ordered %v", got)
	}
	if got := table.Search("ALPHA x1"); !slices.Equal(got, []int{0, 1}) {
		t.Errorf("found %v", got)
	}
}

func TestAnyNamesCanBeReadBack(t *testing.T) {
	name := rapid.StringOfN(rapid.RuneFrom([]rune("ab北 >*\"'\\,=-\n\x1b\u202e")), 0, 20, -1)
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(name, 3, 3).Draw(t, "names")
		table := lists(Items, NewNames(names, nil), []int32{0, 1, 2})
		var objects []struct{ Pattern []string }
		if err := json.Unmarshal([]byte(written("json", table)), &objects); err != nil || !reflect.DeepEqual(objects[0].Pattern, names) {
			t.Fatalf("JSON gave %q, %v", objects, err)
		}
		rows, err := csv.NewReader(strings.NewReader(written("csv", table))).ReadAll()
		if err != nil || isFormula(rows[1][0]) || Printable(rows[1][0]) != rows[1][0] {
			t.Fatalf("CSV gave %q, %v", rows, err)
		}
		rest := strings.TrimPrefix(rows[1][0], "'")
		for _, want := range names {
			word, _, _ := strings.Cut(rest, " ")
			got := word
			if word[0] == '"' {
				word, _ = strconv.QuotedPrefix(rest)
				got, _ = strconv.Unquote(word)
			}
			if rest = strings.TrimPrefix(rest[len(word):], " "); got != want {
				t.Fatalf("read %q in %q, want %q", got, rows[1][0], want)
			}
		}
	})
}

func TestRememberedNumbersAreExact(t *testing.T) {
	value := func(row int) float64 { return float64(row%20_000) / 7e9 }
	plain := &Table{Rows: 40_000, Columns: []Column{{Value: func(row int) any { return value(row) }}}}
	if written("csv", &Table{Rows: plain.Rows, Columns: []Column{{Float: value}}}) != written("csv", plain) {
		t.Error("Float and Value differ")
	}
}

func BenchmarkWriteItemsets(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	names, ids := make([]string, 120), make([]int32, 1<<16)
	for i := range ids {
		names[i%120], ids[i] = strconv.Itoa(i%120), r.Int32N(120)
	}
	count := func(row int) int { return 1000 + 9*int(ids[row%60_000]) + row%9 }
	table := &Table{Rows: 1_350_000, Columns: []Column{
		{Kind: Items, Names: NewNames(names, nil), List: func(row int) []int32 { return ids[row%60_000:][:8+row%5] }},
		{Kind: Integer, Int: count},
		{Kind: Share, Float: func(row int) float64 { return float64(count(row)) / 8124 }},
	}}
	for b.Loop() {
		if err := WriteCSV(io.Discard, table); err != nil {
			b.Fatal(err)
		}
	}
}
