package parallel

import (
	"bytes"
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

func TestGroupLeavesOutWhatIsSkipped(t *testing.T) {
	chunks := [][]uint32{{1, Skip, 0}, {Skip}, {1}}
	got := Group(chunks, 2, func(n *uint32) uint32 { return *n }, func(c, i int) int { return 10*c + i })
	if !slices.Equal(got.Values, []int{2, 0, 20}) || !slices.Equal(got.Starts, []uint32{0, 1, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestMoveOfEnoughToReleaseMemory(t *testing.T) {
	const repeats = releaseEvery / 4
	chunks := [][]byte{bytes.Repeat([]byte{1, 0, 1}, repeats), bytes.Repeat([]byte{0, 0}, repeats)}
	got := Move(chunks, 2, func(b *byte) uint32 { return uint32(*b) })
	if !bytes.Equal(got.At(0), make([]byte, 3*repeats)) || !bytes.Equal(got.At(1), bytes.Repeat([]byte{1}, 2*repeats)) {
		t.Errorf("wrong groups, from %v", got.Starts)
	}
}
