package figure

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strconv"
)

func samplePage(i int) string {
	forms := []string{"/shuttle/missions/sts-%d/mission-sts-%[1]d.html", "/history/apollo/apollo-%d/", "/shuttle/missions/sts-%d/images/images.html", "/facilities/lc%d.html"}
	return fmt.Sprintf(forms[i%len(forms)], 10+i)
}

func sampleTitle(i int) string {
	return []string{"中国1:10万土地利用数据", "Soil types", "全国多年平均降水量空间分布栅格数据集", "NDVI 8 km", "Population grid"}[i%5] + " " + strconv.Itoa(1990+i)
}

// sampleNetwork has so many arrows, whose ends come from a function.
func sampleNetwork(arrows int, name func(int) string, ends func(i int, random *rand.Rand) []int) *Network {
	n, random, nodes := &Network{GroupsTitle: "Groups (size: support)"}, rand.New(rand.NewPCG(3, 4)), map[int]int{}
	for i := range arrows {
		var joined []int
		for _, id := range ends(i, random) {
			if _, known := nodes[id]; !known {
				nodes[id] = len(n.Nodes)
				n.Nodes = append(n.Nodes, Node{name(id), 0.2 + random.ExpFloat64(), Mark{Key: fmt.Sprint("node ", len(n.Nodes))}})
			}
			joined = append(joined, nodes[id])
		}
		n.Arrows = append(n.Arrows, Arrow{joined[1:], joined[0], random.Float64(), random.IntN(3) == 0, Mark{Key: fmt.Sprint("arrow ", i)}})
	}
	return n
}

func clustered(groups, size int) func(int, *rand.Rand) []int {
	return func(i int, random *rand.Rand) []int {
		ends := random.Perm(size)[:2+i%7/6]
		for k := range ends {
			ends[k] += i % groups * size
		}
		if i%11 == 10 {
			ends[0] = (ends[0] + size) % (groups * size)
		}
		return ends
	}
}

func sampleNetworks() map[string]*Network {
	return map[string]*Network{
		"three":  sampleNetwork(3, samplePage, func(i int, _ *rand.Rand) []int { return [][]int{{0, 1}, {1, 0}, {2, 0, 1}}[i] }),
		"few":    sampleNetwork(32, sampleTitle, clustered(4, 6)),
		"many":   sampleNetwork(150, samplePage, clustered(8, 10)),
		"clique": sampleNetwork(70, samplePage, func(i int, random *rand.Rand) []int { return random.Perm(8)[:2+i%3/2] }),
		"pairs":  sampleNetwork(30, samplePage, func(i int, _ *rand.Rand) []int { return []int{i % 22 * 2, i%22*2 + 1, i % 22 * 2}[i/22:][:2] }),
		"hub": sampleNetwork(36, samplePage, func(i int, _ *rand.Rand) []int {
			return []int{max(i-29, 0) * 100, i + 1}
		}),
	}
}

// grow adds a tree of paths to a step, rightwards or leftwards.
func (f *Flow) grow(root, way, depth, paths int, name func(int) string, random *rand.Rand) {
	for paths > 0 && depth > 0 {
		share, i := 1+random.IntN((paths+1)/2), len(f.Steps)
		weight := f.Steps[root].Weight * (0.15 + 0.6*random.Float64())
		f.Steps = append(f.Steps, Step{f.Steps[root].Column + way, name(i), strconv.Itoa(int(weight)), weight, Tone(i % 9 / 7 * (2 + i%2)), Mark{Key: fmt.Sprint("step ", i)}})
		link := Link{root, i, weight, Mark{Key: fmt.Sprint("link ", i)}}
		if way < 0 {
			link.From, link.To = i, root
		}
		if f.Links, paths = append(f.Links, link), paths-share; share > 1 || random.IntN(3) > 0 {
			f.grow(i, way, depth-1, share, name, random)
		}
	}
}

func sampleFlows() map[string]Flow {
	random := rand.New(rand.NewPCG(5, 6))
	tree := Flow{Steps: []Step{{Label: "/ksc.html", Value: "9,000", Weight: 9000}}, Headings: []string{"Step 1", "Step 2", "Step 3", "Step 4", "Step 5", "Step 6"}}
	tree.grow(0, 1, 5, 25, samplePage, random)
	around := Flow{Steps: []Step{{Column: 2, Label: sampleTitle(2), Value: "9,000", Weight: 9000, Tone: Focus, Mark: Mark{Key: "focus"}}}}
	around.grow(0, 1, 2, 12, sampleTitle, random)
	around.grow(0, -1, 2, 9, sampleTitle, random)
	return map[string]Flow{"tree": tree, "around": around}
}

func sampleScatter(count int) Scatter {
	c := Scatter{XLabel: "Support", YLabel: "Confidence", XPercent: true, YPercent: true, Legend: Legend{Title: "Lift"}}
	random, fills := rand.New(rand.NewPCG(7, 8)), Oranges(4)
	for i, fill := range fills {
		c.Legend.Entries = append(c.Legend.Entries, Entry{Label: fmt.Sprint(i+1, " – ", i+2), Fill: fill, Symbol: Circle})
	}
	for i := range count {
		c.Points = append(c.Points, Spot{0.02 + random.ExpFloat64()/30, 0.4 + 0.6*random.Float64(), fills[4*i/count], sampleTitle(i), Mark{Key: strconv.Itoa(i)}})
	}
	return c
}

func sampleStrip(days int, name string) Strip {
	st := Strip{BandLabel: name, XLabel: name, Bands: []Band{{Start: -3, End: 30, Label: name}}}
	for day := range days {
		st.RowLabels, st.Fills = append(st.RowLabels, name), append(st.Fills, [hours]color.Color{Category(day), 23: Category(-1)})
	}
	return st
}
