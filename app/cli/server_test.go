package cli

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"logatlas/app/study"
)

func TestOnlyANamedServerGetsThePassword(t *testing.T) {
	passwords := make(chan string, 9)
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		passwords <- password
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer mock.Close()
	server, file := strings.Replace(mock.URL, "http", "clickhouse", 1), filepath.Join(t.TempDir(), "a.logatlas")
	if err := os.WriteFile(file, fmt.Appendf(nil, "format = 1\nsources = [%q]", server+"/web.hits"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv(study.PasswordVariable, "hunter2")
	for _, c := range []struct{ path, named, want string }{
		{server + "/web.hits", "", "hunter2"}, {file, "", ""}, {file, server + "0", ""}, {file, server, "hunter2"},
	} {
		t.Setenv(serverVariable, c.named)
		said, err := exec.Command("logatlas", "summary", c.path).CombinedOutput()
		if len(passwords) != 1 || <-passwords != c.want || err == nil || strings.Contains(string(said), "hunter2") || !strings.Contains(string(said), study.PasswordVariable) {
			t.Fatalf("%+v: %v, %s", c, err, said)
		}
	}
	withPassword := strings.Replace(server, "//", "//ann:hunter2@", 1) + "/web.hits"
	for _, args := range [][]string{{withPassword}, {"summary", withPassword}, {"report", withPassword, "-o", "x"}, {"embed", withPassword}, {"users", file, withPassword}} {
		if said, err := exec.Command("logatlas", args...).CombinedOutput(); err == nil || strings.Contains(string(said), "hunter2") || len(passwords) > 0 {
			t.Errorf("%v: %v, %s", args, err, said)
		}
	}
}
