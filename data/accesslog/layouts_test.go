package accesslog

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	iisFields = "#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent) cs(Referer) sc-status sc-bytes\n"
	iisLine   = "2026-03-10 02:00:00 10.0.0.4 GET /a id=7 443 mei 192.0.2.1 Mozilla/5.0+(X11) - 200 5120"
	elbLine   = `2026-03-10T02:00:00.5Z lb 2001:db8::1:2817 10.0.0.1:80 0.1 0.1 0.1 200 200 34 5120 "GET https://x.org:443/a HTTP/1.1"`
	caddyLine = `{"level":"info","ts":1773108000.25,"logger":"http.log.access.log0","msg":"handled request","request":{"remote_ip":"10.0.0.1",` +
		`"client_ip":"192.0.2.1","method":"GET","host":"x.org","uri":"/a?b\u0026c","headers":{"Status":["9"],"User-Agent":["A \"B\""]},` +
		`"tls":{"server_name":"y.org"}},"user_id":"mei","size":5120,"status":200,"resp_headers":{"Date":["}"]}}`
	plainRead = "combined||192.0.2.1||GET|/a|200|5120|https://example.org/|Mozilla/5.0|"
	shortRead = "custom||192.0.2.1||GET|/a|200|0|||"
)

// examples give what the last line of a text is read as. Every request is at the same instant.
var examples = []struct{ format, text, want string }{
	{"", iisFields + iisLine, "w3c||192.0.2.1|mei|GET|/a?id=7|200|5120||Mozilla/5.0 (X11)|"},
	{"", iisFields + iisLine + " 15", "layout"},
	{"", iisFields + "#Fields: date time s-ip\n" + iisLine, "layout"},
	{"", "#Fields: date time c-ip cs(Host) cs-uri-stem sc-status cs(User-Agent) x-host-header x-forwarded-for\n" +
		"2026-03-10\t02:00:00\t192.0.2.1\td1.cloudfront.net\t/a\t000\tA%2520B+\tx.org\t1.2.3.4", "w3c|x.org|192.0.2.1||GET|/a|0|0||A B+|1.2.3.4"},
	{"", "#Fields: date time c-ip cs-uri cs(User-Agent)\n2026-03-10 02:00:00 192.0.2.1 /a \"A B\"", "w3c||192.0.2.1||GET|/a|200|0||A B|"},
	{"", elbLine, "elb|x.org:443|2001:db8::1||GET|https://x.org:443/a|200|5120|||"},
	{"", "h2 " + elbLine + ` "A" - - "1.2.3.4"`, "alb|x.org:443|2001:db8::1||GET|https://x.org:443/a|200|5120||A|"},
	{"", `2026-03-10T02:00:00Z lb 192.0.2.1:1 - -1 -1 -1 - - 0 0 "- - - " "-" - -`, "elb||192.0.2.1||||0|0|||"},
	{"", caddyLine, `json|x.org|192.0.2.1|mei|GET|/a?b&c|200|5120||A "B"|`},
	{"", strings.Replace(caddyLine, "log.access", "log.error", 1), "comment"},
	{"", caddyLine[:150], "incomplete"},
	{"", `{"level":"info","ts":1773108000,"msg":"serving"}`, "comment"},
	{"", `{"user":"mei","time":"2026-03-10T02:00:00Z","item":"/a"}`, "layout"},
	{"", `{ "@timestamp" : "2026-03-10T10:00:00+08:00", "remote_addr": "192.0.2.1", "uri": "\/index.php", "request": "GET \/a HTTP/2.0", "status": "200", "http_referer": null }`,
		"json||192.0.2.1||GET|/a|200|0|||"},
	{"", `{"ClientIP":"192.0.2.1","ClientRequestURI":"/\ud83d\ude00","EdgeStartTimestamp":"1773108000000"}`, "json||192.0.2.1||GET|/😀|200|0|||"},
	{"", `{"ClientAddr":"192.0.2.1:5","RequestPath":"/a","time":1.773108e+09,"DownstreamStatus":304}`, "json||192.0.2.1:5||GET|/a|304|0|||"},
	{"", "Requests in March\n\nDate;Time;\"IP address\";URL;User Agent\n2026/3/10;2:00;192.0.2.1; /a ;\"A; \"\"B\"\"\"", `csv||192.0.2.1||GET|/a|200|0||A; "B"|`},
	{"", "时间,IP地址,网址\n2026-03-10 10:00:00 +0800,192.0.2.1,http://x.org/a", "csv|x.org|192.0.2.1||GET|http://x.org/a|200|0|||"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,200,"1,217"`, "csv||192.0.2.1||GET|/a|200|1217|||"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,200,"1,000"`, "csv||192.0.2.1||GET|/a|200|1000|||"},
	{"", "time;ip;url;status;bytes\n" + `1773108000;192.0.2.1;/a;200;1.000`, "csv||192.0.2.1||GET|/a|200|1000|||"},
	{"", "time;ip;url;status;bytes\n" + `1773108000;192.0.2.1;/a;200,00;1 217`, "csv||192.0.2.1||GET|/a|200|1217|||"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,2.00E+02,NULL`, "csv||192.0.2.1||GET|/a|200|0|||"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,２００,１７`, "csv||192.0.2.1||GET|/a|200|17|||"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,200,1.000`, "size"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,200,1.5`, "size"},
	{"", "time,ip,url,status,bytes\n" + `1773108000,192.0.2.1,/a,2.00E+03,1`, "status"},
	{"", "time,ip,url,user,referrer,agent\n" + `1773108000,192.0.2.1,/a,NULL,\N,NA`, "csv||192.0.2.1||GET|/a|200|0|||"},
	{"", "time,ip,request,url\n1773108000,192.0.2.1,NULL,/a", "csv||192.0.2.1||GET|/a|200|0|||"},
	{"", "user,time,item\nmei,2026-03-10 02:00:00,/a", "layout"},
	{"", "client,time,page\nmei,2026-03-10 02:00:00,12", "layout"},
	{"", "<190>Mar  1 10:00:00 web1 nginx: " + combined, plainRead},
	{"", "2026-03-10T10:00:00.1+08:00 web1 nginx[8]: " + combined, plainRead},
	{"", `<190>1 2026-03-10T02:00:00Z web1 nginx 8 - [a b="] c"][d] ` + "\uFEFF" + combined, plainRead},
	{"", `<190>1 - web1 nginx - - - ` + combined, plainRead},
	{"", "2026-03-10T02:00:00.1Z stdout F " + combined, plainRead},
	{"", "2026-03-10T02:00:00.1Z " + combined, plainRead},
	{"", "\x1b[36mweb-1  |\x1b[0m 2026-03-10T02:00:00.1Z " + combined + "\x1b[0m", plainRead},
	{"", `{"log":` + strconv.Quote(combined+"\r\n") + `,"stream":"stdout","time":"2026-03-11T02:00:00Z"}`, plainRead},
	{"", `{"log":` + strconv.Quote(caddyLine+"\n") + `}`, `json|x.org|192.0.2.1|mei|GET|/a?b&c|200|5120||A "B"|`},
	{"", `web | 2026/03/10 02:00:00 [error] 7#7: *1 open() failed, client: 192.0.2.1, request: "GET /a HTTP/1.1"`, "layout"},
	{`LogFormat "%h %l %u %t \"%r\" %>s %O" mine`, "web-1  | " + common, "custom||192.0.2.1||GET|/a|200|5120|||"},
	{"log_format main escape=json '$remote_addr [$time_local] '\n  '\"$request\"';", "192.0.2.1 " + stamp + ` "GET /a HTTP/1.1"`, shortRead},
	{`log_format j '{"t":$msec,"a":"$remote_addr","u":"$uri$is_args$args"}';`, `{"t":1773108000.123,"a":"192.0.2.1","u":"/a"}`, shortRead},
	{`"%a" "%{sec}t" "%U%q"`, `"192.0.2.1" "1773108000" "/a"`, shortRead},
	{`%{%d/%b/%Y %T}t.%{msec_frac}t %{%z}t %a %r %D`, "10/Mar/2026 10:00:00.123 +0800 192.0.2.1 GET /a HTTP/1.1 15", shortRead},
	{`%{begin:%a %D %r}t\t%a\t%m\t%U`, "Tue 03/10/26 02:00:00 AM\t192.0.2.1\tGET\t/a", shortRead},
	{`$time_iso8601 $remote_addr:$remote_port $scheme://$host$request_uri $upstream_addr $http_user_agent $status`,
		"2026-03-10T02:00:00+00:00 2001:db8::1:80 https://x.org/a b:1, c:2 A (B) C 404", "custom|x.org|2001:db8::1||GET|/a|404|0||A (B) C|"},
	{`%{X-Forwarded-For}i %t "%r"`, "1.2.3.4, 192.0.2.1 " + stamp + ` "GET /a HTTP/1.1"`, "custom||1.2.3.4, 192.0.2.1||GET|/a|200|0|||"},
	{`$msec|$remote_addr|$request`, combined, plainRead},
}

// readLast scans a text, and says what became of its last line.
func readLast(known *layouts, text string) (got string, r Request) {
	s := Scanner{layouts: known}
	for s.start(firstBlock(), []byte(text)); s.Next(&r); {
		got = s.outcome(&r)
	}
	return got, r
}

func (s *Scanner) outcome(r *Request) string {
	switch {
	case s.Reason != Accepted:
		return s.Reason.String()
	case s.Comment:
		return "comment"
	}
	method, url := r.Target()
	return fmt.Sprintf("%s|%s|%s|%s|%s|%s|%d|%d|%s|%s|%s", r.kind, r.Site(), r.Peer(), r.Login(), method, url, r.Status, r.Size, r.Referrer(), r.AgentText(), r.Forwarded())
}

func TestLayouts(t *testing.T) {
	for _, c := range examples {
		known, err := newLayouts(c.format)
		if err != nil {
			t.Fatalf("%s: %v", c.format, err)
		}
		if got, r := readLast(known, c.text); got != c.want || strings.Contains(got, "|") && r.Time != 1773108000 {
			t.Errorf("%s\n got %s at %d\nwant %s", c.text, got, r.Time, c.want)
		}
	}
}

// FuzzLines wants no panic, no change to the block, and a line read the same way whatever was read before it.
func FuzzLines(f *testing.F) {
	for _, c := range examples {
		f.Add(c.format, c.text)
	}
	f.Fuzz(func(t *testing.T, format, text string) {
		known, err := newLayouts(format)
		if err != nil {
			return
		}
		for line := range strings.Lines(text) {
			RawLine{strings.TrimSpace(line), known, headerOf([]byte(strings.Split(text, "\n")[0]))}.HideLogins("*", func(string) bool { return true })
		}
		want, _ := readLast(known, text)
		whole := iisFields + iisLine + "\n" + caddyLine + "\n" + elbLine + "\n#Fields:\n" + text
		s, r, data, got := Scanner{layouts: known}, new(Request), []byte(whole), ""
		for s.start(firstBlock(), data); s.Next(r); {
			got = s.outcome(r)
		}
		if want != "" && got != want || string(data) != whole {
			t.Errorf("got %s after other lines, and %s alone", got, want)
		}
	})
}

func TestCheckFormat(t *testing.T) {
	for format, want := range map[string]error{
		"": nil, `%h "%r"`: ErrNoTime, `%h %{%T}t "%r"`: ErrNoTime, `$time_local "$request"`: ErrNoClient, `%h %t`: ErrNoRequest,
		`%h %{%j}t %r`: DirectiveError("%j"), `%h%u %t %r`: DirectiveError("%h%u"),
	} {
		if err := CheckFormat(format); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", format, err, want)
		}
	}
}

func TestHeadersHoldAcrossBlocks(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	sections := [][2]string{
		{iisFields, iisLine}, {"#Fields: c-ip date time cs-uri\n", "192.0.2.1 2026-03-10 02:00:00 /b"}, {"url,ip,time\n", "/c,192.0.2.1,1773108000"},
	}
	for range 50 {
		text, want := "", 0
		for range 8 {
			section := sections[random.IntN(len(sections))]
			others, rows := random.IntN(6), 1+random.IntN(9)
			text += section[0] + strings.Repeat(combined+"\n", others) + strings.Repeat(section[1]+"\n", rows)
			want += others + rows
		}
		x, err := scanDir(t.Context(), writeFiles(t, t.TempDir(), map[string]string{"a": text}), 1+random.IntN(600))
		if err != nil {
			t.Fatal(err)
		}
		got := 0
		for _, b := range x.blocks {
			got += b.Requests
		}
		if got != want {
			t.Fatalf("%d requests, want %d, in %s", got, want, text)
		}
	}
}

func TestFilesAreDescribed(t *testing.T) {
	many := func(line string) string { return strings.Repeat(line+"\n", 50) }
	x, err := scanDir(t.Context(), writeFiles(t, t.TempDir(), map[string]string{
		"a": many(combined) + common, "b": many(common + ` "-" "-"`), "c": many(common + ` "-" "0.012"`), "d": many(common + ` "A/1 (B)" "C"`),
		"e": iisFields + iisLine,
		"f": "time,ip,url,navigateur\n" + many("2026-03-10 10:00:00,192.0.2.7,/a,Mozilla/5.0"),
		"g": "time,ip,url,statut\n" + many("2026-03-10 10:00:00,192.0.2.7,/a,200"),
		"h": "time,ip,url,result\n" + many("2026-03-10 10:00:00,192.0.2.7,/a,hit"),
	}), 500)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range x.Files {
		got = append(got, fmt.Sprint(f.Layout, " ", f.Mixed, " ", f.Doubt))
	}
	want := []string{"combined true ", "combined false dashes", "combined false odd-agents", "combined false odd-referrers", "w3c false ",
		"csv false unread-agents", "csv false unread-statuses", "csv false "}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPreview(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), map[string]string{"a": "\x89PNG\x01\x00\x02", "b": "odd\nlines\nhere", "c": iisFields + iisLine})
	name, lines, err := Preview(t.Context(), []string{dir}, Options{}, "", 2)
	if err != nil || filepath.Base(name) != "b" || len(lines) != 2 || lines[1].Text != "lines" || lines[1].Reason != BadLayout {
		t.Errorf("got %s, %+v, %v", name, lines, err)
	}
	_, lines, err = Preview(t.Context(), []string{dir}, Options{BlockSize: 9}, filepath.Join(dir, "c"), 5)
	if err != nil || len(lines) != 2 || !lines[0].Comment || lines[1].URL != "/a?id=7" || lines[1].Text != iisLine {
		t.Errorf("got %+v, %v", lines, err)
	}
}
