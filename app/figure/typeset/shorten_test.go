package typeset

import "testing"

func TestShortLabelsKeepWhatTells(t *testing.T) {
	font := Font{Size: 11}
	paths := []string{"/shuttle/missions/sts-71/images/images.html", "/shuttle/missions/sts-70/images/images.html", "/shuttle/missions/sts-71/mission-sts-71.html"}
	for want, text := range map[string]string{"…/sts-71/images/i…": paths[0], "…/mission-sts-71.html": paths[2], "/ksc.html": "/ksc.html"} {
		if got := font.Distinguish(text, paths, font.Width(want)+1); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, text := range append(paths, "全国多年平均降水量数据集 2007", "/数据/土地利用/", "") {
		for width := 0.0; width < 260; width += 3 {
			upper, lower := font.Fold(text, paths, width, width)
			if font.Widest(font.Shorten(text, width), font.Distinguish(text, paths, width), upper, lower) > width+1e-6 {
				t.Errorf("%s overflows %g", text, width)
			}
		}
	}
}

func TestALongPathBreaksBetweenItsParts(t *testing.T) {
	const path = "/presentations/logstash-puppetconf-2012/"
	if got := path[:LastBreak(path, len(path)-2)]; got != "/presentations/logstash-puppetconf-" {
		t.Errorf("the first line is %q", got)
	}
}
