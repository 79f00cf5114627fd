package locate

import (
	"testing"

	"github.com/paulmach/orb"
)

func TestChineseNames(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{ChineseCity("Suzhou", orb.Point{120.6, 31.3}), "苏州"},
		{ChineseCity("Suzhou", orb.Point{117, 33.6}), "宿州"},
		{ChineseCity("Wuhan", orb.Point{100, 25}), ""},
		{ChineseISP("China Mobile"), "中国移动"},
		{ChineseISP("陕西广电"), "陕西广电"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
