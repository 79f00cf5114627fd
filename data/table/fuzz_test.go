package table

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func FuzzTable(f *testing.F) {
	for _, seed := range []string{
		"Title\n\nlon;lat;value\n1,5;2,5;\"1.234,5\"\n", "from,to,weight\na,\"b \"\"c\"\"\",2\n", "# note\n1 2\n2 3\n", "a,a,,a (2)\n1,2,3,4\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = unifyLines(text)
		var sheets []*Sheet
		if s, err := Parse("f", text, pointWants("")...); err == nil {
			_, _, _ = s.Degrees()
			sheets = append(sheets, s)
		}
		if s, err := edgeSheet("f", newFrame(text)); err == nil {
			sheets = append(sheets, s)
		}
		if h, err := headerBelowTitles(newFrame(text)); err == nil {
			if s, err := new(Sheet).fillWhole(h); err == nil {
				sheets = append(sheets, s)
			}
		}
		for _, s := range sheets {
			for _, name := range s.Columns() {
				if numbers, err := s.Numbers(name); len(s.Strings(name)) != s.Rows() || err == nil && len(numbers) != s.Rows() {
					t.Errorf("column %q does not have %d rows", name, s.Rows())
				}
			}
		}
	})
}

func FuzzQuotedCells(f *testing.F) {
	f.Add("a \"b\"", "c,\nd")
	f.Fuzz(func(t *testing.T, a, b string) {
		quoted := func(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
		s := scanner{quoted(a) + "," + quoted(b) + "\nnext", ',', 1}
		if cells, err := s.row(nil); !slices.Equal(cells, []string{trim(a), trim(b)}) || s.rest != "next" {
			t.Errorf("got %q, %v", cells, err)
		}
	})
}

func FuzzNumber(f *testing.F) {
	for _, seed := range []string{"-12.345", "1.234,5", "12,34,567", "1 234", "１２．５", "1e-7", "−3°", "0.123456789012345678"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		got, ok := point.parse(cell)
		if want, err := strconv.ParseFloat(cell, 64); err == nil && isDecimal(cell) && (!ok || got != want) {
			t.Errorf("got %v, want %v", got, want)
		}
		if other, _ := comma.parse(cell); math.IsNaN(got) || math.IsNaN(other) || math.IsInf(got, 0) || math.IsInf(other, 0) {
			t.Errorf("got %v and %v", got, other)
		}
	})
}

func FuzzTime(f *testing.F) {
	for _, seed := range []string{
		"2026-03-01T14:30:00.5+08:00", "13/01/2026 2:30 PM", "2026年3月1日 下午2时30分", "1 Mar 2026", "1772375400", "46082.5", "20260301143000",
	} {
		f.Add(seed, "01/02/2026")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		s, err := Parse("f", "time\tx\n"+first+"\n"+second, TimeWants()...)
		if err != nil {
			return
		}
		times, err := s.Times()
		if err != nil || len(times) == 0 {
			return
		}
		if want, err := time.Parse(time.RFC3339, first); err == nil && want.Sub(times[0]).Abs() > time.Microsecond {
			t.Errorf("got %v, want %v", times[0], want)
		}
	})
}
