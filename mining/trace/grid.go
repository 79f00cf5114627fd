package trace

import (
	"math"

	"github.com/paulmach/orb"

	"logatlas/data/track"
	"logatlas/mining/routine"
)

// CellMetres is the usual side of a cell.
const CellMetres = 500

const (
	radiansPerDegree = math.Pi / 180
	equator          = 2 * math.Pi * 6371008.8 // metres, from the radius in geo/proj, which mining may not import
)

// A Grid holds the cells that were visited, numbered as places in the order of their first fixes. Its rows are of equal
// height, and have fewer cells toward the poles, so that cells are square to within a few percent.
type Grid struct {
	rows  float64
	cells []cell
}

type cell struct{ row, column int32 }

// Snap turns cleaned fixes into visits, one for one, to cells whose side is the given metres, or 1 if that is more.
func Snap(fixes [][]track.Fix, metres float64) (*Grid, [][]routine.Visit) {
	g := &Grid{rows: max(1, math.Round(equator/2/max(1, metres)))}
	places := map[cell]int32{}
	trajectories := make([][]routine.Visit, len(fixes))
	for user, fixes := range fixes {
		trajectories[user] = make([]routine.Visit, len(fixes))
		for i, fix := range fixes {
			c := g.cellAt(fix.At)
			place, met := places[c]
			if !met {
				place = int32(len(g.cells))
				places[c], g.cells = place, append(g.cells, c)
			}
			trajectories[user][i] = routine.Visit{Time: fix.Time, Place: place}
		}
	}
	return g, trajectories
}

// Len is the number of places.
func (g *Grid) Len() int { return len(g.cells) }

// Centre is the middle of a place's cell.
func (g *Grid) Centre(place int32) orb.Point { return g.Bound(place).Center() }

// Bound is a place's cell. A fix on an edge belongs to the cell north or east of it, if there is one.
func (g *Grid) Bound(place int32) orb.Bound {
	c := g.cells[place]
	columns := g.columns(c.row)
	corner := func(column, row int32) orb.Point {
		return orb.Point{360*float64(column)/columns - 180, 180*float64(row)/g.rows - 90}
	}
	return orb.Bound{Min: corner(c.column, c.row), Max: corner(c.column+1, c.row+1)}
}

func (g *Grid) cellAt(p orb.Point) cell {
	row := int32(min(g.rows-1, (p.Lat()+90)/180*g.rows))
	columns := g.columns(row)
	return cell{row, int32(min(columns-1, (p.Lon()+180)/360*columns))}
}

// columns is the number of cells in a row. It falls in steps of 5%, so that the cells of a city line up.
func (g *Grid) columns(row int32) float64 {
	const step = 0.05
	cos := math.Sin(math.Pi * (float64(row) + 0.5) / g.rows)
	return max(1, math.Round(2*g.rows*math.Exp(step*math.Round(math.Log(cos)/step))))
}
