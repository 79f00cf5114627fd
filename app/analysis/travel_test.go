package analysis

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"logatlas/app/demo"
	"logatlas/app/study"
	"logatlas/data/sample"
)

func noLogs() *study.Selection {
	return must(study.WithoutLogs(study.DefaultSettings())).All(study.Display{})
}

func TestTheSampleTracks(t *testing.T) {
	privateCache(t)
	s, path := noLogs(), must(demo.PrepareTracks(t.Context())).Paths[0]
	with := func(pairs ...string) map[string]string {
		values := map[string]string{"tracks": path}
		for pair := range slices.Chunk(pairs, 2) {
			values[pair[0]] = pair[1]
		}
		return values
	}
	t.Run("planted routines are found, and couriers have none", func(t *testing.T) {
		r, hours := run(t, Routines, with(), s), map[string]int{}
		for row := range r.Table.Rows {
			var start, end int
			must(fmt.Sscanf(columnOf(r, "start").Display(row)+" "+columnOf(r, "end").Display(row), "%d:00 %d:00", &start, &end))
			hours[columnOf(r, "user").Display(row)] += end - start
		}
		for _, person := range sample.People() {
			if got := hours[person.Name]; person.Routine != nil && got < 16 || person.Routine == nil && got > 4 {
				t.Errorf("%s has %d routine hours", person.Name, got)
			}
		}
	})
	t.Run("a filter recolours the same areas", func(t *testing.T) {
		all, one := run(t, Areas, with(), s), run(t, Areas, with("only", "area:2"), s)
		for row := range all.Table.Rows {
			want := 0
			if row == 1 {
				want = columnOf(all, "visits").Int(row)
			}
			if got := columnOf(one, "visits").Int(row); got != want || columnOf(one, "area").Display(row) != columnOf(all, "area").Display(row) {
				t.Errorf("area %d has %d visits, want %d", row+1, got, want)
			}
		}
	})
	t.Run("every figure and detail is whole", func(t *testing.T) {
		user := sample.People()[0].Name
		for _, kind := range []Kind{Areas, Routines, Groups} {
			for _, values := range []map[string]string{with(), with("only", "group:1", "figure", "map"), with("only", user, "embed-alone", "true", "by-place", "true", "by-user", "true")} {
				(&proofreader{T: t, inspected: map[string]bool{}}).readResult(s, run(t, kind, values, s))
			}
		}
	})
}

func TestTracksThatGiveNoAreasSayWhy(t *testing.T) {
	for want, rows := range map[string]string{
		"stay in one place": "a,2026-03-01 10:00,114.3,30.5|a,2026-03-01 11:00,114.3,30.5",
		"within 6 hours":    "a,2026-03-01 10:00,114.3,30.5|a,2026-03-02 10:00,114.4,30.5",
		"2 fixes at 0, 0":   "a,2026-03-01 10:00,0,0|a,2026-03-01 11:00,0,0",
	} {
		path := filepath.Join(t.TempDir(), "tracks.csv")
		if err := os.WriteFile(path, []byte("user,time,lon,lat\n"+strings.ReplaceAll(rows, "|", "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Run(t.Context(), must(Routines.With(map[string]string{"tracks": path})), noLogs()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestAnAreaOfPagesBecomesTheFilter(t *testing.T) {
	s := openSample(t, 20_000)
	r := run(t, Areas, map[string]string{"dimensions": "16"}, s)
	for row := range r.Table.Rows {
		kept := must(s.Where(t.Context(), *must(Inspect(t.Context(), s, r, r.RowKey(row))).Condition))
		if views, users := columnOf(r, "visits").Int(row), columnOf(r, "users").Int(row); len(kept.Views) != views || len(kept.Users) != users {
			t.Errorf("area %d has %d visits by %d users, and its filter keeps %d by %d", row+1, views, users, len(kept.Views), len(kept.Users))
		}
	}
	if r.Table.Rows < 2 {
		t.Errorf("%d areas", r.Table.Rows)
	}
}
