package analysis

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/data/sample"
	"logatlas/geo/locate"
)

// reopen reads a selection's logs again, with one side file.
func reopen(t *testing.T, s *study.Selection, name, content string, setting func(*study.Settings) *string) *study.Selection {
	settings, path := study.DefaultSettings(), filepath.Join(t.TempDir(), name)
	if *setting(&settings) = path; os.WriteFile(path, []byte(content), 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	return must(study.Open(t.Context(), s.Paths, settings, nil)).All(study.Display{})
}

// byKey gives a column's cells by those of another.
func byKey(r *Result, key, name string) map[any]any {
	cells := map[any]any{}
	for row := range r.Table.Rows {
		cells[cell(r, key, row)] = cell(r, name, row)
	}
	return cells
}

// fiveProvinces has one user in each, who view 1, 3, 2, 6 and 1 pages.
func fiveProvinces(t *testing.T, covariates string) *study.Selection {
	var lines []string
	for address, views := range map[string]int{"166.111.4.100": 1, "202.120.2.119": 3, "202.114.64.60": 2, "210.32.0.9": 6, "202.117.1.13": 1} {
		for i := range views {
			lines = append(lines, logLine(address, "-", fmt.Sprintf("10:%02d", i), fmt.Sprint("/page", i)))
		}
	}
	return reopen(t, openLines(t, lines...), "c.csv", covariates, func(s *study.Settings) *string { return &s.Covariates })
}

func TestRatesWithZeroAndMissingDenominators(t *testing.T) {
	s := fiveProvinces(t, "name,schools\n北京市,2\nShanghai,0\nHubei,\n浙江,4\nAnhui,5\nAtlantis,3\n")
	r := run(t, Regions, map[string]string{"measure": "pageviews", "per": "schools"}, s)
	rates := byKey(r, "region", "value")
	for region, want := range map[string]float64{"CN-BJ": 0.5, "CN-ZJ": 1.5, "CN-AH": 0} {
		if rates[region] != want {
			t.Errorf("%s: got %v, want %v", region, rates[region], want)
		}
	}
	for _, region := range []string{"CN-SH", "CN-HB", "CN-SN"} {
		if rate, ok := rates[region].(float64); ok && !math.IsNaN(rate) {
			t.Errorf("%s has no denominator, but the rate %v", region, rate)
		}
	}
	if len(r.Warnings) != 1 || !strings.HasSuffix(r.Warnings[0], ": Atlantis.") {
		t.Errorf("the warnings are %q", r.Warnings)
	}
	if got := byKey(run(t, Regions, map[string]string{"per": "Users"}, s), "region", "value")["CN-ZJ"]; got != 6.0 {
		t.Errorf("Zhejiang has %v pageviews per user", got)
	}
}

func TestCorrelationByHand(t *testing.T) {
	// x = 1, 2, 3, 4 and y = 1, 3, 2, 6, so Sxx = 5, Syy = 14 and Sxy = 7; the ranks differ by 0, 1, 1, 0.
	r := run(t, Correlate, map[string]string{"measure": "pageviews"}, fiveProvinces(t, "name,x\nBeijing,1\nShanghai,2\nHubei,3\nZhejiang,4\n"))
	r.Facts["residual"] = byKey(r, "region", "residual")["CN-HB"]
	for name, want := range map[string]float64{"pearson": 7 / math.Sqrt(70), "spearman": 0.8, "slope": 1.4, "intercept": -0.5, "residual": -1.7} {
		if got := r.Facts[name].(float64); !(math.Abs(got-want) < 1e-12) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestOwnBreaks(t *testing.T) {
	r := run(t, Regions, map[string]string{"measure": "pageviews", "breaks": "1,3"}, fiveProvinces(t, "name,x\nBeijing,1\n"))
	var got []string
	for _, entry := range r.Draw().(*figure.Map).Legends[0].Entries[:3] {
		got = append(got, strings.ReplaceAll(entry.Label, " ", "")+":"+entry.Count)
	}
	if want := []string{"4–6:1", "2–3:2", "1:2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRegionalAnalysesOfTheSample(t *testing.T) {
	s := openSample(t, sample.DefaultLines)
	for name, check := range map[string]func(*testing.T, *study.Selection){
		"periods add up": checkPeriods, "one item": checkOneItem, "own boundaries": checkBoundaries, "emerging area": checkEmerging, "geodatabase": checkGeodatabase,
	} {
		t.Run(name, func(t *testing.T) { check(t, s) })
	}
}

func checkPeriods(t *testing.T, s *study.Selection) {
	views := map[string]string{"measure": "pageviews", "within": "CN"}
	whole, change := total(run(t, Regions, views, s), "pageviews"), run(t, Change, views, s)
	before, after := total(change, "before"), total(change, "after")
	if periods := total(run(t, Periods, views, s), "value"); periods != whole || before+after != whole || total(change, "difference") != after-before {
		t.Errorf("of %d pageviews, the periods have %d and the halves %d and %d", whole, periods, before, after)
	}
}

func checkOneItem(t *testing.T, s *study.Selection) {
	item := s.Top(study.OfItem)[0].Value
	want := byKey(run(t, Regions, map[string]string{"within": "CN"}, must(s.Where(t.Context(), study.OfItem.Is(item)))), "region", "users")
	got := byKey(run(t, Regions, map[string]string{"within": "CN", "for-item": item}, s), "region", "value")
	if maps.DeleteFunc(got, func(_, n any) bool { return n == 0 }); len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func checkBoundaries(t *testing.T, s *study.Selection) {
	const feature = `{"type":"Feature","properties":{"name":%q},"geometry":{"type":"Polygon","coordinates":[[[%[2]v,20],[%[3]v,20],[%[3]v,45],[%[2]v,45],[%[2]v,20]]]}}`
	var features []string
	want := map[any]any{}
	for name, lon := range map[string][2]float64{"west": {100.0001, 115.0001}, "east": {115.0001, 125.0001}, "sea": {160, 170}} {
		features = append(features, fmt.Sprintf(feature, name, lon[0], lon[1]))
		box, count := orb.Bound{Min: orb.Point{lon[0], 20}, Max: orb.Point{lon[1], 45}}, 0
		for _, user := range s.Users {
			if user.Place.Precision == locate.City && box.Contains(user.Place.Point) {
				count++
			}
		}
		want[name] = count
	}
	layer := `{"type":"FeatureCollection","features":[` + strings.Join(features, ",") + `]}`
	r := run(t, Regions, nil, reopen(t, s, "own.geojson", layer, func(s *study.Settings) *string { return &s.Boundaries }))
	if got := byKey(r, "name", "users"); !maps.Equal(got, want) || total(r, "users")+addUp(r.Notes[0]) != len(s.Users) {
		t.Errorf("got %v and %q, want %v of %d", got, r.Notes, want, len(s.Users))
	}
}

func checkEmerging(t *testing.T, s *study.Selection) {
	r := run(t, Trends, nil, s)
	if trend, spot := byKey(r, "name", "trend")["Chengdu"], byKey(r, "name", "spot")["Chengdu"]; trend != "new" || spot != "hot" {
		t.Errorf("Chengdu is %v %v. %s", trend, spot, r.Finding)
	}
}

func checkGeodatabase(t *testing.T, s *study.Selection) {
	layers := map[string]*Result{}
	for _, layer := range run(t, Geodatabase, nil, s).Layers {
		layers[layer.Name] = &Result{Table: layer.Table}
	}
	users, sessions, ones := layers["users"], layers["sessions"], layers["session_pages"]
	if total(users, "sessions") != sessions.Table.Rows || total(users, "pageviews") != total(sessions, "pageviews") || total(layers["hot_spots"], "users") > total(layers["places"], "users") {
		t.Error("the layers' totals differ")
	}
	views := map[any]any{}
	for row := range sessions.Table.Rows {
		n, _ := views[cell(sessions, "user", row)].(int)
		views[cell(sessions, "user", row)] = n + cell(sessions, "pageviews", row).(int)
	}
	if !maps.Equal(views, byKey(users, "user", "pageviews")) {
		t.Error("the users' pageviews are not those of their sessions")
	}
	paths := byKey(layers["pages"], "page", "path")
	for page := range byKey(ones, "page", "page") {
		if paths[page] == nil {
			t.Fatalf("there is no page %v", page)
		}
	}
	if !maps.Equal(byKey(ones, "session", "session"), byKey(sessions, "session", "session")) {
		t.Error("session_pages has other sessions")
	}
}

func TestOwnGeolocation(t *testing.T) {
	// A MaxMind DB whose one node sends every address to one record.
	const database = "\x00\x00\x11\x00\x00\x11" + "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
		"\xe2\x47country\xe1\x48iso_code\x42CN\x4csubdivisions\x01\x04\xe1\x48iso_code\x42GD" + "\xab\xcd\xefMaxMind.com" +
		"\xe5\x4ddatabase_type\x44City\x4aip_version\xa1\x04\x4anode_count\xa1\x01\x4brecord_size\xa1\x18\x5bbinary_format_major_version\xa1\x02"
	r := run(t, Regions, nil, reopen(t, fiveProvinces(t, "name,x\nBeijing,1\n"), "own.mmdb", database, func(s *study.Settings) *string { return &s.GeoIP }))
	if got := byKey(r, "region", "users"); !maps.Equal(got, map[any]any{"CN-GD": 5}) || !strings.Contains(r.Credits, "own.mmdb") {
		t.Errorf("got %v, by %q", got, r.Credits)
	}
}
