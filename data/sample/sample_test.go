package sample

import (
	"context"
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func testTowns() (towns []Town) {
	for i, h := range homelands() {
		first, last := netip.AddrFrom4([4]byte{58, byte(i), 0, 0}), netip.AddrFrom4([4]byte{58, byte(i), 255, 255})
		towns = append(towns, Town{Region: h.code, Country: h.code[:2], Point: h.hub, Ranges: []Range{{first, last}}})
	}
	return towns
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// read returns the text of everything in dir.
func read(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	var all strings.Builder
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		check(t, err)
		all.Write(text)
	}
	return all.String()
}

func write(t *testing.T, dir string, o Options) string {
	t.Helper()
	check(t, Write(t.Context(), dir, testTowns(), o))
	return read(t, dir)
}

func TestLinesAreExactAndInTimeOrder(t *testing.T) {
	combined := regexp.MustCompile(`^\S+ - \S+ \[(.{20} \+0800)\] "GET /\S* HTTP/1.1" \d{3} \d+ "\S+" "[^"]+"\n$`)
	dir := t.TempDir() // each sample must replace the one before
	for _, lines := range []int{20_011, MinLines, 777} {
		text := write(t, dir, Options{Lines: lines})
		if got := strings.Count(text, "\n"); got != lines || strings.Count(text, mark) != months || strings.Contains(text, mark+mark) {
			t.Fatalf("got %d lines, want %d, with a mark and a request in each month", got, lines)
		}
		last, broken := monthStart(0), 0
		for line := range strings.Lines(strings.ReplaceAll(text, mark, "")) {
			match := combined.FindStringSubmatch(line)
			if match == nil {
				broken++
				continue
			}
			at, err := time.Parse("02/Jan/2006:15:04:05 -0700", match[1])
			if err != nil || at.Before(last) || at.Year() > 2026 {
				t.Fatalf("after %v comes %s", last, line)
			}
			last = at
		}
		if broken > 7 || lines > 20_000 && broken == 0 {
			t.Errorf("%d of %d lines are broken, want a handful", broken, lines)
		}
	}
}

func TestSeedDecidesTheBytes(t *testing.T) {
	sample := func(seed uint64) string { return write(t, t.TempDir(), Options{Lines: 5000, Seed: seed}) }
	if first := sample(1); first != sample(1) || first == sample(2) {
		t.Error("want the same bytes for the same seed, and others for another")
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(logPath(dir, 9), []byte("mine\n"), 0o600))
	if err := Write(t.Context(), dir, testTowns(), Options{}); !errors.Is(err, ErrInTheWay) || read(t, dir) != "mine\n" {
		t.Errorf("got %v, want a refusal and no change", err)
	}
	if Is(dir) || Is(logPath(dir, 9)) || Is(logPath(dir, 10)) {
		t.Error("a name alone made a sample")
	}
}

func TestFailureKeepsTheEarlierSample(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	before := write(t, dir, Options{Lines: 500})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct{ got, want error }{
		{Write(cancelled, dir, testTowns(), Options{}), context.Canceled},
		{Write(t.Context(), dir, testTowns(), Options{Lines: -1}), ErrLines},
		{Write(t.Context(), dir, testTowns(), Options{Lines: MaxLines + 1}), ErrLines},
		{Write(t.Context(), dir, []Town{{Country: "JP", Ranges: []Range{{}}}}, Options{}), ErrNoTowns},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
	if read(t, dir) != before || !Is(dir) || !Is(logPath(dir, 3)) {
		t.Error("the earlier sample is gone or changed")
	}
}

func TestPlantedPagesExist(t *testing.T) {
	p, err := newPortal(testTowns(), Options{Lines: MinLines})
	check(t, err)
	for _, bundle := range Bundles() {
		if slices.Contains(p.lookUp(bundle.Pages), nil) {
			t.Errorf("no such pages: %v", bundle.Pages)
		}
	}
	for i, path := range p.paths {
		if slices.Contains(path, nil) || !path[len(path)-1].download {
			t.Errorf("not a path to a download: %v", Paths()[i])
		}
	}
}

func TestTheRegistryHasEveryLogin(t *testing.T) {
	var registry strings.Builder
	check(t, WriteRegistry(&registry))
	p, err := newPortal(testTowns(), Options{Lines: DefaultLines})
	check(t, err)
	logins := 0
	for _, u := range p.users {
		if u.login == "-" {
			continue
		}
		if logins++; !strings.Contains(registry.String(), "\n"+u.login+",") {
			t.Errorf("%s is not registered", u.login)
		}
	}
	if logins == 0 {
		t.Error("nobody logs in")
	}
}

func BenchmarkWrite(b *testing.B) {
	dir, towns := b.TempDir(), testTowns()
	for b.Loop() {
		check(b, Write(b.Context(), dir, towns, Options{}))
	}
}
