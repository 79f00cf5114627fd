package accesslog

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

const (
	stamp    = "[10/Mar/2026:10:00:00 +0800]"
	common   = `192.0.2.1 - - ` + stamp + ` "GET /a HTTP/1.1" 200 5120`
	combined = common + ` "https://example.org/" "Mozilla/5.0"`
)

func describe(r *Request) string {
	method, url := r.Target()
	return fmt.Sprintf("%s|%s|%s|%s|%s|%d|%d|%s|%s|%s", r.Site(), r.Peer(), r.Login(), method, url, r.Status, r.Size, r.Referrer(), r.Agent(), r.Forwarded())
}

func firstBlock() *Block { return &Block{heritage: (*heritage)(nil).next()} }

func scanOne(line string) (r Request, reason Reason) {
	s := Scanner{layouts: usualLayouts()}
	s.start(firstBlock(), []byte(line))
	s.Next(&r)
	return r, s.Reason
}

func TestLines(t *testing.T) {
	const head, tail = "|192.0.2.1||GET|/a|200|5120|", "https://example.org/|Mozilla/5.0|"
	edit := func(from, to string) string { return strings.Replace(common, from, to, 1) }
	for line, want := range map[string]string{
		common:                         head + "||",
		common + " 1530":               head + "||",
		combined:                       head + tail,
		"example.org:443 " + combined:  "example.org:443" + head + tail,
		combined + ` "-" 0.012 HIT`:    head + tail,
		combined + ` "h" "x, 1.2.3.4"`: head + tail + "x, 1.2.3.4",
		combined + ` up="10.0.0.1:80"`: head + tail,
		common + ` "-" "10\" \\"`:      head + `|10\" \\|`,
		"1.2.3.4, " + common:           "|1.2.3.4, 192.0.2.1||GET|/a|200|5120|||",
		edit("- -", "- guest reader"):  "|192.0.2.1|guest reader|GET|/a|200|5120|||",
		edit("- -", "ident mei"):       "|192.0.2.1|mei|GET|/a|200|5120|||",
		edit("/a", `/a "b".html`):      `|192.0.2.1||GET|/a "b".html|200|5120|||`,
		edit("GET /a HTTP/1.1", "/a"):  head + "||",
		edit("GET /a HTTP/1.1", "-"):   "|192.0.2.1||||200|5120|||",
		edit("5120", "-"):              "|192.0.2.1||GET|/a|200|0|||",
		edit("5120", "5000000000"):     "|192.0.2.1||GET|/a|200|4294967295|||",
		edit("10/Mar", "29/Feb"):       "time",
		edit("10:00:00", "24:00:00"):   "time",
		edit("2026", "1969"):           "time",
		edit("200", "2000"):            "status",
		edit("5120", "5k"):             "size",
		combined[:30]:                  "incomplete",
		combined[:len(combined)-3]:     "incomplete",
		combined[:100] + combined:      "layout",
		"on 10 March, web: " + common:  "layout",
	} {
		r, reason := scanOne(line)
		got := reason.String()
		if reason == Accepted {
			got = describe(&r)
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestTimesAgreeWithPackageTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		offset := (random.IntN(105) - 48) * 900
		when := time.Unix(random.Int64N(4e9)+1e5, 0).In(time.FixedZone("", offset))
		r, reason := scanOne(strings.Replace(combined, stamp, when.Format("[02/Jan/2006:15:04:05 -0700]"), 1))
		if reason != Accepted || int64(r.Time) != when.Unix() || int(r.Offset) != offset {
			t.Fatalf("%v: got %d%+d, %v", when, r.Time, r.Offset, reason)
		}
	}
}

func TestShortcutAgreesWithLayouts(t *testing.T) {
	const damage = `" \-,019:[]x` + "\xff"
	random, taken := rand.New(rand.NewPCG(2, 2)), 0
	for range 200000 {
		line := []byte(strings.Replace(combined, "5120", fmt.Sprint(random.Int64N(1<<random.IntN(34))), 1))
		for range random.IntN(4) {
			at := random.IntN(len(line) + 1)
			rest := line[min(len(line), at+random.IntN(3)*random.IntN(8)):]
			line = append(append(line[:at:at], damage[random.IntN(len(damage))]), rest...)
		}
		fast, slow, lines := Request{line: line}, Request{line: line}, newSplitter(line)
		if random.IntN(2) == 0 {
			lines.cut()
		}
		if reason := usualLayouts().read(&slow); fast.readUsual(0, &lines.outline) {
			if taken++; reason != Accepted || describe(&fast) != describe(&slow) || fast.Time != slow.Time {
				t.Fatalf("%s\nshortcut %s\nlayouts  %s (%v)", line, describe(&fast), describe(&slow), reason)
			}
		}
	}
	if taken < 10000 {
		t.Errorf("the shortcut took only %d lines", taken)
	}
}

func TestScanningDoesNotAllocate(t *testing.T) {
	data := []byte(strings.Repeat(combined+"\nexample.org:80 "+common+"\r\nnonsense\n", 20))
	s, b, r := Scanner{layouts: usualLayouts()}, firstBlock(), new(Request)
	allocations := testing.AllocsPerRun(10, func() {
		for s.start(b, data); s.Next(r); {
			if s.Reason == Accepted && !s.Comment {
				r.Target()
			}
		}
		b.heritage.ready.Add(1)
	})
	if allocations > 1 { // for the block, and none for a line
		t.Errorf("%v allocations", allocations)
	}
}
