package analysis

import (
	"path/filepath"
	"time"

	"logatlas/app/text"
)

// result starts a result with what is true of the terrain.
func (t *terrain) result(title string) *Result {
	a := t.settings
	clustered := text.T("travel.on-layout")
	if a.direct {
		clustered = text.T("travel.on-vectors")
	}
	r := &Result{
		Title:   title,
		Caption: text.T("travel.caption", a.dimensions, t.amountOfPlaces(len(t.Model.Places)), clustered, t.MinClusterSize),
		Facts:   map[string]any{"areas": t.AreaCount, "places": len(t.Model.Places), "noise_share": float64(t.noise()) / float64(len(t.Model.Places)), "zone": t.zone.String()},
	}
	if t.Partitioned {
		r.Caption = text.Sentences(r.Caption, text.T("travel.partitioned"))
	}
	if t.Tracks == nil {
		return r
	}
	source := filepath.Base(a.Path)
	if a.only != everybody {
		source += text.T("list.comma") + a.shown
	}
	r.Source, r.Notes = text.T("result.source", source), []string{t.cleaningNote()}
	if t.Grid != nil {
		r.Credits, r.Facts["cleaning"] = text.T("credits.towns"), map[string]int{
			"fixes": t.Cleaned.Fixes, "at_zero": t.Cleaned.AtZero, "out_of_range": t.Cleaned.OutOfRange, "duplicates": t.Cleaned.Duplicates, "too_fast": t.Cleaned.TooFast,
		}
	}
	if t.Tracks.Swapped {
		r.Warnings = append(r.Warnings, text.T("travel.swapped"))
	}
	for _, problem := range t.Tracks.Problems {
		r.Warnings = append(r.Warnings, text.T("travel.skipped", problem))
	}
	return r
}

func (t *terrain) amountOfPlaces(n int) string {
	if t.Grid != nil {
		return text.T("amount.cells", n, Rounded(t.settings.CellMetres))
	}
	return text.T("amount."+t.kind(), n)
}

func (t *terrain) noise() (places int) {
	for _, area := range t.Areas {
		if area < 0 {
			places++
		}
	}
	return places
}

// cleaningNote says what was left out of the tracks, and why.
func (t *terrain) cleaningNote() string {
	if t.Tracks == nil {
		return ""
	}
	c := t.Cleaned
	var parts []string
	for _, part := range []struct {
		count int
		id    string
	}{{t.Tracks.Untimed, "untimed"}, {t.Tracks.Blank, "blank"}, {c.AtZero, "at-zero"}, {c.OutOfRange, "out-of-range"}, {c.Duplicates, "duplicates"}, {c.TooFast, "too-fast"}} {
		if part.count > 0 {
			parts = append(parts, text.T("travel.removed."+part.id, part.count))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return text.T("travel.cleaned", text.List(parts))
}

// hours names the zone of a result about times of day, and points out when UTC is far from the tracks' own time.
func (t *terrain) hours() string {
	if t.Tracks != nil && t.zone == time.UTC && !t.s.ZoneChosen && t.solarZone() != time.UTC {
		return text.T("travel.utc", t.solarZone().String())
	}
	return text.T("travel.zone", t.zone.String())
}
