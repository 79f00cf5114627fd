package study

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"logatlas/geo/locate"
	"logatlas/mining/clean"
)

const (
	beijing, wuhan, florida, private = "166.111.4.100", "202.114.64.60", "128.227.9.48", "192.168.1.20"
	chrome                           = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36"
)

// spring is two days before New York's clocks go forward.
var spring = time.Date(2026, 3, 6, 0, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func logLine(address, login string, at time.Time, page, referrer, agent string) string {
	return fmt.Sprintf("%s - %s [%s] \"GET %s HTTP/1.1\" 200 512 %q %q\n", address, login, at.Format("02/Jan/2006:15:04:05 -0700"), page, referrer, agent)
}

func open(t *testing.T, log string) *Selection {
	t.Helper()
	path := filepath.Join(t.TempDir(), "access.log")
	if err := os.WriteFile(path, []byte(log), 0o600); err != nil {
		t.Fatal(err)
	}
	settings := DefaultSettings()
	settings.Cleaning.Scripts = true
	return must(Open(t.Context(), []string{path}, settings, nil)).All(Display{Zone: must(ParseZone("America/New_York"))})
}

func randomStudy(t *testing.T, random *rand.Rand) *Selection {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	var log strings.Builder
	for range 150 {
		at := spring.Add(time.Duration(random.IntN(5*24*3600)) * time.Second)
		address, login, agent := pick(beijing, wuhan, florida, private, "202.120.2.119"), pick("-", "-", "-", "reader"), pick(chrome, chrome, "curl/8.5.0")
		for range 1 + random.IntN(4) {
			at = at.Add(time.Duration(10+random.IntN(1500)) * time.Second)
			log.WriteString(pick("a.example.org:443 ", "b.example.org:443 "))
			log.WriteString(logLine(address, login, at, pick("/", "/maps", "/soil.zip"), pick("-", "https://search.example.com/", "https://a.example.org/"), agent))
		}
	}
	return open(t, log.String())
}

type session struct {
	user  User
	views []clean.Hit
}

func sessionsIn(s *Selection) (all []session) {
	for u, user := range s.Users {
		for _, span := range s.SessionsOf(u) {
			all = append(all, session{user, s.Views[span.Start:span.End]})
		}
	}
	return all
}

// conditionsMet lists a condition for every field that one pageview has a value of.
func conditionsMet(s *Selection, in session, view clean.Hit) []Condition {
	at, page, place := s.Time(view.Time), s.Log.Pages[view.Page], in.user.Place
	day := time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, s.Zone)
	met := []Condition{
		Period{day, day.AddDate(0, 0, 1)}.Condition(), AtHour.Equals((int(at.Weekday())+6)%7*24 + at.Hour()),
		OnSite.Is(page.Site), OfItem.Is(s.Log.Items[page.Item]), OfKind.Is(in.user.Kind()), WithISP.Is(in.user.ISP), IsUser.Equals(in.user.Number),
		FromSource.Is(s.Source(in.views)), OfLength.Equals(len(in.views)), IsSession.Equals(int(in.views[0].Line)),
		InRegion.Is(place.Country), InRegion.Is(place.Region),
	}
	if place.Precision == locate.City {
		met = append(met, CityOf(place))
	}
	return slices.DeleteFunc(met, func(c Condition) bool { return c == InRegion.Is("") })
}

func bruteForce(s *Selection, from []session, c Condition) (kept []session) {
	for _, in := range from {
		views := slices.DeleteFunc(slices.Clone(in.views), func(v clean.Hit) bool { return !slices.Contains(conditionsMet(s, in, v), c) })
		if len(views) > 0 {
			kept = append(kept, session{in.user, views})
		}
	}
	return kept
}

func TestWhereMatchesBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	all := randomStudy(t, random)
	sessions, tried := sessionsIn(all), map[Field]bool{}
	for range 300 {
		var filter []Condition
		want := sessions
		for range 1 + random.IntN(3) {
			in := sessions[random.IntN(len(sessions))]
			met := conditionsMet(all, in, in.views[random.IntN(len(in.views))])
			c := met[random.IntN(len(met))]
			filter, want, tried[c.Field] = append(filter, ParseKey(c.Key())), bruteForce(all, want, c), true
		}
		got := must(all.Where(t.Context(), filter...))
		if !reflect.DeepEqual(sessionsIn(got), want) || len(got.Sessions) != len(want) {
			t.Fatalf("%v keeps %d sessions that differ from the %d wanted", filter, len(got.Sessions), len(want))
		}
	}
	if len(tried) != 12 {
		t.Errorf("only these fields were tried: %v", tried)
	}
}

func TestTopCountsWhatItsConditionPicks(t *testing.T) {
	all := randomStudy(t, rand.New(rand.NewPCG(3, 4)))
	for _, field := range []Field{InRegion, InCity, OfItem, WithISP, FromSource, OnSite} {
		tallies := all.Top(field)
		if len(tallies) == 0 {
			t.Errorf("no value of %s", field)
		}
		for _, tally := range tallies {
			s := must(all.Where(t.Context(), tally.Condition))
			want, special := map[Field]int{FromSource: len(s.Sessions), OnSite: len(s.Views)}[field]
			if !special {
				want = len(s.Users)
			}
			if tally.Count != want {
				t.Errorf("%v, but it picks %d", tally, want)
			}
		}
	}
}

func TestTrafficCountsWhatEachStepPicks(t *testing.T) {
	all := randomStudy(t, rand.New(rand.NewPCG(5, 6)))
	for most, unit := range map[int]Unit{1: Month, 3: Week, 10: Day, 200: Hour} {
		traffic, total := all.Traffic(most), 0
		for i, count := range traffic.Counts {
			if want := len(must(all.Where(t.Context(), traffic.Steps(i, i).Condition())).Views); count != want {
				t.Errorf("%s %d has %d pageviews, want %d", unit, i, count, want)
			}
			total += count
		}
		if traffic.Unit != unit || total != len(all.Views) {
			t.Errorf("at most %d steps: %d pageviews by %s, want %d by %s", most, total, traffic.Unit, len(all.Views), unit)
		}
	}
}

func TestWhereRefusesSlips(t *testing.T) {
	all := open(t, logLine(beijing, "-", spring, "/", "-", chrome))
	for _, key := range []string{"region:XX", "site:nowhere", "item:/none", "hour:168", "hour:-1", "colour:red"} {
		if _, err := all.Where(t.Context(), ParseKey(key)); err == nil {
			t.Errorf("%s was taken", key)
		}
	}
}

func TestUsualPlace(t *testing.T) {
	for _, c := range []struct {
		sessions []string
		want     string
	}{
		{[]string{beijing, wuhan, wuhan}, "CN-HB"},
		{[]string{beijing, beijing, wuhan}, "CN-BJ"},
		{[]string{wuhan, beijing, beijing, wuhan}, "CN-HB"},
		{[]string{private, private, florida}, "US-FL"},
		{[]string{private}, ""},
	} {
		var log string
		for day, address := range c.sessions {
			log += logLine(address, "reader", spring.AddDate(0, 0, day), "/", "-", chrome)
		}
		if users := open(t, log).Users; len(users) != 1 || users[0].Place.Region != c.want {
			t.Errorf("%v: got %+v, want one user in %q", c.sessions, users, c.want)
		}
	}
}

func TestFindRegion(t *testing.T) {
	for name, want := range map[string]string{"cn-hb": "CN-HB", "hubei": "CN-HB", "Georgia": "GE", "Atlantis": "", "": ""} {
		region, err := FindRegion(name)
		if (err != nil) != (want == "") || err == nil && region.Code != want {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestShortName(t *testing.T) {
	for _, c := range [][3]string{{".", "old/a.log", "old/a.log"}, {"logs/", "logs/old/a.log", "old/a.log"}, {"logs/a.log", "logs/a.log", "a.log"}} {
		if got := (&Study{Paths: c[:1]}).ShortName(filepath.FromSlash(c[1])); filepath.ToSlash(got) != c[2] {
			t.Errorf("%v: got %q", c, got)
		}
	}
}

func TestFiltersKeepWhetherTheZoneWasChosen(t *testing.T) {
	chosen := open(t, logLine(wuhan, "-", spring, "/", "-", chrome))
	for _, all := range []*Selection{chosen, chosen.All(Display{})} {
		narrow := must(all.Where(t.Context(), InRegion.Is("CN")))
		if wide := must(narrow.Unfiltered(t.Context(), InRegion)); narrow.ZoneChosen != all.ZoneChosen || wide.ZoneChosen != all.ZoneChosen {
			t.Errorf("%v became %v, and then %v", all.ZoneChosen, narrow.ZoneChosen, wide.ZoneChosen)
		}
	}
}
