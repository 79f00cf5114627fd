//go:build cgo && !nogui

package desktop

import (
	"context"
	"testing"

	"logatlas/app/analysis"
	"logatlas/app/study"
	"logatlas/parallel"
)

type faulty struct{}

func (faulty) Options() []analysis.Option { return nil }

func (faulty) Run(context.Context, *study.Selection) (*analysis.Result, error) {
	parallel.Do(func() { panic("a fault in a worker") }, func() { panic("a fault in a worker") })
	return new(analysis.Result), nil
}

func TestAFaultStaysInItsView(t *testing.T) {
	d, _ := openSmallLog(t)
	d.space.views[d.space.indexOf(analysis.Usage.Name)].kind.New = func() analysis.Analysis { return faulty{} }
	d.click("Usage")
	d.wantText("a fault in a worker")
	d.click("Map")
	d.wantText("Users by province, China")
}

func TestAViewThatLacksItsTableOffersToChooseOne(t *testing.T) {
	d, _ := openSmallLog(t)
	for _, way := range [][]string{{"Map", "Correlation"}, {"Users", "By registry"}} {
		d.click(way...)
		d.click("Choose a table")
		d.wantText("Tables and boundaries")
		d.click("Cancel")
	}
}

func TestATrendOfTooFewDaysAsksForMoreLogs(t *testing.T) {
	d := newDriver(t)
	d.drop(writeLog(t, "access.log", request(wuhan, 1, "/rivers", firefox), request(beijing, 2, "/rivers", firefox)))
	d.click("Hot spots", "Trends")
	d.wantText("These logs touch 2 days, and a trend needs at least 4")
	d.wantNoText("Choose a")
}

func TestRejectedLinesAreOneClickAway(t *testing.T) {
	d, _ := openSmallLog(t)
	d.click("1 line rejected")
	d.wantText("not laid out as any known log line")
}

func TestTroubleIsExplained(t *testing.T) {
	d := newDriver(t)
	d.drop(writeLog(t, "error.log", "no requests here"))
	d.wantText("No access log was found", "error.log", "Drop a folder")

	d.drop(writeLog(t, "access.log", request("10.0.0.1", 1, "/", firefox)))
	d.click("Dismiss", "Map")
	d.wantText("load balancer")

	d.drop(writeLog(t, "access.log", request(wuhan, 1, "/", firefox)))
	d.click("Hot spots")
	d.wantText("Too few places")
	d.click("Over:", "Regions")
	d.wantText("queen contiguity")
}
