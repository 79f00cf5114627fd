package table

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var writers = map[string]func(io.Writer, *Table) error{"text": WriteText, "csv": WriteCSV, "json": WriteJSON}

func written(format string, t *Table) string {
	var out strings.Builder
	if err := writers[format](&out, t); err != nil {
		panic(err)
	}
	return out.String()
}

func TestWrite(t *testing.T) {
	regions := &Table{Rows: 2, Columns: []Column{
		column("region", Text, "湖北", `A, "B"`),
		column("users", Integer, 3874, -5),
		column("z", Number, 1.23456789, math.Inf(1)),
		column("last", Time, time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC), nil),
	}}
	for format, want := range map[string]string{
		"text": "region  users     z  last\n湖北    3,874  1.23  2026-03-01 09:00:00\nA, \"B\"     -5     ∞  –\n",
		"csv":  "region,users,z,last\n湖北,3874,1.23456789,2026-03-01T09:00:00Z\n\"A, \"\"B\"\"\",-5,,\n",
		"json": `[
{"region":"湖北","users":3874,"z":1.23456789,"last":"2026-03-01T09:00:00Z"},
{"region":"A, \"B\"","users":-5,"z":null,"last":null}
]
`,
	} {
		if got := written(format, regions); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
	}
	if got := written("json", single()); got != "[]\n" {
		t.Errorf("no rows: got %q", got)
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "  @SUM(A1)": "'  @SUM(A1)", "+1": "'+1", "-1+2": "'-1+2", "\t=1": `\t=1`,
		"-1.5": "-1.5", "-": "-", "a=b": "a=b", "a;=1": `"a;'=1"`, "": `""`,
	} {
		if got := written("csv", single(text)); got != "v\n"+want+"\n" {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAnyTextStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
		table := single(text)
		for format, lines := range map[string]int{"text": 2, "csv": 2, "json": 3} {
			out := written(format, table)
			if joined := strings.ReplaceAll(out, "\n", ""); len(out)-len(joined) != lines || strings.ContainsFunc(joined, isControl) {
				t.Fatalf("%s: control code in %q", format, out)
			}
		}
		var objects []struct{ V string }
		if err := json.Unmarshal([]byte(written("json", table)), &objects); err != nil || objects[0].V != string([]rune(text)) {
			t.Fatalf("JSON gives %q, %v", objects, err)
		}
		rows, err := csv.NewReader(strings.NewReader(written("csv", table))).ReadAll()
		if err != nil || strings.ReplaceAll(rows[1][0], "'", "") != strings.ReplaceAll(Printable(text), "'", "") {
			t.Fatalf("CSV gives %q, %v", rows, err)
		}
	})
}

func TestOneHugeCellDoesNotPadTheRest(t *testing.T) {
	table := &Table{Rows: 2, Columns: []Column{column("page", Text, strings.Repeat("x", 70000), "/"), column("n", Integer, 1, 2)}}
	if got := written("text", table); !strings.HasSuffix(got, "x  1\n/     2\n") {
		t.Errorf("ends with %q", got[len(got)-20:])
	}
}

func TestWriteStreamsAndReportsFailure(t *testing.T) {
	table := largeTable(5000)
	closed, w := io.Pipe()
	closed.Close()
	for format, write := range writers {
		if got := strings.Count(written(format, table), ".html"); got != table.Rows {
			t.Errorf("%s: %d rows", format, got)
		}
		if err := write(w, table); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestConcurrentRowsKeepTheirOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	closed, broken := io.Pipe()
	closed.Close()
	for _, rows := range []int{0, 1, blockRows, 7*blockRows + 1} {
		table := largeTable(rows)
		table.More = func(yield func(*Table) error) error { return yield(largeTable(blockRows + 1)) }
		shared := *table
		shared.Concurrent = true
		for format, write := range writers {
			if written(format, &shared) != written(format, table) {
				t.Errorf("%s differs at %d rows", format, rows)
			}
			if err := write(broken, &shared); !errors.Is(err, io.ErrClosedPipe) {
				t.Errorf("%s: got %v", format, err)
			}
		}
		var objects []struct{ User int }
		if err := json.Unmarshal([]byte(written("json", &shared)), &objects); err != nil || len(objects) != rows+blockRows+1 {
			t.Errorf("%d rows gave %d objects, %v", rows, len(objects), err)
		}
	}
}

func TestBatchesStopAtAFailure(t *testing.T) {
	made := 0
	err := largeTable(1e9).Batches(t.Context(), 1, func(values []any, _ *Table, _ int) ([]any, error) {
		made++
		return append(values, nil), nil
	}, func([]any) error { return io.ErrShortWrite })
	if !errors.Is(err, io.ErrShortWrite) || made > (batchesQueued+2)*batchValues {
		t.Errorf("got %v after %d rows", err, made)
	}
}

func TestWorkbookReportsAFailedWrite(t *testing.T) {
	closed, w := io.Pipe()
	closed.Close()
	if err := WriteXLSX(w, largeTable(1)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkWriteXLSX(b *testing.B) {
	table := largeTable(200_000)
	for b.Loop() {
		if err := WriteXLSX(io.Discard, table); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	table := largeTable(1_000_000)
	table.Concurrent = true
	for format, write := range writers {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				if err := write(io.Discard, table); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
