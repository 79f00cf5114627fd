//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/data/table"
)

type cell struct {
	Target
	label  *Label
	fill   *Box
	onMenu func(at fyne.Position)
}

func (c *cell) TappedSecondary(e *fyne.PointEvent) {
	if c.onMenu != nil {
		c.onMenu(e.AbsolutePosition)
	}
}

func newCell() fyne.CanvasObject {
	c := &cell{label: NewLabel("", Body, Ink).Wrapped(1), fill: NewBox(Clear)}
	// The table keeps a gap between cells; reaching over it makes a row's colour one band.
	const reach = -2
	c.setUp(c, "", Sized(0, cellHeight, Pad(reach, reach, reach, reach, c.fill), Pad(0, cellMargin, 0, cellMargin, Row(0, Grow(c.label)))), nil)
	c.shade.Radius = 0
	return c
}

func (c *cell) set(column table.Column, text string, fill fyne.ThemeColorName, onTap func()) {
	c.Name, c.label.text, c.fill.Fill, c.OnTap, c.label.Align = text, text, fill, onTap, fyne.TextAlignLeading
	if column.Kind.Numeric() {
		c.label.Align = fyne.TextAlignTrailing
	}
	c.label.Refresh()
	c.fill.Refresh()
}

func (g *Grid) updateCell(id widget.TableCellID, o fyne.CanvasObject) {
	if id.Row >= len(g.rows) || id.Col >= len(g.source.Columns) {
		return
	}
	row, column, fill := g.rows[id.Row], g.source.Columns[id.Col], Clear
	if row == g.selected {
		fill = Tint
	} else if id.Row%2 == 1 {
		fill = Panel
	}
	c := o.(*cell)
	c.set(column, column.Display(row), fill, func() {
		g.Focus()
		g.pick(row)
	})
	c.onMenu = func(at fyne.Position) {
		g.pick(row)
		if g.OnMenu != nil {
			picks := g.OnMenu(c.Name)
			newPickList(picks).open(pickWidth(picks), func(content fyne.CanvasObject) *widget.PopUp { return popupAt(at, content) })
		}
	}
}

func (g *Grid) updateHeader(id widget.TableCellID, o fyne.CanvasObject) {
	if id.Col < 0 || id.Col >= len(g.source.Columns) {
		return
	}
	c, column := o.(*cell), g.source.Columns[id.Col]
	title := column.Title
	c.label.Bold().size, c.label.Colour = Body-1, Muted
	if id.Col == g.sortedBy {
		title, c.label.Colour = title+g.arrow(), Accent
	}
	fill := Clear
	if g.cells.focused && id.Col == g.cells.column {
		fill = Hover
	}
	c.set(column, title, fill, func() { g.sortBy(id.Col) })
}

func (g *Grid) arrow() string {
	if g.descending {
		return "↓"
	}
	return "↑"
}
