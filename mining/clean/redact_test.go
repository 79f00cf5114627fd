package clean

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"logatlas/data/accesslog"
)

func TestRedact(t *testing.T) {
	const at = " [10/Mar/2026:10:00:00 +0800] "
	for _, c := range [][2]string{
		{`192.0.2.77:80 - guest reader` + at + `"GET /v;jsessionid=9F?id=7&token=s3 HTTP/1.1" 200 5 "http://me:pw@x.org/?q=a" "A Chrome/131.0.0.1" "198.51.100.9, 2001:db8:0:1::9"`,
			`192.0.2.0/24 - ***` + at + `"GET /v;jsessionid=***?id=7&token=*** HTTP/1.1" 200 5 "http://***@x.org/?q=***" "A Chrome/131.0.0.1" "198.51.100.0/24, 2001:db8::/48"`},
		{`x.org:443 pc12.lib.example.edu - mei` + at + `"GET /whois/192.0.2.77?s3cr3t`, `x.org:443 *.lib.example.edu - ***` + at + `"GET /whois/192.0.2.0/24?***`},
		{`::ffff:192.0.2.77 - me`, `192.0.2.0/24 - ***`},
		{`192.0.2.77 - -` + at + `"GET /a b?q=my secret&id=7 HTTP/1.1" 200 5`, `192.0.2.0/24 - -` + at + `"GET /a b?q=***&id=7 HTTP/1.1" 200 5`},
		{`[Tue Mar 10 10:00:00 2026] [client 192.0.2.77:5] ip:2001:db8::1.`, `*** *** *** 10:00:00 *** *** 192.0.2.0/24 ***`},
		{`# rotated by 192.0.2.77`, `# rotated by 192.0.2.0/24`},
	} {
		if got := DefaultSettings().Redact(accesslog.RawLine{Text: c[0]}); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestRedactInEveryLayout(t *testing.T) {
	const (
		apache = `192.0.2.77 - s3cret [10/Mar/2026:10:00:00 +0800] "GET /page?t=s3cret HTTP/1.1" 200 5 "-" "Mozilla/5.0" "sid=s3cret" "Bearer s3cret"`
		caddy  = `{"ts":1773108000.1,"request":{"remote_ip":"192.0.2.77","uri":"/page?a=1\u0026t=s3cret","headers":{"Cookie":["a=1","/s3cret"],` +
			`"Authorization":["Basic s3cret"],"X-Odd":["s3cret"],"User-Agent":["Mozilla/5.0"]}},"user_id":20267777,"cut":"s3cret`
	)
	for _, line := range []string{
		apache, caddy, "Mar 10 10:00:00 web1 nginx[8]: " + apache, "\x1b[32mweb  |\x1b[0m " + caddy,
		`<14>1 2026-03-10T02:00:00Z web1 nginx - - [a user="s3cret"] ` + apache,
		`{"log":` + strconv.Quote(apache+"\n") + `}`, `{"log":` + strconv.Quote(caddy) + `}`,
		"2026-03-10 02:00:00 10.0.0.4 GET /page t=s3cret 443 20267777 192.0.2.77 Mozilla/5.0+(a;+b,c) id=s3cret;+b=s3cret 200",
		"2026-03-10\t02:00:00\t192.0.2.77\t/page?t=s3cret\tMozilla/5.0%20(a)\ts3cret",
		`2026-03-10T10:00:00+08:00,s3cret,192.0.2.77,/page,s3cret,"Mozilla/5.0 (a, b)",s3cret`,
		`2026-03-10T10:00:00+08:00|s3cret|192.0.2.77|/page|Mozilla/5.0 (a, b)|s3cret`,
		`h2 2026-03-10T02:00:00.1Z app/a 192.0.2.77:2817 - 0.1 200 "GET https://x.org:443/page?t=s3cret HTTP/1.1" "Mozilla/5.0" "s3cret"`,
	} {
		got := DefaultSettings().Redact(accesslog.RawLine{Text: line})
		if strings.Contains(got, "s3cret") || strings.Contains(got, ".77") || strings.Contains(got, "7777") {
			t.Errorf("too much is shown: %s", got)
		}
		if !strings.Contains(got, "192.0.2.0/24") || !strings.Contains(got, "/page") || !strings.Contains(got, "Mozilla/5.0") {
			t.Errorf("too little is shown: %s", got)
		}
	}
}

// Each line is given with LOGIN where its login is, and must be shown with nothing else hidden.
func TestRedactHidesALoginThatLooksHarmless(t *testing.T) {
	const w3c = "#Fields: date time c-ip cs-username cs-uri-stem sc-status time-taken\n"
	for _, c := range []struct{ format, header, line string }{
		{"", w3c, "2026-03-10 02:00:00 IP LOGIN /a 200 7"},
		{"", w3c, "2026-03-10\t02:00:00\tIP\tLOGIN\t/a\t200\t7"},
		{"", w3c, "<14>Mar 10 10:00:00 web1 iis: 2026-03-10 02:00:00 IP LOGIN /a 200 7"},
		{"", w3c, "\x1b[?25h\x1b[38:5:2m2026-03-10 02:00:00 IP LOGIN /a 200 7"},
		{"", w3c + "time,ip,url,status,user\n", `2026-03-10 02:00:00,IP,/a,200,"LOGIN"`},
		{"", "user_id;time;ip;url;status;username;uid;ms\n", "LOGIN;2026-03-10 02:00:00;IP;/a;200;LOGIN;LOGIN;7"},
		{"", "time,ip,user,url\n", "3/25/2026 2:30:00 PM,IP,LOGIN,/a"},
		{"", "", `IP LOGIN LOGIN [10/Mar/2026:10:00:00 +0800] "GET /a HTTP/1.1" 200 7`},
		{"", "", `{"time":"2026-03-10 02:00:00","ip":"IP","url":"/a","用户":"LOGIN","\u7528\u6237\u540d":"LOGIN","status":200}`},
		{"", "", `{"time":"2026-03-10 02:00:00","ip":"IP","url":"/a","user":{"id":"LOGIN"},"status":200}`},
		{`%h %t "%r" %>s %u %{X-User}i %D`, "", `IP [10/Mar/2026:10:00:00 +0800] "GET /a HTTP/1.1" 200 LOGIN LOGIN 7`},
		{`$remote_user | $time_iso8601 | $remote_addr | $uri | $status`, "", "LOGIN | 2026-03-10T02:00:00Z | IP | /a | 200"},
		{`{"t":"$time_iso8601","a":"$remote_addr","p":"$uri","u":"$remote_user","s":$status}`, "", `{"t":"2026-03-10T02:00:00Z","a":"IP","p":"/a","u":"LOGIN","s":200}`},
		{`$time_iso8601 $remote_addr $remote_user $uri $status`, "", `{"log":"2026-03-10T02:00:00Z IP LOGIN /a 200","tag":"-"}`},
	} {
		want := strings.NewReplacer("IP", "192.0.2.0/24", "LOGIN", hidden, "\x1b[?25h\x1b[38:5:2m", "").Replace(c.line)
		for _, login := range []string{"7", "200", "1.5", "true", "10.1.2.3", "/mei", "mei"} {
			line := strings.NewReplacer("IP", "192.0.2.77", "LOGIN", login).Replace(c.line)
			if got := shownLast(t, c.format, c.header+strings.Repeat(line+"\n", 9)); got != want {
				t.Errorf("%s\n got %s\nwant %s", line, got, want)
			}
		}
	}
}

func TestRedactHidesTheNumbersOfARejectedLine(t *testing.T) {
	const text = "time,ip,user,url,status\n2026-03-10 02:00:00,192.0.2.77,42,/a,200\n2026-03-10 02:00:01,192.0.2.77,42,/a"
	if got := shownLast(t, "", text); got != "2026-03-10 02:00:01,192.0.2.0/24,***,/a" {
		t.Errorf("got %s", got)
	}
}

// shownLast reads a log in blocks so small that its header is in an earlier one, and redacts its last line.
func shownLast(t *testing.T, format, text string) string {
	t.Helper()
	s, path := DefaultSettings(), filepath.Join(t.TempDir(), "log")
	s.Format, s.blockSize = format, 150
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	log, err := Read(t.Context(), []string{path}, s, nil)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	lines, err := log.Index.Fetch(t.Context(), []accesslog.Line{accesslog.Line(log.Index.Lines - 1)})
	if err != nil {
		t.Fatal(err)
	}
	return s.Redact(lines[0])
}
