package clean

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkLayouts reads the same requests in each layout. The arguments of a line are its client, time, page and agent.
func BenchmarkLayouts(b *testing.B) {
	const (
		agent    = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36"
		combined = `%s - - [10/Mar/2026:%s +0800] "GET /view?id=%d HTTP/1.1" 200 5120 "https://example.org/" "%s"`
	)
	for _, c := range []struct{ name, format, header, line string }{
		{"combined", "", "", combined},
		{"vhost", "", "", "example.org:443 " + combined},
		{"w3c", "", "#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent) cs(Referer) sc-status sc-substatus time-taken\n",
			"2026-03-10 %[2]s 10.0.0.4 GET /view id=%[3]d 443 - %[1]s " + strings.ReplaceAll(agent, " ", "+") + " https://example.org/ 200 0 15"},
		{"pasted", `%t %D %a "%{User-Agent}i" "%r" %>s %b "%{Referer}i"`, "",
			`[10/Mar/2026:%[2]s +0800] 1530 %[1]s "%[4]s" "GET /view?id=%[3]d HTTP/1.1" 200 5120 "https://example.org/"`},
		{"json", "", "", `{"remote_addr":"%s","time_local":"10/Mar/2026:%s +0800","remote_user":"","request":"GET /view?id=%d HTTP/1.1",` +
			`"status":"200","body_bytes_sent":"5120","http_referer":"https://example.org/","http_user_agent":"%s"}`},
	} {
		b.Run(c.name, func(b *testing.B) {
			text := []byte(c.header)
			for i := range 200000 {
				client, when := fmt.Sprintf("198.51.%d.%d", i/10%97, i/10%251), fmt.Sprintf("%02d:%02d:%02d", i/10800, i/180%60, i/3%60)
				text = fmt.Appendf(text, c.line+"\n", client, when, i*7919%5003, agent)
			}
			s, path := DefaultSettings(), filepath.Join(b.TempDir(), "log")
			if err := os.WriteFile(path, text, 0o600); err != nil {
				b.Fatal(err)
			}
			s.Format = c.format
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if log, err := Read(b.Context(), []string{path}, s, nil); err != nil || len(log.Rejections) > 0 {
					b.Fatal("not every line was read: ", err)
				}
			}
		})
	}
}
