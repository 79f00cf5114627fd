package clean

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

const start = 1773108000

// A request is a line of a made-up log, with what the slow cleaner needs to know.
type request struct {
	address, agent, method, path, referrer string
	time, status                           int
}

func (r request) String() string {
	return fmt.Sprintf(`%s - - [%s] "%s %s HTTP/1.1" %d 5120 "%s" "%s"`, r.address,
		time.Unix(int64(r.time), 0).In(time.FixedZone("", 8*3600)).Format("02/Jan/2006:15:04:05 -0700"), r.method, r.path, r.status, r.referrer, r.agent)
}

func (r request) machine() string { return r.address + r.agent }

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func randomRequests(random *rand.Rand, n int) []request {
	var requests []request
	for now := start; len(requests) < n; now += random.IntN(400) {
		r := request{
			fmt.Sprint("192.0.2.", random.IntN(40)), pick(random, "Firefox/1", "Firefox/2", "Chrome/3", "Chrome/4", "curl/8", "Googlebot/2"),
			pick(random, "GET", "GET", "POST", "HEAD"), pick(random, "/", "/a", "/b", "/c.zip", "/d.css", "/feed"),
			pick(random, "-", "https://www.example.org/a", "https://example.org/b", "https://www.bing.com/"), now, pick(random, 200, 200, 200, 304, 302, 404),
		}
		switch random.IntN(150) {
		case 0, 1:
			r.path = "/robots.txt"
		case 2: // on either side of being hasty
			tenths := pick(random, 5, 19, 20, 21)
			for i := range pick(random, 100, 101, 130) {
				requests = append(requests, request{r.address, r.agent, "GET", fmt.Sprint("/p/", i), "-", now + i*tenths/10, 200})
			}
		}
		requests = append(requests, slices.Repeat([]request{r}, pick(random, 1, 1, 1, 2))...)
	}
	return requests
}

func slowFate(r request) Fate {
	switch {
	case r.agent == "Googlebot/2":
		return Robot
	case r.status == 404:
		return Failed
	case r.agent == "curl/8":
		return Script
	case r.path == "/d.css":
		return Asset
	case r.method == "HEAD", r.path == "/feed", r.path == "/robots.txt", r.status == 302 && r.path != "/c.zip":
		return Other
	}
	return Pageview
}

func slowHasty(views []request) bool {
	slices.SortFunc(views, func(a, b request) int { return a.time - b.time })
	first, pages := 0, map[string]bool{}
	for i, r := range views {
		pages[r.path] = true
		if i+1 == len(views) || views[i+1].time-r.time > 1800 {
			if len(pages) > 100 && float64(r.time-views[first].time)/float64(len(pages)-1) < 2 {
				return true
			}
			first, pages = i+1, map[string]bool{}
		}
	}
	return false
}

func slowFates(files [][]request) (fates []Fate) {
	most, robots, views := map[request]int{}, map[string]bool{}, map[string][]request{}
	for _, file := range files {
		here := map[request]int{}
		for _, r := range file {
			fate := slowFate(r)
			if here[r]++; here[r] <= most[r] {
				fate = Duplicate
			} else if fate == Pageview {
				views[r.machine()] = append(views[r.machine()], r)
			}
			most[r] = max(most[r], here[r])
			robots[r.machine()] = robots[r.machine()] || r.path == "/robots.txt"
			fates = append(fates, fate)
		}
	}
	for machine, seen := range views {
		robots[machine] = robots[machine] || slowHasty(seen)
	}
	for i, r := range slices.Concat(files...) {
		if fates[i] == Pageview && robots[r.machine()] {
			fates[i] = Robot
		}
	}
	return fates
}

func writeLogs[T any](tb testing.TB, files ...[]T) []string {
	tb.Helper()
	dir := tb.TempDir()
	for i, file := range files {
		var text strings.Builder
		for _, line := range file {
			fmt.Fprintln(&text, line)
		}
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), []byte(text.String()), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return []string{dir}
}

func read(tb testing.TB, paths []string, blockSize int) *Log {
	tb.Helper()
	s := DefaultSettings()
	s.blockSize = blockSize
	log, err := Read(tb.Context(), paths, s, nil)
	if err != nil {
		tb.Fatal(err)
	}
	log.Hits, log.Index = [][]Hit{slices.Concat(log.Hits...)}, nil
	return log
}

func TestReadAgreesWithSlowCleaner(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		all := randomRequests(random, 1500)
		files := make([][]request, 1+random.IntN(5))
		for i := range files {
			from := random.IntN(1000)
			files[i] = slices.DeleteFunc(slices.Clone(all[from:from+50+random.IntN(450)]), func(request) bool { return i%2 == 1 && random.IntN(9) == 0 })
			if random.IntN(4) == 0 {
				random.Shuffle(len(files[i]), reflect.Swapper(files[i]))
			}
		}
		paths, lines := writeLogs(t, files...), slices.Concat(files...)
		runtime.GOMAXPROCS(5)
		log := read(t, paths, 100+random.IntN(2000))
		if !slices.Equal(log.Fates, slowFates(files)) {
			t.Fatalf("seed %d: the fates differ", seed)
		}
		for _, h := range log.Hits[0] {
			r, c := lines[h.Line], log.Clients[h.Client]
			if log.Fates[h.Line] != Pageview || int(h.Time) != r.time || c.Shown(true)+c.Agent.Text != r.machine() ||
				log.Pages[h.Page].Path != r.path || log.Referrers[h.Referrer].Own != strings.Contains(r.referrer, "example.org") {
				t.Fatalf("seed %d: %v became %+v", seed, r, h)
			}
		}
		runtime.GOMAXPROCS(1)
		if !reflect.DeepEqual(log, read(t, paths, 0)) {
			t.Fatalf("seed %d: the result depends on workers or blocks", seed)
		}
	}
}

func TestSitesAndReferrers(t *testing.T) {
	line := func(site, path, referrer string) string {
		return site + request{"10.0.0.1", "Firefox/1", "GET", path, referrer, start, 200}.String()
	}
	log := read(t, writeLogs(t, []string{
		"# a comment", "nonsense",
		line("B.org:443 ", "/", "https://a.org/"), line("a.org:80 ", "/", "-"), line("b.org:80 ", "/x", "https://www.b.org/?utm=1"),
	}), 0)
	wantPages := []Page{{"a.org", "/", 0, false}, {"b.org", "/", 1, false}, {"b.org", "/x", 2, false}}
	if !slices.Equal(log.Pages, wantPages) || !slices.Equal(log.Referrers, []Referrer{{"", false, -1}, {"a.org", false, -1}, {"b.org", true, 1}}) ||
		log.Fates[0] != Comment || len(log.Rejections) != 1 || log.Rejections[0].Line != 1 || log.Offset != 8*3600 || !log.AllPrivate {
		t.Errorf("got %+v", log)
	}

	lines := slices.Repeat([]string{line("", "/", "https://www.google.com.hk/search?q=a"), line("", "/search", "https://cn.bing.com/")}, 20)
	log = read(t, writeLogs(t, append(lines, line("", "/x", "https://a.org/"))), 0)
	if want := (Referrer{"a.org", true, 0}); log.Referrers[1] != want {
		t.Errorf("got %v, want %v among them", log.Referrers, want)
	}
}

func BenchmarkRead(b *testing.B) {
	const lines = 500000
	paths := writeLogs(b, randomRequests(rand.New(rand.NewPCG(1, 1)), lines))
	for b.Loop() {
		if _, err := Read(b.Context(), paths, DefaultSettings(), nil); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*lines), "ns/line")
}
