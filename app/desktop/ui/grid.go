//go:build cgo && !nogui

package ui

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/data/table"
)

// A Grid shows a table of any length. A click on a header sorts it, and Search keeps the rows that match.
type Grid struct {
	widget.BaseWidget
	OnTap   func(row int)
	OnCount func(shown int)
	OnMenu  func(cell string) []Pick // for a right click, which selects the row first

	source     *table.Table
	rows       []int // of the source, in the order shown
	sortedBy   int   // a column, or -1
	descending bool
	query      string
	selected   int

	cells *cells
	task  *Task
}

const cellHeight, cellMargin = 22, 6

// NewGrid makes an empty grid.
func NewGrid(runner *Runner) *Grid {
	g := &Grid{OnTap: func(int) {}, OnCount: func(int) {}, source: new(table.Table), selected: -1, task: runner.Task()}
	g.cells = &cells{grid: g}
	g.cells.Length = func() (int, int) { return len(g.rows), len(g.source.Columns) }
	g.cells.CreateCell, g.cells.UpdateCell = newCell, g.updateCell
	g.cells.ExtendBaseWidget(g.cells)
	g.cells.ShowHeaderRow, g.cells.HideSeparators = true, true
	g.cells.CreateHeader, g.cells.UpdateHeader = newCell, g.updateHeader
	g.ExtendBaseWidget(g)
	return g
}

// CreateRenderer is part of fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.cells) }

// SetTable shows a table in its own order, under the present search.
func (g *Grid) SetTable(t *table.Table) {
	if t == g.source {
		return
	}
	g.source, g.rows, g.sortedBy, g.selected, g.cells.column = t, nil, -1, -1, 0
	for i, column := range t.Columns {
		g.cells.SetColumnWidth(i, columnWidth(column, t.Rows)+2*cellMargin)
	}
	g.arrange()
}

// columnWidth fits a sample of the rows. In a wide column, the few longest entries are cut.
func columnWidth(column table.Column, rows int) float32 {
	const sampled, roomy, widest, oneIn = 600, 150, 760, 40
	widths := []float32{0}
	for row := rows - 1; row >= 0; row -= 1 + rows/sampled {
		widths = append(widths, TextWidth(column.Display(row), Body, false))
	}
	slices.Sort(widths)
	width := widths[len(widths)-1]
	if width > roomy {
		width = max(widths[len(widths)-1-len(widths)/oneIn], roomy)
	}
	return min(max(width, TextWidth(column.Title+"↓", Body-1, true)), widest)
}

// Search keeps the rows whose text holds every word of the query.
func (g *Grid) Search(query string) {
	g.query = query
	g.arrange()
}

// Rows lists the table's rows as they are sorted and searched.
func (g *Grid) Rows() []int { return g.rows }

// Selected is the row that was clicked, or -1.
func (g *Grid) Selected() int { return g.selected }

func (g *Grid) pick(row int) {
	g.selected = row
	g.cells.Refresh()
	g.OnTap(row)
}

// Deselect takes the colour off the row that was clicked.
func (g *Grid) Deselect() {
	g.selected = -1
	g.cells.Refresh()
}

func (g *Grid) sortBy(column int) {
	if column == g.sortedBy {
		g.descending = !g.descending
	} else {
		g.sortedBy, g.descending = column, g.source.Columns[column].Kind.Numeric()
	}
	g.arrange()
}

func (g *Grid) arrange() {
	source, query, column, descending := g.source, g.query, g.sortedBy, g.descending
	Start(g.task, func(context.Context) ([]int, error) {
		rows := source.Search(query)
		if column < 0 {
			return rows, nil
		}
		order := source.Pick(rows).Order(column, descending)
		for i, row := range order {
			order[i] = rows[row]
		}
		return order, nil
	}, func(rows []int, _ error) {
		g.rows = rows
		g.cells.ScrollToTop()
		g.cells.Refresh()
		g.OnCount(len(rows))
	})
}
