package proj

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

func TestSystemsAgreeWithPROJ(t *testing.T) {
	const tolerance = 1e-7 // degrees: a centimetre
	data, err := os.ReadFile("testdata/systems.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		var code int
		var p, want orb.Point
		if _, err := fmt.Sscan(line, &code, &p[0], &p[1], &want[0], &want[1]); err != nil {
			t.Fatal(err)
		}
		systems := []System{ParseWKT(strings.Split(line, "\t")[5])}
		if code == 3857 || code == 32750 || code == 4527 {
			systems = append(systems, EPSG(code))
		}
		for _, s := range systems {
			if s.ToDegrees == nil {
				t.Errorf("%s is unknown", s.Name)
			} else if got := s.ToDegrees(p); !(planar.Distance(got, want) < tolerance) {
				t.Errorf("%s: got %v, want %v", s.Name, got, want)
			}
		}
	}
}

func TestOtherSystemsAreUnknown(t *testing.T) {
	for _, text := range []string{"", "undefined", "]", `GEOGCS["cut"`, `LOCAL_CS["site"]`, `PROJCS["x",GEOGCS["y"],PROJECTION["Hotine_Oblique_Mercator"]]`} {
		if ParseWKT(text).ToDegrees != nil {
			t.Errorf("%q is known", text)
		}
	}
}
