package figure

import (
	"slices"
	"testing"

	"logatlas/app/figure/paint"
)

func TestFlowsHaveNoOverlapsCrossingsOrOrphans(t *testing.T) {
	for name, f := range sampleFlows() {
		natural := f.height(window.W)
		for _, height := range []float64{60, 200, natural} {
			box := paint.Box{W: window.W, H: height}
			l := f.fitted(box)
			l.arrange(box)
			for i, b := range l.boxes {
				switch parent := l.parent[i]; {
				case b.Empty() && height == natural:
					t.Errorf("%s: step %d is left out", name, i)
				case b.Empty():
				case !box.Inset(-0.01, -0.01).Holds(b) || slices.ContainsFunc(l.boxes[:i], b.Overlaps) || parent >= 0 && l.boxes[parent].Empty():
					t.Errorf("%s in %g: step %d is misplaced at %v", name, height, i, b)
				}
			}
			ribbons := l.ribbons()
			for _, a := range ribbons {
				for _, b := range ribbons {
					if a.line[0][0] == b.line[0][0] && l.boxes[a.From].Y < l.boxes[b.From].Y && l.boxes[a.To].Y > l.boxes[b.To].Y {
						t.Errorf("%s: %v crosses %v", name, a.Link, b.Link)
					}
				}
			}
		}
	}
}

func TestTheLightestBranchIsLeftOut(t *testing.T) {
	f := Flow{
		Steps: []Step{{Weight: 9}, {Column: 1, Weight: 2}, {Column: 1, Weight: 7}, {Column: 2, Weight: 2}, {Column: 2, Weight: 1}},
		Links: []Link{{From: 0, To: 1}, {From: 0, To: 2}, {From: 1, To: 3}, {From: 2, To: 4}},
	}
	if got := newForest(f).kept(1); !slices.Equal(got, []bool{true, false, true, false, true}) {
		t.Errorf("kept %v", got)
	}
}
