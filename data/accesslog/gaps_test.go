package accesslog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestGapsAreThoseBetweenSortedTimes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 100 {
		files := map[string]string{}
		var times []uint32
		for range 1 + random.IntN(40) {
			name, time := fmt.Sprint(random.IntN(3)), uint32(1_800_000_000+random.IntN(60)*LeastGap/4)
			files[name] += fmt.Sprintf(`{"ts":%d,"ip":"192.0.2.7","url":"/"}`+"\n", time)
			times = append(times, time)
		}
		slices.Sort(times)
		var want [][2]uint32
		for i := 1; i < len(times); i++ {
			if times[i]-times[i-1] >= LeastGap {
				want = append(want, [2]uint32{times[i-1], times[i]})
			}
		}
		x, err := scanDir(t.Context(), writeFiles(t, t.TempDir(), files), 64<<random.IntN(6))
		if err != nil || !slices.Equal(x.Gaps(), want) {
			t.Fatalf("%v: got %v (%v), want %v", files, x.Gaps(), err, want)
		}
	}
}
