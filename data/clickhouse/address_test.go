package clickhouse

import (
	"fmt"
	"strings"
	"testing"
)

func parsed(t *testing.T, text string) Address {
	t.Helper()
	a, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAddresses(t *testing.T) {
	for text, want := range map[string]string{
		"clickhouse://Logs.example/web.hits":                "clickhouse://logs.example:8123 web.hits false",
		"clickhouses://ann@logs.example/web.a.b":            "clickhouses://logs.example:8443 web.a.b true",
		"clickhouse://[::1]:99/web.a%20b?from=2026&time=ts": "clickhouse://[::1]:99 web.a b true",
		"clickhouse://localhost/web.hits":                   "clickhouse://localhost:8123 web.hits true",
		"clickhouse://127.0.0.1.example/web.hits":           "clickhouse://127.0.0.1.example:8123 web.hits false",
		"clickhouse://10.0.0.1/web.hits?cleartext=true":     "clickhouse://10.0.0.1:8123 web.hits true",
	} {
		a := parsed(t, text)
		if got := fmt.Sprint(a.Server(), " ", a.Name(), " ", a.CheckPrivate() == nil); got != want || a.String() != text || !Is(text) {
			t.Errorf("%s is %s, and spelled %s", text, got, a)
		}
	}
}

func TestBadAddressesAreNotRepeated(t *testing.T) {
	for _, text := range []string{
		"clickhouse://ann:hunter2@host/web.hits", "clickhouse://ann:hunter2/x@host/web.hits", "clickhouse://ann:1/hunter2.x@host/web.hits",
		"clickhouse://ann:1/a.hunter2#@host/web.hits", "clickhouse://host/web.hits?Password=hunter2", "clickhouse://host/web.hits?hunter2",
		"clickhouse://host/hunter2", "clickhouse:///web.hunter2", "clickhouse+x://host/web.hunter2", "clickhouse://host/web.hits?max-pageviews=50000001",
	} {
		if _, err := Parse(text); !Is(text) || err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAPasswordIsForOneServer(t *testing.T) {
	a := parsed(t, "clickhouses://logs.example/web.hits")
	password := a.Password("hunter2")
	if printed := fmt.Sprintf("%v %+v %#v", password, password, password); strings.Contains(printed, "hunter2") {
		t.Error(printed)
	}
	for server, same := range map[string]bool{
		"clickhouses://LOGS.example:8443": true, "clickhouse://logs.example:8443": false, "clickhouses://logs.example:1": false, "clickhouses://other.example": false,
	} {
		if got := password.at(parsed(t, server+"/x.y")); (got == "hunter2") != same || a.IsOn(server) != same {
			t.Errorf("%s gets %q", server, got)
		}
	}
	plain := parsed(t, "clickhouse://logs.example/web.hits")
	if _, err := newClient(plain, plain.Password("hunter2")); err == nil {
		t.Error("a password would be sent in clear text")
	}
}
