package analysis

import (
	"path/filepath"
	"slices"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
)

func (t *territory) name() string {
	if t.own != nil {
		return t.own.Name
	}
	if t.country == "" {
		return text.T("area.the-world")
	}
	return study.RegionName(t.country)
}

// level is the catalogue's name for the units.
func (t *territory) level() string {
	if t.own != nil {
		return "own"
	}
	if t.country == "" {
		return "country"
	}
	if slices.Contains([]string{"US", "AU", "BR", "DE", "IN", "MX", "NG", "AT", "MY"}, t.country) {
		return "state"
	}
	return "province"
}

func (t *territory) credits(s *study.Selection) string {
	if t.own != nil {
		return text.Sentences(placeCredits(s), text.T("credits.own-boundaries", filepath.Base(s.Settings.Boundaries)))
	}
	return text.Sentences(placeCredits(s), text.T("credits.boundaries"))
}

func placeCredits(s *study.Selection) string {
	if s.Settings.GeoIP != "" {
		return text.T("credits.own-places", filepath.Base(s.Settings.GeoIP))
	}
	return text.T("credits.places")
}

func (t *territory) projection() string {
	if t.own != nil {
		return projectionOf(ownFrame(t.own.Regions, false))
	}
	return projectionOf(&figure.Map{Within: t.country})
}

func projectionOf(m *figure.Map) string {
	if m.Planar {
		return text.T("map.planar")
	}
	if m.Albers() {
		return text.T("map.albers")
	}
	return text.T("map.equal-earth")
}

// notShown accounts for the users who are missing from a map that shows this many, for want of a province or a city.
func (t *territory) notShown(shown int, lacking string) []string {
	var parts []string
	abroad := "unplaced.abroad"
	if t.own != nil {
		abroad = "unplaced.outside"
	}
	for _, part := range []struct {
		count int
		id    string
	}{{t.abroad, abroad}, {t.inside - shown, lacking}, {t.unlocated, "unplaced.anywhere"}} {
		if part.count > 0 {
			parts = append(parts, text.T(part.id, part.count))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return []string{text.T("unplaced.note", strings.Join(parts, text.T("list.comma")))}
}

// whyEmpty says why no user is on the map, and what to try.
func (t *territory) whyEmpty(s *study.Selection) string {
	switch {
	case len(s.Users) == 0:
		return NothingSelected(s)
	case s.Log.AllPrivate:
		return text.T("warning.proxy")
	case t.unlocated == len(s.Users):
		return text.T("empty.unlocated", t.unlocated)
	case t.own != nil:
		return text.T("empty.boundaries", s.Settings.Boundaries)
	}
	return text.T("empty.area", t.name())
}

// NothingSelected says why a selection has no pageview, and what to try.
func NothingSelected(s *study.Selection) string {
	if s.Pageviews() == 0 {
		return text.T("warning.no-pageviews")
	}
	if codes := s.Filter.Namesakes(); len(codes) > 0 {
		return text.Sentences(text.T("empty.filter"), text.T("empty.namesake", text.List(codes)))
	}
	return text.T("empty.filter")
}

func (t *territory) unitNotes() []string {
	lacking := "unplaced.province"
	if t.own != nil {
		lacking = "unplaced.city"
	}
	notes := t.notShown(t.inUnits, lacking)
	if len(t.undefined) > 0 {
		notes = append(notes, text.T("gauge.undefined", some(t.undefined)))
	}
	return notes
}
