package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func timesOf(text string) ([]time.Time, error) {
	s, err := Parse("t.csv", text, TimeWants()...)
	if err != nil {
		return nil, err
	}
	return s.Times()
}

func TestTimes(t *testing.T) {
	for want, texts := range map[string][]string{
		"2026-03-01T00:00:00Z": {
			"2026/3/1", "1.3.2026", "01.03.26", "20260301", "2026年3月1日", "26年3月1日 星期日", "March 1st, 2026", "1-Mar-26", "２０２６－０３－０１",
			"01/03/2026\n13/03/2026", "03/01/2026\n03/13/2026", "3/1/26\n3/13/26", "03.01.2026\n03.13.2026", "2026-03-01 12:00 AM", "2026-02-28 24:00",
		},
		"2026-03-01T14:30:00Z": {
			"2026-03-01T14:30", "2026-03-01 2:30 p.m.", "2026年3月1日 下午2:30", "2026年3月1日14时30分00秒", "20260301143000", "202603011430", "20260301T143000Z",
			"1772375400", "1772375400000", "1772375400000000000", "Sun Mar  1 14:30:00 CST 2026", "14:30 1 Mar 2026", "1.3.2026 14.30",
			"46082.60417\n46083", "46082,6041666667",
		},
		"2026-03-01T14:30:00.25Z":   {"2026-03-01 14:30:00,25", "1772375400.25", "1772375400250000"},
		"2026-03-01T14:30:00+08:00": {"[01/Mar/2026:14:30:00 +0800]", "2026-03-01 14:30:00+08", "Sun Mar 01 2026 14:30:00 GMT+0800 (China Standard Time)"},
		"2026-03-03T00:00:00Z":      {"03/03/2026"},
		"0001-01-01T00:00:00Z":      {"NA"},
	} {
		for _, text := range texts {
			if got, err := timesOf("time\tx\n" + text); err != nil || got[0].Format(time.RFC3339Nano) != want {
				t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestDateAndTimeApart(t *testing.T) {
	got, err := timesOf("日期,时间\n13/03/2026,2:30 PM\n2026-03-13 00:00:00,143000\n20260313,1899-12-30 14:30\n2026-03-13,2026-03-13 14:30\n")
	if err != nil || len(got) != 4 {
		t.Fatal(got, err)
	}
	for row, at := range got {
		if at.Format(time.DateTime) != "2026-03-13 14:30:00" {
			t.Errorf("row %d: got %v", row, at)
		}
	}
}

func TestTimesErrors(t *testing.T) {
	for text, want := range map[string]string{
		"01/03/2026\n02/03/2026": "write it as 2026-03-01 or 2026-01-03",
		"26/03/01":               "write it as 2001-03-26 or 2026-03-01",
		"13/03/2026\n03/13/2026": `line 3: "03/13/2026" in column "time" has its day and month in another order`,
		"2026-02-29":             "is not a date",
		"2026-03-01 25:00":       "is not a date",
		"14:30:00":               "is not a date",
		"42":                     "is not a date",
	} {
		if _, err := timesOf("time\n" + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestTimesReadWhatTheStandardLibraryWrites(t *testing.T) {
	layouts := []string{time.RFC3339, time.RFC1123Z, time.RubyDate, "02/Jan/2006:15:04:05 -0700", "January 2, 2006 3:04:05 PM -07:00", "20060102150405-0700"}
	rapid.Check(t, func(t *rapid.T) {
		zone := time.FixedZone("", 900*rapid.IntRange(-48, 56).Draw(t, "zone"))
		want := time.Unix(rapid.Int64Range(0, 4e9).Draw(t, "time"), 0).In(zone)
		text := want.Format(rapid.SampledFrom(layouts).Draw(t, "layout"))
		if got, err := timesOf("time\tx\n" + text); err != nil || got[0].Format(time.RFC3339) != want.Format(time.RFC3339) {
			t.Fatalf("%q: got %v, %v", text, got, err)
		}
	})
}

func BenchmarkTimes(b *testing.B) {
	s, err := Parse("t.csv", "time\n"+strings.Repeat("2026-03-01 14:30:00\n", 1e6), TimeWants()...)
	for err == nil && b.Loop() {
		_, err = s.Times()
	}
	if err != nil {
		b.Fatal(err)
	}
}

func TestHeadersThatTellMoreOfATime(t *testing.T) {
	for text, want := range map[string]string{
		"time\n2026-03-01 14:30\n":                "2026-03-01T14:30:00Z false",
		"Time (UTC)\n2026-03-01 14:30\n":          "2026-03-01T14:30:00Z true",
		"Time (GMT+8)\n2026-03-01 14:30\n":        "2026-03-01T14:30:00+08:00 true",
		"Time (UTC)\n2026-03-01 14:30:00+01:00\n": "2026-03-01T14:30:00+01:00 true",
		"date,start time\n2026-03-01,14:30:00\n":  "2026-03-01T14:30:00Z false",
	} {
		sheet, err := Parse("", text, TimeWants()...)
		if err != nil {
			t.Fatal(err)
		}
		if times, err := sheet.Times(); err != nil || fmt.Sprint(times[0].Format(time.RFC3339), " ", sheet.Zoned()) != want {
			t.Errorf("%q: got %v (%v), want %s", text, times, err, want)
		}
	}
}
