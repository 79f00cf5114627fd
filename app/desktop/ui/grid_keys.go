//go:build cgo && !nogui

package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// cells is the toolkit's table under a grid's own keys: up and down go through the rows,
// left and right through the headers, and Enter sorts by the header reached.
type cells struct {
	widget.Table
	grid    *Grid
	column  int
	focused bool
}

func (c *cells) FocusGained() { c.setFocused(true) }

func (c *cells) FocusLost() { c.setFocused(false) }

func (c *cells) setFocused(focused bool) {
	c.focused = focused
	c.Refresh()
}

func (c *cells) TypedKey(key *fyne.KeyEvent) {
	g := c.grid
	at := slices.Index(g.rows, g.selected)
	switch to, moves := stepped(key, at, len(g.rows), int(c.Size().Height/(cellHeight+4))-1); {
	case moves:
		c.ScrollTo(widget.TableCellID{Row: to, Col: c.column})
		g.pick(g.rows[to])
	case key.Name == fyne.KeyLeft:
		c.reach(c.column-1, at)
	case key.Name == fyne.KeyRight:
		c.reach(c.column+1, at)
	case isEnter(key) && c.column < len(g.source.Columns):
		g.sortBy(c.column)
	default:
		passOn(key)
	}
}

func (c *cells) reach(column, row int) {
	c.column = max(min(column, len(c.grid.source.Columns)-1), 0)
	c.ScrollTo(widget.TableCellID{Row: max(row, 0), Col: c.column})
	c.Refresh()
}

// Focus gives the grid the keyboard.
func (g *Grid) Focus() { surface().Focus(g.cells) }
