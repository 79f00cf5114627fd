package sequence

import (
	"fmt"
	"net/netip"
	"slices"
	"testing"

	"logatlas/data/sample"
	"logatlas/mining/clean"
	"logatlas/mining/visit"
)

func TestPlantedPathsAreFound(t *testing.T) {
	dir := t.TempDir()
	addresses := sample.Range{First: netip.MustParseAddr("58.0.0.0"), Last: netip.MustParseAddr("58.255.255.255")}
	check(t, sample.Write(t.Context(), dir, []sample.Town{{Region: "CN-BJ", Country: "CN", Ranges: []sample.Range{addresses}}}, sample.Options{Lines: 60_000}))
	log, err := clean.Read(t.Context(), []string{dir}, clean.DefaultSettings(), nil)
	check(t, err)
	visits, err := visit.Build(t.Context(), log, visit.ByAgent, visit.ByTimeout)
	check(t, err)
	in := Input{Sequences: make([][]int32, len(visits.Sessions))}
	for s, session := range visits.Sessions {
		for _, view := range visits.Views[session.Start:session.End] {
			in.Sequences[s] = extend(in.Sequences[s], int32(view.Page), false)
		}
	}
	d, o := NewDatabase(in), Options{Gaps: Gaps{Elements: 1}}
	o.MinCount, err = ChooseCount(t.Context(), d, o, 100, 5)
	check(t, err)
	found, _, err := Collect(t.Context(), d, o)
	check(t, err)
	for _, path := range sample.Paths() {
		var pattern []int32
		for _, name := range path {
			pattern = extend(pattern, int32(slices.IndexFunc(log.Pages, func(p clean.Page) bool { return p.Path == name })), false)
		}
		if counts(found)[fmt.Sprint(pattern)] == 0 {
			t.Errorf("%v is not among the commonest paths", path)
		}
	}
}
