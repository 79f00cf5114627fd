package study

import (
	"testing"
	"time"
)

func TestPeriods(t *testing.T) {
	for _, c := range []struct {
		zone, from, to, words string
		hours                 float64
	}{
		{"UTC", "2024", "2024", "1 Jan – 31 Dec 2024", 366 * 24},
		{"+08:00", "2026-2", "2026/02", "1 – 28 Feb 2026", 28 * 24},
		{"+08:00", "2025-12-31", "2026-01-01", "31 Dec 2025 – 1 Jan 2026", 48},
		{"-0330", "2026-03-10 14:00", "2026-03-10 14:29", "10 Mar 2026 14:00 – 14:30", 0.5},
		{"America/New_York", "2026-03-08", "2026-03-08", "8 Mar 2026", 23},
		{"America/New_York", "2026-11-01", "2026-11-01", "1 Nov 2026", 25},
		{"America/Sao_Paulo", "2018-11-03", "2018-11-03", "3 Nov 2018", 24},
		{"America/Sao_Paulo", "2018-11-04", "2018-11-04", "4 Nov 2018", 23}, // it had no midnight
	} {
		p := must(ParsePeriod(c.from, c.to, must(ParseZone(c.zone))))
		if hours := p.To.Sub(p.From).Hours(); p.String() != c.words || hours != c.hours {
			t.Errorf("%v: got %q, %v hours", c, p, hours)
		}
	}
	for _, ends := range [][2]string{{"yesterday", ""}, {"", "2026-02-30"}, {"2026-03", "2026-02"}} {
		if _, err := ParsePeriod(ends[0], ends[1], time.UTC); err == nil {
			t.Errorf("%q was taken", ends)
		}
	}
}

func TestZones(t *testing.T) {
	for name, want := range map[string]int{"+8": 480, "UTC+05:45": 345, "gmt-10": -600, "-00:30": -30, "Asia/Shanghai": 480, "UTC": 0} {
		zone := must(ParseZone(must(ParseZone(name)).String()))
		if _, offset := spring.In(zone).Zone(); offset != 60*want {
			t.Errorf("%s is %d minutes east, want %d", name, offset/60, want)
		}
	}
	for _, name := range []string{"+15", "+08:60", "Mars/Olympus"} {
		if _, err := ParseZone(name); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestCalendarFollowsDaylightSaving(t *testing.T) {
	for _, name := range []string{"America/New_York", "America/Sao_Paulo", "America/Havana", "Asia/Beirut", "Australia/Lord_Howe", "+05:45"} {
		zone := must(ParseZone(name))
		year := must(ParsePeriod("2018", "2018", zone))
		unit, edges := year.Divide(400)
		if unit != Day || len(edges) != 366 {
			t.Fatalf("%s: %d edges by %s", name, len(edges), unit)
		}
		for i, edge := range edges[:365] {
			if edge.YearDay() != i+1 || edge.Add(-time.Second).Day() == edge.Day() {
				t.Fatalf("%s: day %d starts at %v", name, i+1, edge)
			}
		}
		clock := Clock{zone: zone}
		for at := year.From; at.Before(year.To); at = at.Add(29 * time.Minute) {
			if got, want := clock.HourOfWeek(uint32(at.Unix())), (int(at.Weekday())+6)%7*24+at.Hour(); got != want {
				t.Fatalf("%v is hour %d of the week, want %d", at, got, want)
			}
		}
	}
}

func TestStepsKeepToTheDaysWithPageviews(t *testing.T) {
	at := func(day, hour int) time.Time { return time.Date(2026, time.March, day, hour, 0, 0, 0, time.UTC) }
	weeks := Traffic{Span: Period{at(4, 10), at(12, 9)}, Edges: []time.Time{at(2, 0), at(9, 0), at(16, 0)}}
	if got := weeks.Steps(0, 0).String() + ", " + weeks.Steps(1, 1).String(); got != "4 – 8 Mar 2026, 9 – 12 Mar 2026" {
		t.Errorf("got %s", got)
	}
}
