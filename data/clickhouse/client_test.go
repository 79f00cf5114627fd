package clickhouse

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func mock(t *testing.T, handler http.HandlerFunc) *client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	a := parsed(t, strings.Replace(server.URL, "http://", "clickhouse://ann@", 1)+"/web.hits")
	c, err := newClient(a, a.Password("hunter2"))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func raw(response string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = io.WriteString(conn, response)
		_ = conn.Close()
	}
}

func ignore([][]byte) error { return nil }

func TestQuery(t *testing.T) {
	const sql = `SELECT ('a&b=c; %28+?#', 1)`
	c := mock(t, func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		if r.Method != http.MethodGet || user != "ann" || password != "hunter2" || strings.Contains(r.RequestURI, password) || r.FormValue("query") != sql+" FORMAT TabSeparated" {
			t.Errorf("%s %s as %s", r.Method, r.RequestURI, user)
		}
		_, _ = io.WriteString(w, "a\\tb\\\\\\'\\0\tCode: 1\n\t\n")
	})
	var got string
	err := c.query(t.Context(), sql, 2, func(row [][]byte) error {
		got += string(row[0]) + "|" + string(row[1]) + "|"
		return nil
	})
	if err != nil || got != "a\tb\\'\x00|Code: 1|||" {
		t.Errorf("%q, %v", got, err)
	}
}

func TestFailuresAreNeverShortResults(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"failed: Code: 241, no memory for ***": answer(200, "a\tb\nhalf a rowCode: 241, no memory for hunter2\n"),
		"failed: Code: 279. a shard":           answer(200, "a\tb\n\r\n__exception__\r\ntag\r\nCode: 279. a shard\n17 tag\r\n__exception__\r\n"),
		"failed: Code: 60":                     answer(404, "a\tb\nCode: 60"),
		"502 Bad Gateway":                      answer(502, "<html>"),
		"incomplete":                           answer(200, "a\tb\na\tb"),
		"not from ClickHouse":                  answer(200, "Welcome\n"),
		"redirects":                            answer(307, ""),
		"refused the user":                     answer(403, "Code: 516. DB::Exception"),
		"broke off":                            raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\na\tb\n\r\n"),
		"does not mark its end":                raw("HTTP/1.0 200 OK\r\n\r\na\tb\n"),
		"cannot reach":                         raw(""),
	} {
		if err := mock(t, handler).query(t.Context(), "SELECT", 2, ignore); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASilentQueryIsKilled(t *testing.T) {
	for _, start := range []string{"", "a\tb\n"} {
		var killed atomic.Bool
		c := mock(t, func(w http.ResponseWriter, r *http.Request) {
			if strings.HasPrefix(r.FormValue("query"), "KILL QUERY WHERE query_id = 'logatlas-") {
				killed.Store(true)
				return
			}
			if _, _ = io.WriteString(w, start); start != "" {
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		})
		c.timeout = 200 * time.Millisecond
		if err := c.query(t.Context(), "SELECT", 2, ignore); !errors.Is(err, errSilent) {
			t.Error(err)
		}
		if !killed.Load() {
			t.Error("the query was left to run")
		}
	}
}

func TestSettingsThatCutResultsAreOverridden(t *testing.T) {
	for settings, want := range map[string]string{
		"readonly\t1\nlimit\t0\nmax_threads\t2\n":  "",
		"readonly\t1\nlimit\t9\n":                  "limit=0",
		"readonly\t2\nread_overflow_mode\tbreak\n": "read_overflow_mode=throw&skip_unavailable_shards=0",
	} {
		c := mock(t, answer(200, settings))
		if err := c.settle(t.Context()); err != nil || c.settings.Encode() != want {
			t.Errorf("%q: %v, %v", settings, c.settings, err)
		}
	}
}

func TestFewerRowsThanCountedIsAnError(t *testing.T) {
	table := &Table{client: mock(t, answer(200, ""))}
	none := func(uint16) bool { return false }
	err := table.Lines(Part{OneIn: 1, Rules: Rules{Fails: none, Redirects: none}}, 3, nil).Write(t.Context(), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "0 of the 3 rows") {
		t.Error(err)
	}
}
