//go:build cgo && !nogui

package desktop

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
)

// layOut makes the inspector's parts for a detail.
func (i *inspector) layOut(d *analysis.Detail) []fyne.CanvasObject {
	var parts []fyne.CanvasObject
	if d.Title != "" || len(i.trail) > 0 {
		parts = append(parts, i.heading(d))
	} else if d.Sentence != "" {
		parts = append(parts, ui.NewLabel(d.Sentence, ui.Body, ui.Muted).Wrapped(10))
	}
	if len(d.Stats) > 0 {
		stats := ui.Flow(22)
		for _, stat := range d.Stats {
			stats.Add(ui.Column(0, ui.NewLabel(stat.Value, ui.Large, ui.Ink).Bold(), ui.NewLabel(stat.Label, ui.Body-1, ui.Muted)))
		}
		parts = append(parts, stats)
	}
	if actions := i.actions(d); len(actions) > 0 {
		parts = append(parts, ui.Flow(8, actions...))
	}
	if d.Map != nil {
		parts = append(parts, i.smallFigure(text.T("inspector.where"), d.Map, 210))
	}
	if d.Trend != nil {
		parts = append(parts, i.smallFigure(text.T("detail.over-time"), d.Trend, 120))
	}
	for _, list := range d.Lists {
		if len(list.Rows) > 0 {
			parts = append(parts, i.list(list))
		}
	}
	if len(d.Lines) > 0 {
		parts = append(parts, i.lines(d.LinesTitle, d.Lines))
	}
	return parts
}

func (i *inspector) heading(d *analysis.Detail) fyne.CanvasObject {
	top := ui.Row(8, ui.Grow(ui.NewLabel(d.Above, ui.Small, ui.Muted).Wrapped(1)))
	if len(i.trail) > 0 {
		label := text.T("inspector.back")
		if len(i.trail) == 1 && i.restingKey() == "" {
			label = text.T("inspector.close")
		}
		top.Add(ui.Link(label, ui.Small, func() { i.back() }))
	}
	heading := ui.Column(4, ui.Column(0, ui.Sized(0, 18, top), ui.NewLabel(d.Title, ui.Heading, ui.Ink).Bold().Wrapped(4)))
	if d.Badge != "" {
		heading.Add(ui.Row(0, ui.Badge(d.Badge, d.BadgeColour)))
	}
	if d.Sentence != "" {
		heading.Add(ui.NewLabel(d.Sentence, ui.Body, ui.Ink).Wrapped(10))
	}
	return heading
}

func (i *inspector) actions(d *analysis.Detail) (chips []fyne.CanvasObject) {
	s := i.space
	if c := d.Condition; c != nil {
		if !slices.Contains(s.filter, *c) {
			chips = append(chips, ui.Chip(text.T("inspector.filter"), ui.Plain, func() { s.setFilter(s.filter.With(*c)) }))
		}
		if c.Field != study.IsUser {
			chips = append(chips, ui.Chip(text.T("inspector.users"), ui.Plain, func() {
				s.setFilter(s.filter.With(*c))
				s.show(analysis.Users.Name, nil)
			}))
		}
	}
	if d.Country != "" && d.Country != s.pane.area() {
		chips = append(chips, ui.Chip(text.T("inspector.map"), ui.Plain, func() { s.setArea(d.Country) }))
	}
	for _, link := range d.Links {
		chips = append(chips, ui.Chip(link.Label, ui.Plain, func() { s.show(link.Kind, link.Values) }))
	}
	return chips
}

func (i *inspector) smallFigure(title string, m figure.Figure, height float32) fyne.CanvasObject {
	view := ui.NewFigureView(i.space.window.runner)
	view.OnTap, view.OnError = func(string) {}, func(err error) { i.space.say(text.Cause(err)) }
	view.OnWheel = i.scroll.Scrolled
	view.SetFigure(m, figure.View{})
	return ui.Column(5, sectionTitle(title), ui.Sized(0, height, view))
}

func sectionTitle(title string) *ui.Label {
	return ui.NewLabel(title, ui.Body-1, ui.Muted).Bold().Wrapped(1)
}

func (i *inspector) list(list analysis.List) fyne.CanvasObject {
	const room = inspectorWidth - 2*inspectorMargin
	rows := ui.Column(2, ui.Pad(0, 0, 3, 0, sectionTitle(list.Title)))
	if list.Header == nil {
		longest := cmp.Or(slices.MaxFunc(list.Rows, func(a, b analysis.ListRow) int { return cmp.Compare(a.Bar, b.Bar) }).Bar, 1)
		for _, row := range list.Rows {
			face := ui.Ranked(row.Cells[0], row.Cells[1], room*float32(row.Bar/longest))
			if row.Key != "" {
				face = ui.NewButton(row.Cells[0], face, func() { i.follow(row.Key) })
			}
			rows.Add(face)
		}
		return rows
	}
	widths := columnWidths(list, room)
	rows.Add(cells(list.Header, widths, ui.Muted, ui.Muted))
	for _, row := range list.Rows {
		rows.Add(ui.Rule())
		if row.Key == "" {
			rows.Add(cells(row.Cells, widths, ui.Ink, ui.Ink))
			continue
		}
		rows.Add(ui.NewButton(row.Cells[0], cells(row.Cells, widths, ui.Accent, ui.Ink), func() { i.follow(row.Key) }))
	}
	return rows
}

const cellSize, cellGap = ui.Body - 1, 8

// columnWidths fits each column to its text. The second takes up what is left, or gives way.
func columnWidths(list analysis.List, room float32) []float32 {
	widths, widest := make([]float32, len(list.Header)), room/2
	for column, title := range list.Header {
		widths[column] = ui.TextWidth(title, cellSize, false)
		for _, row := range list.Rows {
			widths[column] = max(widths[column], min(ui.TextWidth(row.Cells[column], cellSize, false), widest))
		}
		room -= widths[column] + cellGap
	}
	widths[1] = max(widths[1]+room+cellGap, 1)
	return widths
}

// cells puts two columns of words on the left, and the rest, which are numbers, on the right.
func cells(texts []string, widths []float32, first, rest fyne.ThemeColorName) fyne.CanvasObject {
	row := ui.Row(cellGap)
	for column, cell := range texts {
		label := ui.NewLabel(cell, cellSize, rest).Wrapped(1)
		if column == 0 {
			label.Colour = first
		} else if column > 1 {
			label.Align = fyne.TextAlignTrailing
		}
		row.Add(ui.Sized(widths[column], 0, label))
	}
	return ui.Sized(0, 22, row)
}

func (i *inspector) lines(title string, lines []study.LogLine) fyne.CanvasObject {
	const mostRows = 14
	s := i.space
	var all []string
	for _, line := range lines {
		all = append(all, line.Text)
	}
	copyAll := ui.Link(text.T("inspector.copy"), ui.Small, func() { s.copy(strings.Join(all, "\n"), text.T("inspector.copied", len(all))) })
	unmask := text.T("inspector.unmask")
	if s.all.FullAddresses {
		unmask = text.T("inspector.mask")
	}
	section := ui.Column(8, ui.Column(2, ui.Row(8, ui.Grow(sectionTitle(title)), copyAll), ui.Row(0, ui.Link(unmask, ui.Small, func() {
		s.setDisplay(study.Display{Zone: s.all.Zone, FullAddresses: !s.all.FullAddresses})
	}))))
	for _, line := range lines {
		where := ui.NewLabel(text.T("inspector.position", line.Number, line.File), ui.Small-1, ui.Muted).Wrapped(1)
		section.Add(ui.Stack(ui.Rounded(ui.Panel, ui.Clear), ui.Pad(6, 8, 7, 8, ui.Column(2, where, ui.NewLabel(line.Text, ui.Small, ui.Ink).Mono().Wrapped(mostRows)))))
	}
	return section
}
