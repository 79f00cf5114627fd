package crawlers

import (
	"regexp"
	"strings"
	"testing"
)

func TestMatchAgreesWithTryingEveryPattern(t *testing.T) {
	agents := []string{"", "curl/8.5.0", "a curl", "Wget/1.21", "Googlebot/2.1 python-requests", "Mozilla/5.0 Firefox/133.0", "gotosocial"}
	patterns := map[*regexp.Regexp]Kind{}
	for i, line := range strings.Split(strings.TrimSpace(table), "\n") {
		kind, expr, _ := strings.Cut(strings.TrimSuffix(line, "\r"), "\t")
		patterns[regexp.MustCompile(expr)] = map[string]Kind{"robot": Robot, "script": Script}[kind]
		if i%5 == 0 {
			agents = append(agents, "Mozilla/5.0 ("+strings.ReplaceAll(expr, `\`, "")+")")
		}
	}
	for _, agent := range agents {
		want := Unlisted
		for pattern, kind := range patterns {
			if pattern.MatchString(agent) {
				want = max(want, kind)
			}
		}
		if got := Match(agent); got != want {
			t.Errorf("Match(%q) = %d, want %d", agent, got, want)
		}
	}
}
