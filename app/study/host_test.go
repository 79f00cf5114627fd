package study

import "testing"

func TestAReferrerThatIsAnAddressIsMasked(t *testing.T) {
	masked, full := &Selection{}, &Selection{Display: Display{FullAddresses: true}}
	for host, want := range map[string]string{"59.71.224.77": "59.71.224.0/24", "[2001:da8:200:1::a1]": "2001:da8:200::/48", "example.org": "example.org"} {
		if got := masked.Host(host); got != want {
			t.Errorf("%s shows as %s, want %s", host, got, want)
		}
	}
	if got := full.Host("59.71.224.77"); got != "59.71.224.77" {
		t.Errorf("with full addresses it shows as %s", got)
	}
}
