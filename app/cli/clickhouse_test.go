//go:build clickhouse

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"logatlas/app/demo"
	"logatlas/app/study"
	"logatlas/data/accesslog"
	"logatlas/data/sample"
	"logatlas/mining/clean"
)

func TestClickHouse(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv(study.PasswordVariable, secret)
	c := startCluster(t)
	samples := t.TempDir()
	must(t, demo.Write(t.Context(), samples, sample.Options{Lines: 60_000, Seed: 3}))
	sampled, nasty := c.load(t, "sample", joined(t, samples)), c.load(t, "nasty", writeNasty(t))
	t.Run("the sample equals its file", func(t *testing.T) { sameResults(t, sampled, c.address("reader", "sample?order=seq")) })
	t.Run("nasty lines equal their file", func(t *testing.T) { c.testNasty(t, nasty) })
	t.Run("types", c.testTypes)
	t.Run("time range", func(t *testing.T) { c.testRange(t, nasty) })
	t.Run("sampling", c.testSampling)
	t.Run("lines", c.testLines)
	t.Run("TLS and passwords", c.testAccess)
	t.Run("cancelling", c.testCancel)
	t.Run("failures", c.testFailures) // last, as it stops a shard
}

func logatlas(args ...string) (stdout, stderr string, err error) {
	var out, said strings.Builder
	cmd := exec.Command("logatlas", args...)
	cmd.Stdout, cmd.Stderr = &out, &said
	err = cmd.Run()
	return out.String(), said.String(), err
}

func csvOf(t *testing.T, args ...string) string {
	t.Helper()
	out, said, err := logatlas(append(args, "--format", "csv", "--full-addresses")...)
	if err != nil || strings.Count(out, "\n") < 2 {
		t.Fatalf("%v: %v\n%s%s", args, err, out, said)
	}
	return out
}

func wantSame(t *testing.T, what any, got, want string) {
	t.Helper()
	wanted := strings.Split(want, "\n")
	for i, line := range strings.Split(got, "\n") {
		if i >= len(wanted) || line != wanted[i] {
			t.Errorf("%v, line %d:\n got %s\nwant %s", what, i+1, line, wanted[min(i, len(wanted)-1)])
			return
		}
	}
}

func sameResults(t *testing.T, file, address string) {
	for _, command := range []string{"summary", "users", "pageviews", "regions", "usage", "quality"} {
		wantSame(t, command, csvOf(t, command, address), csvOf(t, command, file))
	}
}

func wantFailure(t *testing.T, part string, args ...string) {
	t.Helper()
	if out, said, err := logatlas(args...); err == nil || out != "" || !strings.Contains(said, part) || strings.Contains(said, secret) {
		t.Errorf("%v: %v, want %q in\n%s%s", args, err, part, out, said)
	}
}

func joined(t *testing.T, folder string) string {
	var all []byte
	files, _ := filepath.Glob(filepath.Join(folder, "*.log"))
	for _, file := range files {
		content, err := os.ReadFile(file)
		must(t, err)
		all = append(all, content...)
	}
	file := filepath.Join(t.TempDir(), "all.log")
	must(t, os.WriteFile(file, all, 0o600))
	return file
}

// writeNasty combines odd values at random. Only in the last day does anyone ask for robots.txt.
func writeNasty(t *testing.T) string {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	var log strings.Builder
	for i := range 12_000 {
		n := random.IntN(250)
		client := pick(fmt.Sprintf("166.111.%d.9", n), fmt.Sprintf("::ffff:166.111.%d.9", n), fmt.Sprintf("2001:da8:%x::%x", n, i), fmt.Sprintf("202.120.%d.1:%d", n, i))
		peer, forwarded := pick(client, client, "10.0.0.1", "172.70.1.1", "fd00::1", fmt.Sprintf("Host%d.example.edu", n)), pick(client, "9.9.9.9, "+client, client+", 192.168.0.1", "junk, "+client, "-")
		target := pick("/", "/a", "/数据/", "/%E6%95%B0", "/a.png", "/A.PNG?v=1", "/a.png#x", "/a%2Epng", "/a.p%6Eg", "/a.png/", "/a.png;jsessionid=1", "/a;sid=x.png", "/a?x=.png",
			"/x.pdf", "/x.pdf?id=3", "/x.%70df", "/maps/x.png", "/m%61ps/x.png", "/x.png?file=maps/1", "/(S(x))/b.css", "/.js", "/a b.png", `/q\"uote.png`, `/a\x2epng`, `/\xff.gif`,
			"http://other.example/a.js", "*", "/feed", "/notes.txt", "/it's`", "/a.cſſ", "/a.tar.gz", "/robots.txt.bak", "/a\tb")
		if i > 11_700 {
			target = pick("/robots.txt", "/ROBOTS.TXT?x", "/%72obots%2Etxt", "/robots.txt;jsessionid=1", "/rob/(S(x))ots.txt", "http://a.example/robots.txt", `/\x72obots.txt`)
		}
		fmt.Fprintf(&log, "%s %s - %s [%s] \"%s %s HTTP/1.1\" %s %d \"%s\" \"%s\" \"%s\"\n", pick("a.example", "B.example:443"), peer, pick("-", "-", "-", "-", fmt.Sprint("li ", n)),
			time.Date(2026, 3, 1, 0, 0, 40*i, 0, time.FixedZone("", 8*3600)).Format("02/Jan/2006:15:04:05 -0700"),
			pick("GET", "GET", "GET", "POST", "HEAD", "OPTIONS"), target, pick("200", "200", "200", "206", "304", "301", "302", "401", "404", "500", "101"), n,
			pick("-", "http://a.example/a", `http://x.example/\"`), pick("Mozilla/5.0 (X11; Linux) Gecko/1 Firefox/130.0", `Mozilla/5.0 \"x\" Gecko/1 \\`, "Googlebot/2.1", "curl/8.0", "-"), forwarded)
	}
	file := filepath.Join(t.TempDir(), "nasty.log")
	must(t, os.WriteFile(file, []byte(log.String()), 0o600))
	return file
}

func (c *cluster) testNasty(t *testing.T, file string) {
	address := c.address("reader", "nasty")
	sameResults(t, file, address)
	for _, flags := range [][]string{
		{"--preset", "paper"}, {"--scripts"}, {"--download", `maps/`}, {"--download", `(?i)\.PNG$|/a$`}, {"--download", `^.{6}$`},
		{"--assets", "txt pdf p'g"}, {"--assets", ""}, {"--portal", "dataverse"}, {"--exclude-address", "166.111.0.0/17", "--exclude-path", "/a"},
	} {
		wantSame(t, flags, csvOf(t, append(flags, "summary", address)...), csvOf(t, append(flags, "summary", file)...))
	}
}

// testTypes makes tables of the same requests in other types, and under names that need escaping.
func (c *cluster) testTypes(t *testing.T) {
	const rows = " FROM web.sample WHERE match(remote_addr, '^[0-9.]+$') AND status IN (200, 404) AND method = 'GET' AND seq < 9000"
	var want string
	for i, columns := range []string{
		"ts, remote_addr, status, url, user_agent",
		"toNullable(ts) AS time, IPv4StringToNum(remote_addr) AS ip, CAST(status AS Enum16('200' = 200, '404' = 404)) AS status_code, concat(method, ' ', url, ' HTTP/1.1') AS request, toNullable(user_agent) AS ua",
		"toUInt64(ts) * 1000 AS timestamp, IPv4ToIPv6(IPv4StringToNum(remote_addr)) AS ip, toString(status) AS sc_status, toFixedString(lower(method), 7) AS verb, url, toLowCardinality(user_agent) AS ua",
		"concat(replaceOne(toString(ts), ' ', 'T'), '.5+08:00') AS time, toFixedString(remote_addr, 16) AS ip, status, extract(url, '^[^?]*') AS path, extract(url, '[?](.*)') AS args, user_agent",
		"toDate(ts, 'UTC') AS date, substring(toString(ts, 'UTC'), 12) AS time, remote_addr AS `who's\\`?`, status, url, user_agent",
		"concat(formatDateTime(ts, '%d/', 'Asia/Shanghai'), 'Jan', formatDateTime(ts, '/%Y:%T +0800', 'Asia/Shanghai')) AS time_local, [remote_addr] AS xff, status, url, user_agent",
	} {
		c.run(t, fmt.Sprintf("CREATE TABLE web.`t %d\\`` ENGINE = Memory AS SELECT %s%s AND toMonth(ts) = 1", i, columns, rows))
		address := c.address("reader", fmt.Sprintf("t%%20%d%%60", i))
		if strings.Contains(columns, "who's") {
			wantFailure(t, "?client=COLUMN", "summary", address)
			address += "?client=who's%60%3F"
		}
		got := csvOf(t, "summary", address) + csvOf(t, "users", address, "--zone", "UTC")
		want = cmp.Or(want, got)
		wantSame(t, columns, got, want)
	}
	c.run(t, "CREATE TABLE web.bare ENGINE = Memory AS SELECT if(number = 0, NULL, toDateTime(1800000000)) AS time, '10.0.0.1' AS ip, '166.111.4.1' AS xff, '/' AS url FROM numbers(3)")
	if got := csvOf(t, "summary", c.address("reader", "bare")); !strings.Contains(got, "\npageviews,2,") || !strings.Contains(got, "\nrejected,1,") || !strings.Contains(got, "\nlocated_users,1,") {
		t.Error(got)
	}
}

func (c *cluster) testRange(t *testing.T, file string) {
	table := c.open(t, "nasty?from=2026-03-02&to=2026-03-03")
	whole, err := study.Open(t.Context(), []string{file}, study.DefaultSettings(), nil)
	must(t, err)
	period, _ := study.ParsePeriod("2026-03-02", "2026-03-03", whole.LogZone())
	filtered, err := whole.All(study.Display{}).Where(t.Context(), period.Condition())
	must(t, err)
	// Those who ask for robots.txt days later are robots in both.
	if table.Log.Lines() != 2*86400/40 || len(table.Views) != len(filtered.Views) || len(table.Users) != len(filtered.Users) {
		t.Errorf("%d lines, %d pageviews and %d users, want %d and %d", table.Log.Lines(), len(table.Views), len(table.Users), len(filtered.Views), len(filtered.Users))
	}
	want := csvOf(t, "summary", c.address("reader", "nasty?from=2026-03-02&to=2026-03-03"))
	wantSame(t, "flags", csvOf(t, "summary", c.address("reader", "nasty"), "--from", "2026-03-02", "--to", "2026-03-03"), want)
	wantSame(t, "zone", csvOf(t, "summary", c.address("reader", "nasty"), "--zone", "UTC", "--from", "2026-03-01 16:00", "--to", "2026-03-03 15:59"), want)
	wantFailure(t, "no rows", "summary", c.address("reader", "nasty"), "--from", "2030")
}

func (c *cluster) open(t *testing.T, table string) *study.Selection {
	t.Helper()
	plan := study.Plan{Paths: []string{c.address("reader", table)}, Settings: study.DefaultSettings()}
	plan.TrustServer()
	s, err := study.Open(t.Context(), plan.Paths, plan.Settings, nil)
	must(t, err)
	return s.All(study.Display{FullAddresses: true})
}

// histories gives each user's times and pages.
func histories(s *study.Selection) (all []string) {
	for user := range s.Users {
		var history string
		for _, view := range s.ViewsOf(user) {
			history += fmt.Sprint(view.Time, s.Log.Pages[view.Page].Path)
		}
		all = append(all, history)
	}
	return all
}

func (c *cluster) testSampling(t *testing.T) {
	whole, part := c.open(t, "nasty"), c.open(t, "nasty?max-pageviews=2000")
	if share := float64(len(part.Users)*part.OneIn) / float64(len(whole.Users)); whole.OneIn != 0 || part.OneIn < 2 || share < 0.7 || share > 1.3 {
		t.Errorf("1 in %d has %d of %d users", part.OneIn, len(part.Users), len(whole.Users))
	}
	all := histories(whole)
	for i, history := range histories(part) {
		if !slices.Contains(all, history) {
			t.Fatalf("the sample has only a part of %+v", part.Users[i].Client)
		}
	}
	address, folder := c.address("reader", "nasty?max-pageviews=2000"), t.TempDir()
	out, said, err := logatlas("regions", address, "--notes", filepath.Join(folder, "notes.json"))
	must(t, err)
	_, _, err = logatlas("report", address, "-o", folder)
	must(t, err)
	notes, _ := os.ReadFile(filepath.Join(folder, "notes.json"))
	report, _ := os.ReadFile(filepath.Join(folder, "index.html"))
	for i, text := range []string{out, said, string(notes), string(report)} {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part.Estimate()) || strings.Contains(text, "127.0.0.1") {
			t.Errorf("output %d is not labelled, or names the server: %.300s", i, text)
		}
	}
	for _, command := range []string{"regions", "users", "itemsets"} {
		if header, _, _ := strings.Cut(csvOf(t, command, address), "\n"); !strings.HasSuffix(header, ",sampled_one_in") {
			t.Errorf("the rows of %s are not labelled: %s", command, header)
		}
	}
}

func (c *cluster) testLines(t *testing.T) {
	s := c.open(t, "sample")
	if s.Log.Counted[clean.Asset] == 0 || s.Log.Counted[clean.Asset] != s.Fates[clean.Asset] {
		t.Errorf("the server dropped %d of %d assets", s.Log.Counted[clean.Asset], s.Fates[clean.Asset])
	}
	for i := 0; i < len(s.Views); i += len(s.Views) / 5 {
		view := s.Views[i]
		lines, err := s.Lines(t.Context(), []accesslog.Line{0, view.Line, accesslog.Line(len(s.Log.Fates) - 1)})
		must(t, err)
		if stamp := s.Time(view.Time).Format("02/Jan/2006:15:04:05 -0700"); !strings.Contains(lines[1].Text, stamp) || !strings.Contains(lines[1].Text, s.Log.Clients[view.Client].Shown(true)) {
			t.Errorf("%+v is not at %s", lines[1], stamp)
		}
	}
	c.run(t, "INSERT INTO web.sample_part (ts, status, url) VALUES (1000000000, 200, '/')")
	if _, err := s.Lines(t.Context(), []accesslog.Line{0}); err == nil {
		t.Error("a line was shown from a table that has changed")
	}
}

func (c *cluster) testAccess(t *testing.T) {
	secure := fmt.Sprintf("clickhouses://reader@127.0.0.1:%d/web.nasty", c.shards[0].https)
	wantFailure(t, "certificate", "summary", secure)
	t.Setenv("SSL_CERT_FILE", filepath.Join(c.folder, "cert.pem"))
	wantSame(t, "TLS", csvOf(t, "summary", secure), csvOf(t, "summary", c.address("careless", "nasty")))
	for _, password := range []string{"", "wrong"} {
		t.Setenv(study.PasswordVariable, password)
		wantFailure(t, "refused the user name or password", "summary", secure)
	}
}

func (c *cluster) testCancel(t *testing.T) {
	c.run(t, "CREATE VIEW web.endless AS SELECT toDateTime(number % 9) AS time, '' AS ip, '' AS url FROM system.numbers")
	waitFor := func(want string) {
		for start := time.Now(); c.run(t, "SELECT count() FROM system.processes WHERE user = 'reader' AND query LIKE '%la_offset%'") != want; time.Sleep(20 * time.Millisecond) {
			if time.Since(start) > 20*time.Second {
				t.Fatalf("the running queries never came to %s", want)
			}
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	plan, done := study.Plan{Paths: []string{c.address("reader", "endless")}}, make(chan error, 1)
	plan.TrustServer()
	go func() { _, err := study.Open(ctx, plan.Paths, plan.Settings, nil); done <- err }()
	waitFor("1\n")
	if cancel(); !errors.Is(<-done, context.Canceled) {
		t.Error("it was not cancelled")
	}
	waitFor("0\n")
}

func (c *cluster) testFailures(t *testing.T) {
	wantFailure(t, "doesn't exist", "summary", c.address("reader", "absent"))
	c.run(t, "CREATE TABLE web.dense ENGINE = MergeTree ORDER BY time AS SELECT toDateTime(1800000000) AS time, '10.0.0.1' AS ip, arrayStringConcat(arrayMap(n -> '/page', range(99))) AS url FROM numbers(20000)")
	plan, rows := study.Plan{Paths: []string{c.address("limited", "dense")}, Settings: study.DefaultSettings()}, int64(0)
	plan.TrustServer()
	_, err := study.Open(t.Context(), plan.Paths, plan.Settings, func(done, _ int64) { rows = done })
	if rows == 0 || err == nil || !strings.Contains(err.Error(), "Limit for result exceeded") {
		t.Errorf("in mid-stream, after %d rows: %v", rows, err)
	}
	c.shards[1].stop()
	for _, user := range []string{"reader", "careless", "locked"} {
		wantFailure(t, "the server failed", "summary", c.address(user, "nasty"))
	}
	c.shards[0].stop()
	wantFailure(t, "cannot reach", "summary", c.address("reader", "nasty"))
}
