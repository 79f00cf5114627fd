package analysis

import (
	"fmt"
	"strings"
	"testing"
)

func TestFromAProvinceToItsLogLines(t *testing.T) {
	lines := []string{
		logLine("202.114.64.60", "reader", "08:00", "/early"),
		logLine("166.111.4.100", "-", "09:00", "/elsewhere"),
		logLine("202.114.64.60", "reader", "10:00", "/late?token=s3cr3t"),
		logLine("202.114.64.61", "-", "10:01", "/neighbour"),
		logLine("202.114.64.60", "reader", "10:05", "/soil.zip"),
	}
	s := openLines(t, lines...)
	for _, s.FullAddresses = range []bool{false, true} {
		r := run(t, Regions, nil, s)
		province := must(Inspect(t.Context(), s, r, r.RowKey(0)))
		user := must(Inspect(t.Context(), s, r, province.Lists[len(province.Lists)-1].Rows[0].Key))
		session := must(Inspect(t.Context(), s, r, user.Lists[0].Rows[0].Key))
		const want = "[{2 users} {3 sessions} {4 pageviews}] [{2 sessions} {3 pageviews} {1 download}] [{2 pageviews} {5 min long}]"
		if got := fmt.Sprint(province.Stats, user.Stats, session.Stats); got != want || !strings.HasPrefix(province.Title, "Hubei") {
			t.Errorf("%s: got %s, want %s", province.Title, got, want)
		}
		if len(session.Lines) != 2 {
			t.Fatalf("got lines %v", session.Lines)
		}
		for i, number := range []int{3, 5} {
			if line := session.Lines[i]; line.File != "access.log" || line.Number != number || (line.Text == lines[number-1]) != s.FullAddresses {
				t.Errorf("line %d is %+v", number, line)
			}
		}
		shown := fmt.Sprint(province, user, session)
		for _, secret := range []string{"202.114.64.60", "reader", "s3cr3t"} {
			if strings.Contains(shown, secret) != s.FullAddresses {
				t.Errorf("with full addresses %v, %q is wrong in %s", s.FullAddresses, secret, shown)
			}
		}
	}
}

func TestStaleKeysAreErrors(t *testing.T) {
	s := openLines(t, logLine("166.111.4.100", "-", "09:00", "/"))
	for _, key := range []string{"rejection:0", "fate:99", "region:XX", "item:/gone", "hour:999", "lead:", "row:0", ""} {
		if _, err := Inspect(t.Context(), s, nil, key); err == nil {
			t.Errorf("%q was inspected", key)
		}
	}
}
