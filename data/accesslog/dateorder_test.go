package accesslog

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"logatlas/data/source"
)

// outcomes gives the time of each request in the order of the lines, or why its line was rejected.
func outcomes(t *testing.T, text string, o Options, workers int) ([]string, error) {
	t.Helper()
	var blocks sync.Map
	work := func(s *Scanner) {
		var got []string
		for r := new(Request); s.Next(r); {
			if s.Reason != Accepted {
				got = append(got, s.Reason.String())
			} else if !s.Comment {
				got = append(got, time.Unix(int64(r.Time), 0).UTC().Format(time.DateTime))
			}
		}
		blocks.Store(s.Block, got)
	}
	x, err := Scan(t.Context(), []string{writeFiles(t, t.TempDir(), map[string]string{"a": text})}, o, slices.Repeat([]Worker{work}, workers))
	if err != nil {
		return nil, err
	}
	var all []string
	for _, b := range x.blocks {
		got, _ := blocks.Load(b)
		all = append(all, got.([]string)...)
	}
	if lines := fetchAll(t, x); len(lines) != x.Lines {
		t.Errorf("fetched %d lines of %d", len(lines), x.Lines)
	}
	return all, nil
}

func TestALaterDateSettlesTheOrder(t *testing.T) {
	for _, log := range []struct{ format, header, line string }{
		{"", "time,ip,url\n", "\"%s %s\",192.0.2.1,/a\n"},
		{"", "date;time;ip;url\n", "%s;%s;192.0.2.1;/a\n"},
		{"", "date;time;ip;url\n", "%s 00:00:00;%s;192.0.2.1;/a\n"},
		{"", "", `{"time":"%s %s","ip":"192.0.2.1","url":"/a"}` + "\n"},
		{"$remote_addr $time_local $remote_user $uri", "", "192.0.2.1 %s %s - /a\n"},
		{"$uri|$remote_addr|$time_local", "", "/a|192.0.2.1|%s %s\n"},
	} {
		for _, spelling := range [][2]string{
			{"2/1/2006", "15:04"}, {"1/2/2006", "3:04:05 PM"}, {"02-01-2006", "15:04:05"}, {"01-02-2006", "3:04 pm"}, {"2.1.2006", "15:04"},
			{"01.02.2006", "15:04"}, {"1/2/06", "15:04"}, {"2/1/06", "15:04 -0700"}, {"2006-01-02", "3:04:05 PM"}, {"1/2/2006", "3:04\u202fPM"},
		} {
			text, want := log.header, []string(nil)
			for at := time.Date(2026, 3, 1, 0, 30, 0, 0, time.UTC); at.Day() < 14; at = at.Add(12 * time.Hour) {
				text += fmt.Sprintf(log.line, at.Format(spelling[0]), at.Format(spelling[1]))
				want = append(want, at.Format(time.DateTime))
			}
			for i, content := range []string{text, text, gzipped(text, gzip.BestSpeed)} {
				if got, err := outcomes(t, content, Options{Format: log.format, BlockSize: 70 * i}, 1+2*i); !slices.Equal(got, want) {
					t.Fatalf("%s\ngot %q, %v", text, got, err)
				}
			}
		}
	}
}

func csvOf(times ...string) string {
	return "ip,url,time\n192.0.2.1,/a," + strings.Join(times, "\n192.0.2.1,/a,")
}

func TestDatesThatSettleNothing(t *testing.T) {
	for want, text := range map[string]string{
		`line 3: "1/3/2026 9:00" is ambiguous, and no other row settles it; write it as 2026-03-01 or 2026-01-03`: csvOf("3/3/2026 9:00", "1/3/2026 9:00"),
		`line 4: "3/25/2026 9:00" has its day and month in another order`:                                         csvOf("1/3/2026 9:00", "25/3/2026 9:00", "3/25/2026 9:00"),
		"write it as 2026-03-25 or 2025-03-26":                                                                    csvOf("25/03/26 9:00"),
	} {
		_, err := outcomes(t, text, Options{BlockSize: 20}, 3)
		if none, ok := errors.AsType[*NoLogsError](err); !ok || !errors.As(none.Problems[0], new(DateOrderError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOddDatesAmongOthers(t *testing.T) {
	for text, want := range map[string]string{
		csvOf("1/3/2026 9:00", "2026-03-25 9:00"):                    "date-order, 2026-03-25 09:00:00",
		csvOf("31/31/2026 9:00", "25/3/2026 9:00", "26/3/2026"):      "time, 2026-03-25 09:00:00, time",
		csvOf("1.3.2026 9:00", "2.3.2026 9:00 CST", "1.3.1960 9:00"): "2026-03-01 09:00:00, time, time",
		csvOf("3/3/2026 9:00 +0800"):                                 "2026-03-03 01:00:00",
		csvOf("2026-03-10Z", "1773108000"):                           "time, 2026-03-10 02:00:00",
		csvOf("25/3/2026 9:00") + "\nmei,no page,3/25/2026 9:00":     "2026-03-25 09:00:00, time",
		"date,time,ip,url\n25/3/2026 9:00,15,192.0.2.1,/a":           "2026-03-25 09:00:00",
	} {
		if got, err := outcomes(t, text, Options{}, 1); strings.Join(got, ", ") != want {
			t.Errorf("%s\ngot %q, %v", text, got, err)
		}
	}
}

func TestAClockTakesTheZoneOfItsDate(t *testing.T) {
	for cells, want := range map[string]string{
		"2026-03-10T00:00:00+08:00,00:00:00":       "2026-03-09 16:00:00",
		"2026-03-10T00:00:01+08:00,00:00:01":       "2026-03-09 16:00:01",
		"[10/Mar/2026:00:00:00 +0800],00:00:00":    "2026-03-09 16:00:00",
		"25/3/2026 0:00 +0800,2:30 PM":             "2026-03-25 06:30:00",
		"2026-03-10T00:00:00+08:00,09:00:00+01:00": "2026-03-10 08:00:00",
	} {
		if got, err := outcomes(t, "ip,url,date,time\n192.0.2.1,/a,"+cells, Options{}, 1); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, %v", cells, got, err)
		}
	}
}

func TestTheNextFieldIsNoHalfOfTheDay(t *testing.T) {
	for stamp, want := range map[string]string{
		"2026-03-25T10:00:00+08": "2026-03-25 02:00:00", "2026-03-25 10:00:00": "2026-03-25 10:00:00", "25.3.2026 10:00": "2026-03-25 10:00:00",
		"2026-03-25 10:00:00 PM": "2026-03-25 22:00:00", "3/25/2026 10:00 p.m. +0800": "2026-03-25 14:00:00",
	} {
		for _, login := range []string{"alice", "amy", "pm-li", "am.example.org", "p.m.lee", "梅"} {
			line := stamp + " " + login + " 192.0.2.1 /a"
			if got, err := outcomes(t, line, Options{Format: "$time_local $remote_user $remote_addr $uri"}, 1); !slices.Equal(got, []string{want}) {
				t.Errorf("%s: got %q, %v", line, got, err)
			}
		}
	}
}

func TestEachMemberOfAnArchiveSettlesItsOwnDates(t *testing.T) {
	var packed strings.Builder
	var want []string
	archive := tar.NewWriter(&packed)
	for i := range 30 {
		text := csvOf("1/3/2026 9:00", []string{"25/3/2026 9:00", "3/25/2026 9:00"}[i%2])
		want = append(want, []string{"2026-03-01 09:00:00", "2026-01-03 09:00:00"}[i%2], "2026-03-25 09:00:00")
		err := archive.WriteHeader(&tar.Header{Name: "same.csv", Size: int64(len(text))})
		if _, failure := io.WriteString(archive, text); err != nil || failure != nil {
			t.Fatal(err, failure)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if got, err := outcomes(t, gzipped(packed.String(), gzip.BestSpeed), Options{BlockSize: 20}, 3); !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}

	path := filepath.Join(writeFiles(t, t.TempDir(), map[string]string{"a": packed.String()}), "a")
	entries, _, _ := source.Find([]string{path})
	orders := &entryOrders{entry: entries[0], layouts: usualLayouts()}
	var files []source.File
	_, _ = entries[0].Walk(t.Context(), source.Options{}, func(f source.File, _ io.Reader) error { files = append(files, f); return nil })
	for i, f := range files {
		if i == 2 {
			_ = os.Remove(path) // two walks must do
		}
		if _, err := orders.of(t.Context(), f)(); err != nil {
			t.Fatalf("member %d of %d: %v", i, len(files), err)
		}
	}
}

func TestPreviewSettlesDatesByTheWholeFile(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), map[string]string{"a": csvOf("3/1/2026 9:00", "3/25/2026 9:00")})
	if _, lines, err := Preview(t.Context(), []string{dir}, Options{}, "", 2); err != nil || lines[1].Time.Month() != time.March {
		t.Errorf("got %+v, %v", lines, err)
	}
}
