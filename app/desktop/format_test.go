//go:build cgo && !nogui

package desktop

import "testing"

func TestAnUnknownLayoutOpensOnceItsFormatIsPasted(t *testing.T) {
	d := newDriver(t)
	d.drop(writeLog(t, "odd.log", "200|2026-03-10T10:00:00+08:00|/rivers|"+wuhan, "200|2026-03-10T10:01:00+08:00|/lakes|"+beijing))
	d.click("Give the format")
	d.wantText("0 of the first 2 lines")
	d.entries()[0].SetText("$status|$time_iso8601|$request_uri|$remote_addr")
	d.settle()
	d.wantText("2 of the first 2 lines")
	d.click("Apply")
	if users := len(d.space.all.Users); users != 2 {
		t.Errorf("got %d users", users)
	}
}
