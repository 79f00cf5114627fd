package figure

import (
	"image/color"
	"math"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// Flow is a left-to-right diagram of paths. Where the height is short, it leaves out the lightest branches.
type Flow struct {
	Steps    []Step
	Links    []Link
	Headings []string // by column; may be nil
}

// Step is a labelled box of a Flow.
type Step struct {
	Column       int
	Label, Value string
	Weight       float64
	Tone         Tone
	Mark         Mark
}

// Tone is the part that a Step plays.
type Tone int

// The tones.
const (
	Usual Tone = iota
	Focus      // the chosen page
	Goal       // a download
	Quiet      // an entry, an exit or the rest
)

// Link is a ribbon between steps in neighbouring columns, left to right, given by their indexes.
type Link struct {
	From, To int
	Weight   float64
	Mark     Mark
}

// flowScene is one drawing of a flow.
type flowScene struct {
	*scene
	flowLayout
}

func (f Flow) height(width float64) float64 {
	l := f.fitted(paint.Box{W: width, H: math.Inf(1)})
	return l.headingHeight() + max(l.height(9), 60)
}

func (f Flow) draw(s *scene, box paint.Box) {
	d := flowScene{s, f.fitted(box)}
	box.CutTop(d.headingHeight())
	if !d.arrange(box) {
		return
	}
	top := d.centre(box) - d.headingHeight()
	for _, c := range d.columns {
		if len(c.steps) > 0 && c.number >= 0 {
			s.write(item(f.Headings, c.number), paint.Box{X: box.X + c.x, Y: top, W: c.width, H: axisLine}, bold(d.font.Size), s.Theme.Muted, paint.Left)
		}
	}
	d.drawRibbons()
	for _, c := range d.columns {
		for _, i := range c.steps {
			d.drawStep(f.Steps[i], d.boxes[i], c.lines)
		}
	}
}

// hue is the colour of a step, and of the ribbons that lead to it.
func (t Tone) hue(theme Theme) color.NRGBA {
	switch t {
	case Goal:
		return rgb(0x2A9D78)
	case Quiet:
		return mix(theme.Muted, theme.Background, 0.25)
	}
	return theme.Accent
}

func (d flowScene) drawRibbons() {
	var lines []orb.LineString
	ribbons := d.ribbons()
	for _, r := range ribbons {
		tone := d.Steps[r.To].Tone
		if d.Steps[r.From].Tone == Quiet {
			tone = Quiet
		}
		d.pen.Stroke(faded(tone.hue(d.Theme), 0.36+0.3/r.width), r.width, r.line)
		lines = append(lines, r.line)
	}
	for _, r := range ribbons {
		if d.selected(r.Mark) {
			d.pen.Stroke(d.Theme.Selection, r.width+3, r.line)
			d.pen.Stroke(mix(d.Theme.Selection, d.Theme.Background, 0.5), r.width-1, r.line)
		}
	}
	d.probes = append(d.probes, nearestLine(lines, func(i int) (Mark, float64) { return ribbons[i].Mark, ribbons[i].width }))
}

func (d flowScene) drawStep(step Step, box paint.Box, lines int) {
	const radius = 3
	hue := step.Tone.hue(d.Theme)
	fill, ink, muted := mix(d.Theme.Background, hue, 0.13), d.Theme.Ink, mix(d.Theme.Muted, d.Theme.Ink, 0.25)
	if step.Tone == Focus {
		fill, ink, muted = hue, inkOn(hue), inkOn(hue)
	}
	d.pen.Rect(fill, box, radius)
	d.pen.Border(mix(d.Theme.Background, hue, 0.6), 0.7, box, radius)
	if d.selected(step.Mark) {
		d.pen.Border(d.Theme.Selection, 2, box, radius)
	}
	d.target(box, step.Mark)
	d.writeStep(step, paint.Around(box.Centre(), box.W-2*d.padding, float64(lines)*d.lineHeight()), lines, ink, muted)
}

// writeStep sets the value at the end of the first line or, where there are three, under the label.
func (d flowScene) writeStep(step Step, text paint.Box, lines int, ink, muted color.Color) {
	first := text
	if lines == 3 {
		d.write(step.Value, text.CutBottom(d.lineHeight()), d.font, muted, paint.Left)
		first = text
	}
	if lines > 1 && d.font.Width(step.Label) > text.W-d.valueWidth(step, lines)+1e-6 {
		first = text.CutTop(d.lineHeight())
	}
	if width := d.valueWidth(step, lines); width > 0 && width < first.W {
		d.write(step.Value, first.CutRight(width), d.font, muted, paint.Right)
	}
	if first.Y == text.Y {
		d.write(d.font.Distinguish(step.Label, d.labels, first.W), first, d.font, ink, paint.Left)
		return
	}
	upper, lower := d.font.Fold(step.Label, d.labels, first.W, text.W)
	d.write(lower, text, d.font, ink, paint.Left)
	if strings.HasSuffix(step.Label, "/"+lower) { // the folder matters less than the name
		ink = muted
	}
	d.write(upper, first, d.font, ink, paint.Left)
}
