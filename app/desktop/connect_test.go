//go:build cgo && !nogui

package desktop

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"logatlas/app/study"
)

func TestAStudysServerIsConfirmedFirst(t *testing.T) {
	passwords := make(chan string, 9)
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		passwords <- password
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer mock.Close()
	t.Setenv(study.PasswordVariable, "hunter2")
	server, file := strings.Replace(mock.URL, "http", "clickhouse", 1), filepath.Join(t.TempDir(), "a.logatlas")
	d := newDriver(t)
	wantSent := func(want ...string) {
		t.Helper()
		if len(passwords) != len(want) || len(want) > 0 && <-passwords != want[0] {
			t.Fatalf("the server did not get just %q", want)
		}
	}
	d.check(os.WriteFile(file, fmt.Appendf(nil, "format = 1\nsources = [%q]", server+"/web.hits?from=2026"), 0o600))
	d.drop(file)
	d.wantText("The password goes to " + server)
	wantSent()

	d.click("Connect")
	d.wantText("refused the user name or password")
	wantSent("hunter2")
	d.entries()[3].SetText("typed")
	d.click("Connect")
	wantSent("typed")

	d.click("Cancel")
	d.enter(strings.Replace(server, "//", "//ann:hunter2@", 1) + "/web.hits")
	d.wantText("holds a password")
	d.wantNoText("hunter2")
	d.enter(server + "/web.hits")
	wantSent("hunter2")
}
