package accesslog

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Each piece would pass for a request by itself.
func TestFragmentsAreRejected(t *testing.T) {
	const read = "2026-03-10 02:00:00"
	docker := func(stream, text string) string {
		return `{"log":` + strconv.Quote(text) + `,"stream":"` + stream + `","time":"2026-03-11T02:00:00Z"}`
	}
	full := common + strings.Repeat(" ", 16<<10-len(common))
	cri := func(tags string) string { return "2026-03-11T02:00:00.1Z " + tags + " " + combined }
	for _, lines := range [][][2]string{
		{
			{docker("stdout", full), "fragment"}, {docker("stdout", full+`\n`), "fragment"}, {docker("stdout", common+"\n"), "fragment"},
			{docker("stdout", common+"\n"), read}, {docker("stderr", full), "fragment"}, {docker("stdout", full+"\r\n"), read},
			{docker("stdout", common), read}, {docker("stdout", common), read}, // a collector has dropped their newlines
		},
		{
			{cri("stdout P"), "fragment"}, {cri("stdout P"), "fragment"}, {cri("stdout F"), "fragment"}, {cri("stdout F"), read},
			{cri("stderr P"), "fragment"}, {cri("stdout F"), read}, {cri("stdout P"), "fragment"}, {combined, read}, {cri("stdout F"), read},
		},
		{
			{"agent,time,ip,url\n\"A", "incomplete"}, {`B",` + read + ",192.0.2.1,/a", "incomplete"},
			{"A," + read + `,192.0.2.1,"/a`, "incomplete"}, {`b"`, "incomplete"}, {`A 5" screen,` + read + ",192.0.2.1,/a", read},
		},
	} {
		var text strings.Builder
		var want []string
		for _, line := range lines {
			text.WriteString(line[0] + "\r\n")
			want = append(want, line[1])
		}
		for size := 0; size < 400; size += 20 {
			if got, err := outcomes(t, text.String(), Options{BlockSize: size}, 3); !slices.Equal(got, want) {
				t.Fatalf("%.200s\nin blocks of %d: got %q, %v", &text, size, got, err)
			}
		}
	}
}
