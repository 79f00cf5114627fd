package demo

import (
	"math"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/data/sample"
	"logatlas/geo/hotspot"
	"logatlas/geo/locate"
	"logatlas/geo/weights"
	"logatlas/mining/clean"
	"logatlas/mining/visit"
)

type user struct {
	place *locate.Place
	views []clean.Hit
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readSample(t *testing.T, seed uint64) (*clean.Log, []user) {
	dir := t.TempDir()
	check(t, Write(t.Context(), dir, sample.Options{Seed: seed}))
	log, err := clean.Read(t.Context(), []string{dir}, clean.DefaultSettings(), nil)
	check(t, err)
	visits, err := visit.Build(t.Context(), log, visit.ByAgent, visit.ByTimeout)
	check(t, err)
	users, addresses := make([]user, len(visits.Users)), make([]netip.Addr, len(visits.Users))
	for i, u := range visits.Users {
		users[i].views = visits.Views[visits.Sessions[u.Start].Start:visits.Sessions[u.End-1].End]
		addresses[i] = log.Clients[users[i].views[0].Client].Address
	}
	for i, location := range locate.FindAll(addresses) {
		users[i].place = location.Place
	}
	return log, users
}

// classNear runs the default Gi* over China's users in a period, and returns the class of the town nearest to a point.
func classNear(t *testing.T, users []user, from, to time.Time, point orb.Point) int {
	var places []orb.Point
	var values [][]float64
	for _, u := range users {
		views := len(slices.DeleteFunc(slices.Clone(u.views), func(h clean.Hit) bool {
			return int64(h.Time) < from.Unix() || int64(h.Time) >= to.Unix()
		}))
		if views == 0 || u.place.Country != "CN" || u.place.Precision != locate.City {
			continue
		}
		i := slices.Index(places, u.place.Point)
		if i < 0 {
			i, places, values = len(places), append(places, u.place.Point), append(values, nil)
		}
		values[i] = append(values[i], math.Log1p(float64(views)))
	}
	w, err := weights.Inverse(t.Context(), places, weights.DefaultBand(places), 25)
	check(t, err)
	result, err := hotspot.GiStar(t.Context(), values, w, hotspot.Options{FDR: true})
	check(t, err)
	nearest := 0
	for i, p := range places {
		if geo.DistanceHaversine(p, point) < geo.DistanceHaversine(places[nearest], point) {
			nearest = i
		}
	}
	return result.Spots[nearest].Class
}

func TestSample(t *testing.T) {
	log, users := readSample(t, 1)
	t.Run("fates", func(t *testing.T) { checkFates(t, log) })
	t.Run("people", func(t *testing.T) { checkPeople(t, users) })
	t.Run("areas", func(t *testing.T) { checkAreas(t, users) })
	t.Run("bundles", func(t *testing.T) { checkBundles(t, log, users) })
	t.Run("paths", func(t *testing.T) { checkPaths(t, log, users) })
}

func checkFates(t *testing.T, log *clean.Log) {
	if len(log.Fates) != sample.DefaultLines || len(log.Rejections) > 10 {
		t.Errorf("%d lines, of which %d are rejected", len(log.Fates), len(log.Rejections))
	}
	for fate := range clean.FateCount {
		if want := fate != clean.Duplicate; slices.Contains(log.Fates, fate) != want {
			t.Errorf("a line whose fate is %v: want %v", fate, want)
		}
	}
}

func checkPeople(t *testing.T, users []user) {
	provinces, towns, abroad := map[string]bool{}, map[string]bool{}, 0
	for _, u := range users {
		if u.place.Country == "CN" && u.place.Precision == locate.City {
			provinces[u.place.Region], towns[u.place.Region+u.place.City] = true, true
		} else if !slices.Contains([]string{"CN", "HK", "MO", "TW"}, u.place.Country) {
			abroad++
		}
	}
	if len(users) < 7000 || len(users) > 9000 || len(provinces) != 31 || len(towns) < 200 || abroad < 350 || abroad > 650 {
		t.Errorf("%d users, in %d provinces and %d towns; %d abroad", len(users), len(provinces), len(towns), abroad)
	}
}

func checkAreas(t *testing.T, users []user) {
	start := time.Date(2024, time.December, 31, 0, 0, 0, 0, time.UTC)
	end := start.AddDate(3, 0, 0)
	for _, area := range sample.Areas() {
		want := int(math.Copysign(3, area.Boost-1))
		if got := classNear(t, users, area.From, end, area.Centre); got != want {
			t.Errorf("%s has class %d, want %d", area.Name, got, want)
		}
		if !area.From.IsZero() && classNear(t, users, start, area.From, area.Centre) > 0 {
			t.Errorf("%s is hot before it emerges", area.Name)
		}
	}
}

func (u user) pages(log *clean.Log) (pages []string) {
	for _, view := range u.views {
		pages = append(pages, log.Pages[view.Page].Path)
	}
	return pages
}

func checkBundles(t *testing.T, log *clean.Log, users []user) {
	for _, bundle := range sample.Bundles() {
		var people, antecedent, consequent, both float64
		for _, u := range users {
			if bundle.Region != "" && bundle.Region != u.place.Region {
				continue
			}
			pages := u.pages(log)
			people++
			if slices.Contains(pages, bundle.Pages[2]) {
				consequent++
			}
			if slices.Contains(pages, bundle.Pages[0]) && slices.Contains(pages, bundle.Pages[1]) {
				antecedent++
				if slices.Contains(pages, bundle.Pages[2]) {
					both++
				}
			}
		}
		if confidence := both / antecedent; both < 50 || confidence < 0.6 || confidence < 2*consequent/people {
			t.Errorf("%v: %v users, confidence %.2f against %.2f", bundle.Pages, both, confidence, consequent/people)
		}
	}
}

func checkPaths(t *testing.T, log *clean.Log, users []user) {
	for _, path := range sample.Paths() {
		walks := 0
		for _, u := range users {
			for pages := u.pages(log); len(pages) >= len(path); pages = pages[1:] {
				if slices.Equal(pages[:len(path)], path) {
					walks++
				}
			}
		}
		if walks < 300 {
			t.Errorf("%v is walked %d times", path, walks)
		}
	}
}
