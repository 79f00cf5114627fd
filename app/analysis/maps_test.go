package analysis

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/sample"
	"logatlas/geo/hotspot"
)

func cell(r *Result, name string, row int) any {
	return columnOf(r, name).Cell(row)
}

func total(r *Result, name string) (n int) {
	for row := range r.Table.Rows {
		n += cell(r, name, row).(int)
	}
	return n
}

// addUp sums the whole numbers in a text.
func addUp(words string) (n int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(strings.ReplaceAll(words, ",", ""), -1) {
		n += must(strconv.Atoi(digits))
	}
	return n
}

func TestMapsOfTheSample(t *testing.T) {
	s := openSample(t, sample.DefaultLines)
	spots := run(t, Hotspots, nil, s)
	t.Run("planted areas are found", func(t *testing.T) { checkPlanted(t, spots) })
	t.Run("hot spot counts agree", func(t *testing.T) {
		if got := total(spots, "users") + addUp(spots.Notes[len(spots.Notes)-1]); got != len(s.Users) {
			t.Errorf("the table and %q account for %d of %d users", spots.Notes, got, len(s.Users))
		}
		checkSpotLegend(t, spots)
	})
	t.Run("choropleth counts agree", func(t *testing.T) {
		for _, classes := range []string{"natural", "quantile", "equal"} {
			r := run(t, Regions, map[string]string{"within": "CN", "classes": classes}, s)
			if mapped := total(r, "users"); mapped != r.Facts["users_mapped"] || mapped+addUp(r.Notes[0]) != len(s.Users) {
				t.Errorf("the table has %d of %d users, beside %v and %q", mapped, len(s.Users), r.Facts, r.Notes)
			}
			checkChoroplethLegend(t, r)
		}
	})
}

func checkPlanted(t *testing.T, r *Result) {
	for _, area := range sample.Areas() {
		if !area.From.IsZero() {
			continue // it emerges too late to show over the whole period
		}
		// Rows come largest first, so this is the area's main city.
		row := 0
		for !area.Contains(orb.Point{cell(r, "lon", row).(float64), cell(r, "lat", row).(float64)}) {
			row++
		}
		if class := cell(r, "class", row).(int); float64(class)*(area.Boost-1) <= 0 {
			t.Errorf("%s, boosted by %v, has class %d", area.Name, area.Boost, class)
		}
	}
}

func checkSpotLegend(t *testing.T, r *Result) {
	rows := map[string]int{}
	for row := range r.Table.Rows {
		class, tested := cell(r, "class", row).(int)
		rows[className(hotspot.Spot{Class: class, Tested: tested})]++
	}
	for _, entry := range r.Draw().(*figure.Map).Legends[0].Entries {
		if entry.Count != text.Count(rows[entry.Label]) {
			t.Errorf("%s: %s in the legend, %d in the table", entry.Label, entry.Count, rows[entry.Label])
		}
		delete(rows, entry.Label)
	}
	if len(rows) > 0 {
		t.Errorf("the legend lacks %v", rows)
	}
}

func checkChoroplethLegend(t *testing.T, r *Result) {
	m, users, listed := r.Draw().(*figure.Map), map[any]int{}, 0
	for row := range r.Table.Rows {
		users[cell(r, "region", row)] = cell(r, "users", row).(int)
	}
	for _, entry := range m.Legends[0].Entries {
		ends, members := strings.Split(entry.Label, "–"), 0
		for _, area := range m.Areas {
			n := users[area.Region.Code]
			within := addUp(ends[0]) <= n && n <= addUp(ends[len(ends)-1])
			if within != (area.Fill == entry.Fill) {
				t.Errorf("%s, with %d users, is at odds with the class %s", area.Region.Name, n, entry.Label)
			}
			if within {
				members++
			}
		}
		if listed += members; entry.Count != text.Count(members) {
			t.Errorf("%s: %s in the legend, %d in the table", entry.Label, entry.Count, members)
		}
	}
	if listed != len(m.Areas) {
		t.Errorf("the legend counts %d of %d areas", listed, len(m.Areas))
	}
}

func TestCovariateNamedUsers(t *testing.T) {
	settings := study.DefaultSettings()
	settings.Covariates = filepath.Join(t.TempDir(), "own.csv")
	if err := os.WriteFile(settings.Covariates, []byte("region,users\nCN-BJ,4\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	paths := openLines(t, logLine("166.111.4.1", "-", "10:00", "/a"), logLine("166.111.4.1", "-", "10:01", "/b")).Paths
	s := must(study.Open(t.Context(), paths, settings, nil)).All(study.Display{})
	for per, want := range map[string]string{"users": "pageviews ÷ users, with 0.5.", "user": "pageviews per user, with 2."} {
		if got := run(t, Regions, map[string]string{"measure": "pageviews", "per": per}, s).Finding; got != "Beijing leads in "+want {
			t.Errorf("per %s: %q", per, got)
		}
	}
}

func TestOnePeriodHasItsOwnFinding(t *testing.T) {
	s := openLines(t, logLine("166.111.4.1", "-", "10:00", "/a"))
	if got := run(t, Periods, map[string]string{"at": "2026-03-10"}, s).Finding; got != "In 2026-03-10, Beijing is highest, with 1." {
		t.Errorf("got %q", got)
	}
}
