package analysis

import (
	"strings"
	"testing"

	"logatlas/app/figure"
	"logatlas/data/sample"
)

func citedNames(f figure.Figure) (names []string) {
	switch f := f.(type) {
	case *figure.Multiples:
		for _, m := range f.Maps {
			names = append(names, citedNames(m)...)
		}
	case *figure.Map:
		for _, area := range f.Areas {
			if area.Cited {
				names = append(names, area.Label)
			}
		}
		for _, dot := range f.Dots {
			if dot.Cited {
				names = append(names, dot.Label)
			}
		}
	}
	return names
}

func TestFiguresOfTheSample(t *testing.T) {
	s := openSample(t, sample.DefaultLines/4)
	t.Run("maps cite what the finding names", func(t *testing.T) {
		for _, c := range []struct {
			kind   Kind
			values map[string]string
		}{
			{Regions, map[string]string{"city-dots": "true"}},
			{Periods, nil},
			{Periods, map[string]string{"figure": asSlider}},
			{Change, map[string]string{"within": World}},
			{Correlate, map[string]string{"figure": asResiduals}},
			{Interest, map[string]string{"by": byProvince}},
			{Hotspots, nil},
		} {
			r := run(t, c.kind, c.values, s)
			names := citedNames(r.Draw())
			if len(names) == 0 {
				t.Errorf("nothing is cited for %q", r.Finding)
			}
			for _, name := range names {
				if name == "" || !strings.Contains(r.Finding, name) {
					t.Errorf("%q is cited for %q", name, r.Finding)
				}
			}
		}
	})
	t.Run("boards leave room for a caption on A4", func(t *testing.T) {
		for _, kind := range []Kind{Summary, Usage, Interest} {
			if r := run(t, kind, nil, s); figure.NaturalHeight(r.Page(), 180) > 190 {
				t.Errorf("%s is %v mm high", r.Title, figure.NaturalHeight(r.Page(), 180))
			}
		}
	})
}

func TestUsageOfOneMonthHasNoColumns(t *testing.T) {
	board := run(t, Usage, nil, openLines(t, logLine("166.111.4.1", "-", "10:00", "/a"))).Draw().(*figure.Board)
	for _, row := range board.Rows {
		if _, charted := row.Panels[0].Figure.(*figure.Columns); charted {
			t.Error("one month is charted")
		}
	}
}
