package figure

import (
	"bytes"
	"testing"

	"github.com/paulmach/orb"
)

// showsName draws a figure with two names of one width, which give the same picture only if neither is shown.
func showsName(build func(name string) Figure) bool {
	render := func(name string) []byte { return Render(build(name), Options{Width: 750, Height: 600}).Image.Pix }
	return !bytes.Equal(render("Place 608"), render("Place 806"))
}

func TestCitedAreaIsLabelledWhateverItsPriority(t *testing.T) {
	for code, within := range map[string]string{"DE": "", "LU": "", "CN-TJ": "CN", "HK": "CN", "US-HI": "US"} {
		citing := func(name string) *Map {
			m := choropleth(within)
			for i := range m.Areas {
				if a := &m.Areas[i]; a.Mark.Key == code {
					a.Label, a.Priority, a.Cited = name, 0, true
				}
			}
			return m
		}
		if !showsName(func(name string) Figure { return citing(name) }) {
			t.Errorf("%s has no label", code)
		}
		if !showsName(func(name string) Figure { return Multiples{Maps: []*Map{citing(name), choropleth(within)}} }) {
			t.Errorf("%s has no label on a small multiple", code)
		}
	}
}

func TestCitedDotIsLabelledInACrowd(t *testing.T) {
	if !showsName(func(name string) Figure {
		m := dotted(900)
		m.Dots = append(m.Dots, Dot{At: orb.Point{110, 32}, Label: name, Priority: -1, Cited: true})
		return m
	}) {
		t.Error("it has no label")
	}
}

func TestLargeDotIsLabelledBesideALargerOne(t *testing.T) {
	shenzhen, guangzhou := orb.Point{114.06, 22.54}, orb.Point{113.26, 23.13}
	if !showsName(func(name string) Figure {
		return &Map{Within: "CN", Dots: []Dot{{At: shenzhen, Size: 20, Label: "Shenzhen", Priority: 2}, {At: guangzhou, Size: 16, Label: name, Priority: 1}}}
	}) {
		t.Error("it has no label")
	}
}

func TestCountsUnderAMapAreBracketed(t *testing.T) {
	entries := []Entry{{Label: "1", Count: "37"}, {Label: "none"}}
	if got := bracketed(entries); got[0].Count != "(37)" || got[1].Count != "" || entries[0].Count != "37" {
		t.Errorf("got %v from %v", got, entries)
	}
}
