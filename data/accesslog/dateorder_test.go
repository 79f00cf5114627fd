package accesslog

import (
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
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
		csvOf("25/3/2026 9:00") + "\nmei,no page,3/25/2026 9:00":     "2026-03-25 09:00:00, time",
		"date,time,ip,url\n25/3/2026 9:00,15,192.0.2.1,/a":           "2026-03-25 09:00:00",
	} {
		if got, err := outcomes(t, text, Options{}, 1); strings.Join(got, ", ") != want {
			t.Errorf("%s\ngot %q, %v", text, got, err)
		}
	}
}

func TestPreviewSettlesDatesByTheWholeFile(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), map[string]string{"a": csvOf("3/1/2026 9:00", "3/25/2026 9:00")})
	if _, lines, err := Preview(t.Context(), []string{dir}, Options{}, "", 2); err != nil || lines[1].Time.Month() != time.March {
		t.Errorf("got %+v, %v", lines, err)
	}
}
