package text

import "testing"

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{T("amount.users", 0), "0 users"},
		{T("amount.users", 1), "1 user"},
		{T("amount.users", 76000), "76,000 users"},
		{T("hotspots.finding.hot", 1, "Wuhan"), "One hot area, around Wuhan."},
		{T("condition.source", "100%d {{.}}"), "From 100%d {{.}}"},
		{Share(0, 0), "0%"},
		{Share(1, 10000), "< 0.1%"},
		{Share(1, 40), "2.5%"},
		{Share(1, 3), "33%"},
		{Share(9999, 10000), "99.9%"},
		{Share(7, 7), "100%"},
		{List(nil), ""},
		{List([]string{"a"}), "a"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
