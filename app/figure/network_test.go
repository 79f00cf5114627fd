package figure

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

func TestNodesAreApartInTheFrameAndCanBeClicked(t *testing.T) {
	for name, n := range sampleNetworks() {
		for _, box := range []paint.Box{window, {W: 400, H: 450}} {
			l, picture := n.layout(box, false), Render(n, Options{Width: box.W, Height: box.H})
			for i, at := range l.at {
				if got := keyAt(picture, at); got != n.Nodes[i].Mark.Key {
					t.Errorf("%s: found %q on node %d", name, got, i)
				}
				for j, other := range l.at[:i] {
					if planar.Distance(at, other) < l.bodies[i].Radius+l.bodies[j].Radius {
						t.Errorf("%s: nodes %d and %d overlap", name, i, j)
					}
				}
			}
		}
	}
}

func TestNetworksAreRepeatable(t *testing.T) {
	first := sampleNetworks()
	for range 3 {
		for name, n := range sampleNetworks() {
			if !slices.Equal(n.layout(window, false).at, first[name].layout(window, false).at) {
				t.Errorf("%s moved", name)
			}
		}
	}
}

func TestGroups(t *testing.T) {
	bridged := &Network{Nodes: make([]Node, 6)}
	for _, ends := range [][2]int{{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}, {2, 3}} {
		bridged.Arrows = append(bridged.Arrows, Arrow{From: ends[:1], To: ends[1]})
	}
	for want, n := range map[int]*Network{0: {}, 1: sampleNetworks()["three"], 2: bridged, 22: sampleNetworks()["pairs"]} {
		if got := len(n.analysed().groups); got != want {
			t.Errorf("got %d groups, want %d", got, want)
		}
	}
}

func TestEveryMarkCanBeFoundAndSelected(t *testing.T) {
	flow := sampleFlows()["around"]
	for _, c := range []struct {
		figure Figure
		marks  int
	}{{sampleNetworks()["three"], 6}, {flow, len(flow.Steps) + len(flow.Links)}, {sampleScatter(12), 12}} {
		options := Options{Width: 600, Height: 400}
		picture, keys := Render(c.figure, options), map[string]bool{}
		for n := range 150 * 100 {
			keys[keyAt(picture, orb.Point{float64(n % 150 * 4), float64(n / 150 * 4)})] = true
		}
		if delete(keys, ""); len(keys) != c.marks {
			t.Errorf("%T: found %d of %d marks", c.figure, len(keys), c.marks)
		}
		for options.Selected = range keys {
			if bytes.Equal(Render(c.figure, options).Image.Pix, picture.Image.Pix) {
				t.Errorf("%T: selecting %s shows nothing", c.figure, options.Selected)
			}
		}
	}
}

func TestAHubIsLabelled(t *testing.T) {
	named, renamed, options := sampleNetworks()["hub"], sampleNetworks()["hub"], Options{Width: 400, Height: 450}
	renamed.Nodes[0].Label = strings.ReplaceAll(renamed.Nodes[0].Label, "html", "hmtl")
	if bytes.Equal(Render(named, options).Image.Pix, Render(renamed, options).Image.Pix) {
		t.Error("the hub's label does not show")
	}
}

func TestZoomKeepsTheNodeUnderThePointer(t *testing.T) {
	n := sampleNetworks()["many"]
	at := n.layout(window, false).at[0]
	view := View{}.ZoomAt(4, at[0], at[1], window.W, window.H)
	if got := keyAt(Render(n, Options{Width: window.W, Height: window.H, View: view}), at); got != "node 0" {
		t.Errorf("found %q", got)
	}
}

func BenchmarkNetworkLayout(b *testing.B) {
	many := sampleNetworks()["many"]
	for b.Loop() {
		(&Network{Nodes: many.Nodes, Arrows: many.Arrows}).layout(window, false)
	}
}

func BenchmarkNetworkRedraw(b *testing.B) {
	many := sampleNetworks()["many"]
	for b.Loop() {
		Render(many, Options{Width: window.W, Height: window.H})
	}
}
