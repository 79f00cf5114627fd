package figure

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"logatlas/app/figure/arrange"
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// flowLayout is where the steps of a flow go.
type flowLayout struct {
	forest
	font    typeset.Font
	padding float64 // beside a step's text
	columns []flowColumn
	boxes   []paint.Box // by step; empty for one that is left out
}

type flowColumn struct {
	number   int
	steps    []int // from the top
	x, width float64
	lines    int // of text in each step
}

const stepPadding, stepGap = 1.5, 2

func (l flowLayout) lineHeight() float64 { return l.font.Size + 1 }
func (l flowLayout) stepHeight(lines int) float64 {
	return float64(lines)*l.lineHeight() + 2*stepPadding
}

func (l flowLayout) headingHeight() float64 {
	if len(l.Headings) == 0 {
		return 0
	}
	return axisLine + 3
}

// valueWidth is the room that a step's value takes from its label's first line.
func (l flowLayout) valueWidth(step Step, lines int) float64 {
	if step.Value == "" || lines == 3 {
		return 0
	}
	return l.font.Width(step.Value) + 6
}

// height is that at which every step has all the lines that it wants, and some air.
func (l flowLayout) height(air float64) (height float64) {
	for _, c := range l.columns {
		height = max(height, float64(len(c.steps))*(l.stepHeight(c.lines)+air))
	}
	return height
}

// fitted sets the flow in smaller type if that keeps its labels on two lines.
func (f Flow) fitted(box paint.Box) flowLayout {
	const least = 9
	for font := chartFont(box.W); ; font.Size -= 0.5 {
		l := f.measure(box.W, font)
		if font.Size <= least || l.headingHeight()+l.height(stepGap) <= box.H && box.W > 7*font.Size*float64(len(l.columns)) {
			return l
		}
	}
}

// measure orders the steps in their columns, and shares out the width.
func (f Flow) measure(width float64, font typeset.Font) flowLayout {
	l := flowLayout{forest: newForest(f), font: font, padding: min(width/150, 6), boxes: make([]paint.Box, len(f.Steps))}
	steps := map[int][]int{}
	for _, i := range l.order {
		steps[f.Steps[i].Column] = append(steps[f.Steps[i].Column], i)
	}
	for _, number := range slices.Sorted(maps.Keys(steps)) {
		c := flowColumn{number: number, steps: steps[number], lines: 1}
		if number >= 0 {
			c.width = bold(l.font.Size).Width(item(f.Headings, number))
		}
		for _, i := range c.steps {
			c.width = max(c.width, l.font.Width(f.Steps[i].Label)+l.valueWidth(f.Steps[i], 1)+2*l.padding+1)
		}
		l.columns = append(l.columns, c)
	}
	l.shareWidth(width)
	return l
}

// shareWidth narrows the widest columns, which then want more lines, until ribbons have room between them.
func (l flowLayout) shareWidth(width float64) {
	const narrow = 85
	count := float64(len(l.columns))
	spare, most := width-(count-1)*0.26*width/count, 0.0
	for i, c := range slices.SortedFunc(slices.Values(l.columns), func(a, b flowColumn) int { return cmp.Compare(a.width, b.width) }) {
		most = min(c.width, spare/(count-float64(i)), 280)
		spare -= most
	}
	spare = width
	for i := range l.columns {
		c := &l.columns[i]
		if c.width > most {
			c.width, c.lines = most, 2
			if most < narrow {
				c.lines = 3
			}
		}
		spare -= c.width
	}
	l.shareGaps(spare)
}

// shareGaps gives more of the spare width to the gaps where ribbons fan out.
func (l flowLayout) shareGaps(spare float64) {
	const widest = 240
	shares, total := make([]float64, len(l.columns)), 0.0
	for i := 1; i < len(shares); i++ {
		a, b := float64(len(l.columns[i-1].steps)), float64(len(l.columns[i].steps))
		shares[i] = min(math.Sqrt(max(a/b, b/a)), 2.2)
		if b < a && !slices.ContainsFunc(l.columns[i].steps, func(step int) bool { return len(l.neighbours[step]) > 2 }) {
			shares[i] = 1 // paths merely end here
		}
		total += shares[i]
	}
	unit := min(spare/max(total, 1), widest)
	x := (spare - unit*total) / 2
	for i := range l.columns {
		l.columns[i].x = x + unit*shares[i]
		x = l.columns[i].x + l.columns[i].width
	}
}

// arrange places the steps that fit in a box, and reports whether any do.
func (l flowLayout) arrange(box paint.Box) bool {
	rows := int(box.H / (l.stepHeight(1) + stepGap))
	if rows < 1 || len(l.columns) == 0 || box.W < 16*float64(len(l.columns)) {
		return false
	}
	kept, fullest := l.kept(rows), 0.0
	for i := range l.columns {
		c := &l.columns[i]
		c.steps = slices.DeleteFunc(c.steps, func(step int) bool { return !kept[step] })
		fullest = max(fullest, float64(len(c.steps)))
		pitch := box.H / float64(len(c.steps))
		for l.stepHeight(c.lines)+stepGap > pitch && c.lines > 1 {
			c.lines--
		}
		height := l.stepHeight(c.lines)
		height += min(max(pitch-height-2*stepGap, 0)*0.6, 5+max(l.stepHeight(2)-height, 0)/2)
		for row, step := range c.steps {
			l.boxes[step] = paint.Box{X: box.X + c.x, Y: box.Y + pitch*(float64(row)+0.5) - height/2, W: c.width, H: height}
		}
	}
	for range 60 {
		for _, c := range l.columns {
			l.align(c, box, box.H/fullest)
		}
	}
	return true
}

// centre moves the steps to the middle of a box's height, and returns the y of the topmost.
func (l flowLayout) centre(box paint.Box) float64 {
	top, bottom := box.Bottom(), box.Y
	for _, b := range l.boxes {
		if !b.Empty() {
			top, bottom = min(top, b.Y), max(bottom, b.Bottom())
		}
	}
	shift := box.Centre()[1] - (top+bottom)/2
	for i := range l.boxes {
		l.boxes[i].Y += shift
	}
	return top + shift
}

// align moves a column's steps towards those that they are linked to.
func (l flowLayout) align(c flowColumn, box paint.Box, pitch float64) {
	if len(c.steps) == 0 {
		return
	}
	height, wanted, weights := l.boxes[c.steps[0]].H, make([]float64, len(c.steps)), make([]float64, len(c.steps))
	for row, step := range c.steps {
		sum, count := l.boxes[step].Centre()[1]/50, 0.02
		for _, next := range l.neighbours[step] {
			if b := l.boxes[next]; !b.Empty() {
				pull := 1.0
				if next == l.parent[step] { // or whole branches would huddle round their root
					pull = 0.12
				}
				sum, count = sum+b.Centre()[1]*pull, count+pull
			}
		}
		wanted[row], weights[row] = sum/count-height/2, count
	}
	pitch = max(min(pitch, height+30), min(height+6, box.H/float64(len(c.steps))))
	for row, y := range arrange.Stack(wanted, weights, pitch, box.Y, box.Bottom()-height) {
		l.boxes[c.steps[row]].Y = y
	}
}
