package saved

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"logatlas/app/analysis"
	"logatlas/app/study"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func touch(t *testing.T, paths ...string) {
	t.Helper()
	for _, path := range paths {
		check(t, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600))
	}
}

// workIn moves to a new folder, and gives its name without links.
func workIn(t *testing.T) string {
	t.Helper()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	t.Chdir(folder)
	return folder
}

// The example is never edited: every release must open it, and find in it what is listed here.
func TestFormat1OpensWhole(t *testing.T) {
	s, err := Read("testdata/format-1/portal.logatlas")
	check(t, err)
	folder := folderOf("testdata/format-1/portal.logatlas")
	if want := []string{filepath.Join(folder, "logs")}; !slices.Equal(s.Paths, want) || s.Settings.Catalog != filepath.Join(folder, "tables", "catalog.csv") || s.Missing() != "" {
		t.Errorf("reads %v and %s; %q is missing", s.Paths, s.Settings.Catalog, s.Missing())
	}
	for name, want := range map[string]string{"portal": "ckan", "users": "address", "zone": "Asia/Shanghai", "exclude-address": "128.227.0.0/16", "scripts": "true", "endpoints": ""} {
		if got := s.Values()[name]; got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	views := map[string]View{
		"regions": {map[string]string{"measure": "pageviews", "within": "CN"}, map[string]string{"title": "用户分布", "width": "85", "dpi": "600", "zoom": "2,0.1,0,700,480"}, false},
		"rules":   {map[string]string{"min-support": "10%"}, map[string]string{}, true},
	}
	if s.Current != "regions" || !reflect.DeepEqual(s.Views, views) {
		t.Errorf("opens on %s with %v", s.Current, s.Views)
	}
	logs, err := analysis.Open(t.Context(), &s.Plan, nil)
	check(t, err)
	if dropped := s.Fit(logs.All(s.Display)); len(dropped) > 0 || len(s.Conditions) != 3 {
		t.Fatalf("keeps %v and drops %v", s.Conditions, dropped)
	}
	selection, err := logs.All(s.Display).Where(t.Context(), s.Conditions...)
	check(t, err)
	if len(logs.All(s.Display).Users) != 3 || len(selection.Views) != 2 || selection.Users[0].Place.Region != "CN-HB" || logs.Title("rivers") != "Rivers of China" {
		t.Errorf("%d users, of whom %v pass with %d pageviews", len(logs.All(s.Display).Users), selection.Users, len(selection.Views))
	}
}

func TestAnyBytesComeBack(t *testing.T) {
	word := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }), rapid.Just(escaped+"%zz"))
	rapid.Check(t, func(t *rapid.T) {
		s := blank()
		s.Paths, s.Conditions = []string{word.Draw(t, "path")}, study.Filter{study.OfItem.Is(word.Draw(t, "item"))}
		s.Settings.Catalog = word.Draw(t, "catalog")
		s.Views["regions"] = View{Options: map[string]string{}, Sheet: map[string]string{"title": word.Draw(t, "title")}}
		var content strings.Builder
		if err := s.encode(&content); err != nil {
			t.Fatal(err)
		}
		back, err := decode(content.String())
		if err != nil || !slices.Equal(back.Paths, s.Paths) || !slices.Equal(back.Conditions, s.Conditions) || !maps.Equal(back.Values(), s.Values()) || !reflect.DeepEqual(back.Views, s.Views) {
			t.Fatalf("%v from\n%s", err, content.String())
		}
	})
}

func TestAStudyMovesWithItsLogs(t *testing.T) {
	folder := workIn(t)
	touch(t, "a/logs/access.log", "a/studies/users.csv")
	s := blank()
	s.Paths, s.Settings.Registry, s.Display.FullAddresses = []string{"a/logs"}, filepath.Join(folder, "a/studies/users.csv"), true
	check(t, s.Write("a/studies/one.logatlas"), os.Rename("a", "b"))
	if content, _ := os.ReadFile("b/studies/one.logatlas"); strings.Contains(string(content), folder) {
		t.Errorf("it names this machine's folders:\n%s", content)
	}
	back, err := Read("b/studies/one.logatlas")
	check(t, err)
	if back.Paths[0] != filepath.Join(folder, "b/logs") || back.Missing() != "" || back.Display.FullAddresses {
		t.Errorf("got %+v", back.Plan)
	}
}

func TestWhatMovedWithASourceIsFound(t *testing.T) {
	folder := workIn(t)
	touch(t, "new/renamed/access.log", "new/users.csv", "old/catalog.csv", "new/catalog.csv")
	at := func(path string) string { return filepath.Join(folder, path) }
	s := blank()
	s.Paths, s.Settings.Registry, s.Settings.Catalog, s.Settings.Records = []string{at("old/logs")}, at("old/users.csv"), at("old/catalog.csv"), at("old/lost.csv")
	moved := s.Moved(s.Missing(), at("new/renamed"))
	if got := moved.Settings; moved.Paths[0] != at("new/renamed") || got.Registry != at("new/users.csv") || got.Catalog != at("old/catalog.csv") || moved.Missing() != at("old/lost.csv") {
		t.Errorf("got %+v", moved.Plan)
	}
}

func TestWhatCannotBeOpenedWholeIsRefused(t *testing.T) {
	const head = "format = 1\nsources = ['logs']\n"
	for content, want := range map[string]string{
		"format = 2\nsources = 7":    "newer LogAtlas, in format 2",
		"":                           "no LogAtlas study",
		"format = 1":                 "no LogAtlas study",
		"\x89PNG":                    "damaged",
		"format = 1\nsources = ['lo": "damaged",
		head + "colour = 'red'":      `"colour"`,
		head + "view = 'cubes'":      `"cubes"`,
		head + "filter = ['hour:x']": `"hour:x"`,
		head + "[views.regions.sheet]\nzoom = '2,NaN,0,700,400'": "five numbers",
		head + "form = 'cubes'":                                  `"cubes"`,
		head + "[settings]\nfull-addresses = 'true'":             `"full-addresses"`,
		head + "[settings]\nzone = 'Mars/Olympus'":               "Mars/Olympus",
		head + "[views.cubes]\ntable = true":                     `"cubes"`,
		head + "[views.regions.options]\nshade = '1'":            `"shade"`,
		head + "[views.regions.sheet]\nzoom = '2,0,0'":           "five numbers",
	} {
		if _, err := decode(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func TestAFailedSaveLeavesTheOldFile(t *testing.T) {
	workIn(t)
	s := blank()
	s.Paths = []string{"logs"}
	check(t, s.Write("one.logatlas"))
	s.Conditions = study.Filter{study.OfItem.Is(strings.Repeat("x", largest))}
	if err := s.Write("one.logatlas"); err == nil {
		t.Error("a study that could not be opened was saved")
	}
	if old, err := Read("one.logatlas"); err != nil || len(old.Conditions) > 0 {
		t.Errorf("the old one is lost: %v", err)
	}
}

func TestACommandHasOnlyWhatDiffers(t *testing.T) {
	folder := workIn(t)
	zone := study.FixedZone(8 * 3600)
	march, err := study.ParsePeriod("2026-03", "2026-03", zone)
	check(t, err)
	s := blank()
	s.Paths, s.Settings.Cleaning.Scripts, s.Settings.Cleaning.Endpoints = []string{"logs"}, true, nil
	s.Conditions = study.Filter{study.OnSite.Is("a.example"), study.OfItem.Is("it's"), march.Condition(), study.InRegion.Is("CN-HB")}
	s.Views["regions"] = View{Options: map[string]string{"measure": "sessions"}, Sheet: map[string]string{"dpi": "300", "width": "85"}}
	want := []string{"logatlas", "regions", filepath.Join(folder, "logs"), "--scripts", "--endpoints=", "--filter", "site:a.example", "--filter", "item:it's",
		"--from", "2026-03-01", "--to", "2026-03-31", "--region", "CN-HB", "--measure", "sessions", "--width", "85", "-o", "map.png"}
	if got := s.Command(analysis.Regions, "map.png", zone); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestASpelledPeriodIsTheSamePeriod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		zone, _ := time.LoadLocation(rapid.SampledFrom([]string{"UTC", "Asia/Shanghai", "America/Sao_Paulo"}).Draw(t, "zone"))
		step := rapid.SampledFrom([]int64{1, 3600}).Draw(t, "step")
		from := rapid.Int64Range(0, 1.8e9/step).Draw(t, "from") * step
		period := study.Period{From: time.Unix(from, 0), To: time.Unix(from+rapid.Int64Range(1, 1000).Draw(t, "length")*step, 0)}
		plan := study.Plan{Conditions: study.Filter{period.Condition()}}
		spelled := plan.Spelled(zone)
		if got, err := spelled.Filter(zone); err != nil || !slices.Equal(got, plan.Conditions) || len(spelled.Conditions) > 0 {
			t.Fatalf("%v is spelled %s to %s, which is %v (%v)", plan.Conditions, spelled.From, spelled.To, got, err)
		}
	})
}

func TestAShellTakesEveryArgumentAsText(t *testing.T) {
	if got, want := ShellOf("windows").Line([]string{"logatlas", `C:\logs`, "--title", "it's $(x) ’", "1,2", "007", "85"}), `logatlas C:\logs --title 'it''s $(x) ’’' '1,2' '007' 85`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip(err)
	}
	args := []string{"plain", "", "two words", "it's", `$(echo x) $HOME "q" ` + "`echo y`", `\d+\`, "*", "~", "a;b|c&d", "#c", "{a,b}", "湖北", "=x"}
	out, err := exec.CommandContext(t.Context(), shell, "-c", ShellOf("linux").Line(append([]string{"printf", `%s\n`}, args...))).Output()
	if got := string(out); err != nil || got != strings.Join(args, "\n")+"\n" {
		t.Errorf("got %q (%v)", got, err)
	}
}
