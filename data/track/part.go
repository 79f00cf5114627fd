package track

import (
	"math"
	"strings"
	"time"

	"github.com/paulmach/orb"

	"logatlas/data/table"
)

// A part is what one file holds.
type part struct {
	file           string
	err            error
	users          []string    // nil if the file names none
	fixes          [][]Fix     // by user
	places         []string    // nil with coordinates
	offsets        map[int]int // how many fixes have each offset but 0
	zoned, swapped bool
	untimed, blank int
}

func (p *part) parse(text, encoding string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if strings.HasPrefix(text, "<?xml") && formOf(text) == gpxForm { // which may declare an encoding of its own
		return p.parseGPX(text)
	}
	text, err := table.CleanText(p.file, text, encoding)
	if err != nil {
		return err
	}
	return p.parseText(text)
}

func (p *part) parseWorkbook() error {
	text, err := table.ReadText(p.file, "", sheetWants(p.file)...)
	if err != nil {
		return err
	}
	return p.parseText(text)
}

func (p *part) parseText(text string) error {
	form := formOf(text)
	if form == gpxForm {
		return p.parseGPX(text)
	}
	p.zoned = form == geoLifeForm // its times are GMT
	sheet, err := sheetOf(p.file, text, form)
	if err != nil {
		return err
	}
	return p.addSheet(sheet)
}

func sheetOf(file, text string, f form) (*table.Sheet, error) {
	const geoLifeHeadLines = 6
	switch f {
	case geoLifeForm:
		for range geoLifeHeadLines {
			_, text, _ = strings.Cut(text, "\n")
		}
		columns := []string{"lat", "lon", "zero", "altitude", "days", "date", "time"}
		return table.ParseBare(file, text, geoLifeHeadLines+1, columns, positionWants()...)
	case tDriveForm:
		return table.ParseBare(file, text, 1, []string{"user", "time", "lon", "lat"}, positionWants()...)
	case placeForm:
		return table.Parse(file, text, placeWants()...)
	}
	return table.Parse(file, text, positionWants()...) // of an unknown form, this says which columns are missing
}

func (p *part) addSheet(sheet *table.Sheet) error {
	times, err := sheet.Times()
	if err != nil {
		return err
	}
	var lons, lats []float64
	userCells, placeCells := usersOf(sheet), sheet.Names("place")
	if placeCells == nil {
		if lons, lats, err = sheet.Degrees(); err != nil {
			return err
		}
	}
	var users, places table.Dictionary
	for row, when := range times {
		switch {
		case userCells != nil && userCells[row] == "", placeCells != nil && placeCells[row] == "",
			placeCells == nil && math.IsNaN(lons[row]+lats[row]):
			p.blank++
		case when.IsZero():
			p.untimed++
		case placeCells != nil:
			p.add(idAt(&users, userCells, row), when, Fix{Place: places.ID(placeCells[row])})
		default:
			p.add(idAt(&users, userCells, row), when, Fix{At: orb.Point{lons[row], lats[row]}})
		}
	}
	p.users, p.places, p.zoned = users.Names(), places.Names(), p.zoned || sheet.Zoned()
	p.unswap()
	return nil
}

// usersOf returns the column of users, or nil. A plain id that never recurs numbers the rows instead.
func usersOf(sheet *table.Sheet) []string {
	cells := sheet.Names("user")
	if header := sheet.Header("user"); !strings.EqualFold(header, "id") && header != "编号" {
		return cells
	}
	seen := map[string]bool{}
	for _, cell := range cells {
		if seen[cell] {
			return cells
		}
		seen[cell] = true
	}
	return nil
}

func idAt(users *table.Dictionary, cells []string, row int) int {
	if cells == nil {
		return 0
	}
	return int(users.ID(cells[row]))
}

// add takes users in the order of their numbers.
func (p *part) add(user int, when time.Time, fix Fix) {
	if user == len(p.fixes) {
		p.fixes = append(p.fixes, nil)
	}
	fix.Time = when.Unix()
	p.fixes[user] = append(p.fixes[user], fix)
	if _, offset := when.Zone(); offset != 0 {
		if p.offsets == nil {
			p.offsets = map[int]int{}
		}
		p.offsets[offset]++
	}
}

// unswap exchanges longitude and latitude if most fixes are possible only so.
func (p *part) unswap() {
	votes := 0
	for _, fixes := range p.fixes {
		for _, fix := range fixes {
			switch lon, lat := math.Abs(fix.At[0]), math.Abs(fix.At[1]); {
			case lon <= 90 && 90 < lat && lat <= 180:
				votes++
			case lon+lat > 0:
				votes--
			}
		}
	}
	p.swapped = votes > 0
	if !p.swapped {
		return
	}
	for _, fixes := range p.fixes {
		for i, fix := range fixes {
			fixes[i].At = orb.Point{fix.At[1], fix.At[0]}
		}
	}
}
