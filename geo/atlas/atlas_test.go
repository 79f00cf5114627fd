package atlas

import (
	"math"
	"regexp"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
	"github.com/paulmach/orb/planar"
)

func everyRegion() []*Region {
	regions := Countries()
	for _, country := range Countries() {
		regions = append(regions, Provinces(country.Code)...)
	}
	return regions
}

func TestCodesAndNamesAreSound(t *testing.T) {
	iso := regexp.MustCompile(`^[A-Z]{2}(-[A-Z0-9]{1,3})?$`)
	named := map[[2]string]string{}
	for _, r := range everyRegion() {
		if !iso.MatchString(r.Code) || Find(r.Code) != r || r.Country != r.Code[:2] || r.Name == "" || r.Chinese == "" {
			t.Errorf("%s in %s: %q, %q", r.Code, r.Country, r.Name, r.Chinese)
		}
		key := [2]string{r.Code[:min(3, len(r.Code))], r.Name}
		if other, taken := named[key]; taken {
			t.Errorf("%s and %s are both %q", r.Code, other, r.Name)
		}
		named[key] = r.Code
	}
}

func TestShapesAreSound(t *testing.T) {
	for _, r := range everyRegion() {
		if !planar.MultiPolygonContains(r.Shape(), r.Label) || r.Bound() != r.Shape().Bound() || len(r.Outline()) == 0 {
			t.Errorf("%s: its label, bound or outline does not fit its shape", r.Code)
		}
		for _, polygon := range slices.Concat(r.Shape(), r.Outline()) {
			for i, ring := range polygon {
				if !ring.Closed() || (ring.Orientation() == orb.CCW) != (i == 0) {
					t.Errorf("%s: ring %d at %v is open or winds the wrong way", r.Code, i, ring[0])
				}
			}
		}
	}
}

func TestNames(t *testing.T) {
	for code, want := range map[string]string{
		"CN": "China 中国", "TW": "Taiwan 台湾", "US": "United States 美国", "CN-NM": "Inner Mongolia 内蒙古",
		"CN-XZ": "Tibet 西藏", "CN-SN": "Shaanxi 陕西", "CN-SX": "Shanxi 山西", "GB-SCT": "Scotland 苏格兰",
		"RU-MOW": "Moscow 莫斯科", "MX-CMX": "Mexico City 墨西哥城",
	} {
		if r := Find(code); r.Name+" "+r.Chinese != want {
			t.Errorf("%s is %s %s, want %s", code, r.Name, r.Chinese, want)
		}
	}
}

func TestUnits(t *testing.T) {
	// ISO 3166-1 has 249 countries; Kosovo makes 250.
	for within, want := range map[string]int{"": 250, "CN": 34, "US": 51, "DE": 16, "GB": 4, "FR": 13, "IT": 20, "HK": 1, "ZZ": 0} {
		if got := len(Units(within)); got != want {
			t.Errorf("Units(%q) has %d areas, want %d", within, got, want)
		}
	}
	for _, country := range Countries() {
		if len(Units(country.Code)) == 0 {
			t.Errorf("%s has no units", country.Code)
		}
	}
}

func TestAreasMatchPublishedOnes(t *testing.T) {
	const tolerance = 0.03
	for code, km2 := range map[string]float64{"DE": 357_600, "CN-HB": 185_900, "US-CO": 269_600, "LS": 30_355, "IT-25": 23_860} {
		if got := geo.Area(Find(code).Shape()) / 1e6; math.Abs(got/km2-1) > tolerance {
			t.Errorf("%s covers %.0f km², want %.0f", code, got, km2)
		}
	}
}

func TestOutlinesAreCoarse(t *testing.T) {
	points := 0
	for _, country := range Countries() {
		points += len(slices.Concat(slices.Concat(country.Outline()...)...))
	}
	if points < 30_000 || points > 50_000 {
		t.Errorf("the outlines have %d points, want about 40,000", points)
	}
}

func TestTouching(t *testing.T) {
	for _, c := range []struct {
		within, code string
		want         []string
	}{
		{"CN", "CN-HB", []string{"CN-AH", "CN-CQ", "CN-HA", "CN-HN", "CN-JX", "CN-SN"}},
		{"CN", "CN-HI", nil},
		{"CN", "HK", []string{"CN-GD"}},
		{"US", "US-UT", []string{"US-AZ", "US-CO", "US-ID", "US-NM", "US-NV", "US-WY"}},
		{"DE", "DE-BE", []string{"DE-BB"}},
		{"", "DE", []string{"AT", "BE", "CH", "CZ", "DK", "FR", "LU", "NL", "PL"}},
		{"", "IT", []string{"AT", "CH", "FR", "SI", "SM", "VA"}},
	} {
		units := Units(c.within)
		var got []string
		for _, i := range Touching(units)[slices.Index(units, Find(c.code))] {
			got = append(got, units[i].Code)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s touches %v, want %v", c.code, got, c.want)
		}
	}
}
