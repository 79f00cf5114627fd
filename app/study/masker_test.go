package study

import "testing"

func TestMaskerHidesLogins(t *testing.T) {
	s := open(t, logLine(beijing, "Alice", spring, "/alice/maps", "-", chrome)+
		logLine(wuhan, "20231234", spring, "/user/20231234/profile", "-", chrome)+
		logLine(beijing, "Alice", spring, "/files/alice_report.pdf", "-", chrome)+
		logLine(florida, "data", spring, "/dataset/soil", "-", chrome)+
		logLine(florida, "17", spring, "/dataset/170", "-", chrome))
	for name, want := range map[string]string{
		"/ALICE/soil":             "/***/soil",
		"/people/alice?x=1":       "/people/***?x=1",
		"/files/alice_report.pdf": "/files/***",
		"/~alice/":                "/~***/",
		"/user/20231234":          "/user/***",
		"/dataset/20231234":       "/dataset/20231234",
		"/dataset/17":             "/dataset/17",
		"/data/soil":              "/data/soil",
		"/by/166.111.4.100":       "/by/166.111.4.0/24",
	} {
		if got, again := s.Masker()(name), s.Anonymous().Masker()(name); got != want || again != want {
			t.Errorf("%s: got %s, and %s once anonymous; want %s", name, got, again, want)
		}
	}
}
