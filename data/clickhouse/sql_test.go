package clickhouse

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/netip"
	"regexp"
	"regexp/syntax"
	"strings"
	"testing"

	"logatlas/data/accesslog"
)

func TestEscaping(t *testing.T) {
	if got := literal("a'\\\n`") + identifier("a'\\\n`"); got != "'a\\'\\\\\\x0A`'`a'\\\\\\x0A\\``" {
		t.Error(got)
	}
}

func TestMatchingColumns(t *testing.T) {
	for _, c := range []struct{ names, chosen, want, refusal string }{
		{"ts timestamp ip url", "", "timestamp", ""},
		{"ts timestamp ip url", "ts", "ts", ""},
		{"when ip url", "", "", "?time=COLUMN"},
		{"when ip url", "then", "", `no column "then"`},
		{"Time time ip url", "", "", "?time=Time"},
		{"time url", "", "", "?client=COLUMN"},
	} {
		var all []column
		for name := range strings.FieldsSeq(c.names) {
			all = append(all, newColumn(name, "LowCardinality(Nullable(FixedString(9)))"))
		}
		chosen := map[string]string{}
		if c.chosen != "" {
			chosen["time"] = c.chosen
		}
		found, err := matchColumns(all, chosen)
		if c.refusal != "" {
			if err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%+v: got %v", c, err)
			}
		} else if err != nil || found["time"] != (column{c.want, "FixedString(9)", true}) {
			t.Errorf("%+v: got %v, %v", c, found, err)
		}
	}
}

func TestNeededWords(t *testing.T) {
	for pattern, want := range map[string]string{
		`^/api/(\d+)/Download`: "/download", `(?i)\.(?:pdf)$|/files/`: ".pdf /files/", `a|.`: "", `(?:/files)?.`: "", `/get\?identifier=`: "identifier", `(?:ab)+`: "ab",
	} {
		tree, _ := syntax.Parse(pattern, syntax.Perl)
		if got := strings.Join(neededWords(tree), " "); got != want {
			t.Errorf("%s needs %q, want %q", pattern, got, want)
		}
	}
}

func TestHexPatternAgreesWithPrefixes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		bytes := make([]byte, []int{4, 16}[i%2])
		for j := range bytes {
			bytes[j] = byte(random.Uint32())
		}
		base, _ := netip.AddrFromSlice(bytes)
		prefix := netip.PrefixFrom(base, random.IntN(base.BitLen()+1))
		bytes[random.IntN(len(bytes))] ^= 1 << random.IntN(8)
		near, _ := netip.AddrFromSlice(bytes)
		if regexp.MustCompile("^"+hexPattern([]netip.Prefix{prefix})).MatchString(fmt.Sprintf("%X", near.As16())) != prefix.Contains(near) {
			t.Fatalf("%s and %s", prefix, near)
		}
	}
}

// Whatever a cell holds, its row is one line, and is read as the same values.
func TestLinesAreReadBack(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(2, 2)), []string{"a", "1", " ", `"`, `\.`, "\n", "\r", "\x00", "\xff", "[", "]", "{", "#", ",", ":", "<", "|", "\t", "\x1b[0m", " - ", "2026-03-10", "Mar ", "数"}
	var text []byte
	var want, got []string
	speller := &speller{agents: true}
	for range 20_000 {
		row := [cellCount][]byte{cellTime: []byte("1800000000"), cellOffset: []byte("-12600"), cellStatus: []byte("0"), cellSize: []byte("5")}
		for _, cell := range []int{cellAgent, cellClient, cellSite, cellLogin, cellReferrer} {
			for range random.IntN(4) {
				row[cell] = append(row[cell], pieces[random.IntN(len(pieces))]...)
			}
			if isAbsent(row[cell]) {
				row[cell] = nil
			}
		}
		want = append(want, fmt.Sprintf("accepted 1800000000 -12600 %q", [][]byte{row[cellAgent], row[cellClient], row[cellSite], row[cellLogin], row[cellReferrer]}))
		text = speller.appendLine(text, row[:])
	}
	feed := accesslog.Feed{Write: func(_ context.Context, w io.Writer) error { _, err := w.Write(text); return err }}
	_, err := feed.Scan(t.Context(), []accesslog.Worker{func(s *accesslog.Scanner) {
		for r, plain := new(accesslog.Request), accesslog.Unescape; s.Next(r); {
			if s.Reason != accesslog.Accepted || s.Comment {
				got = append(got, s.Reason.String())
				continue
			}
			got = append(got, fmt.Sprintf("%v %d %d %q", s.Reason, r.Time, r.Offset, []string{r.AgentText(), strings.Trim(plain(r.Peer()), noClient), plain(r.Site()), plain(r.Login()), plain(r.Referrer())}))
		}
	}})
	if err != nil || len(got) != len(want) {
		t.Fatalf("%d lines of %d: %v", len(got), len(want), err)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("%s\n got %s\nwant %s", strings.Split(string(text), "\n")[i], got[i], want[i])
		}
	}
}
