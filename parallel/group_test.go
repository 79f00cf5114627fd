package parallel

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestGroupAndMoveAreStableSorts(t *testing.T) {
	const groups = 7
	key := func(n *uint32) uint32 { return *n % groups }
	rapid.Check(t, func(t *rapid.T) {
		chunks := rapid.SliceOf(rapid.SliceOf(rapid.Uint32())).Draw(t, "chunks")
		all := slices.Concat(chunks...)
		grouped := Group(chunks, groups, key, func(c, i int) uint32 { return chunks[c][i] })
		moved := Move(chunks, groups, key)
		for group := range groups {
			want := slices.DeleteFunc(slices.Clone(all), func(n uint32) bool { return key(&n) != uint32(group) })
			if !slices.Equal(grouped.At(group), want) || !slices.Equal(moved.At(group), want) {
				t.Fatalf("group %d is %v and %v, want %v", group, grouped.At(group), moved.At(group), want)
			}
		}
		if len(slices.Concat(chunks...)) > 0 {
			t.Fatal("Move has kept its chunks")
		}
	})
}
