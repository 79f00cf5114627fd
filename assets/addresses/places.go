package addresses

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/paulmach/orb"
)

// PlacesPerBlock is the length of every block of places but the last.
const PlacesPerBlock = 512

// A Place is a city, a province or a country. Place 0 is empty.
type Place struct {
	Country, Region   string
	City, CityChinese string
	Point             orb.Point
}

// The columns of a block of places.
const (
	codeColumn  = iota // country and region, each ended by a newline
	nameColumn         // the same for the two names
	pointColumn        // longitude and latitude, as 16-bit hundredths of a degree
	placeColumns
)

// EncodePlaces lays out a block of places in columns.
func EncodePlaces(places []Place) [][]byte {
	columns := make([][]byte, placeColumns)
	for _, p := range places {
		columns[codeColumn] = append(columns[codeColumn], p.Country+"\n"+p.Region+"\n"...)
		columns[nameColumn] = append(columns[nameColumn], p.City+"\n"+p.CityChinese+"\n"...)
		for _, degrees := range p.Point {
			columns[pointColumn] = binary.LittleEndian.AppendUint16(columns[pointColumn], uint16(int16(math.Round(degrees*100))))
		}
	}
	return columns
}

// ReadPlaces decodes an embedded block.
func ReadPlaces(block Block) []Place {
	codes, names := string(block[codeColumn].unpack(nil)), string(block[nameColumn].unpack(nil))
	points := block[pointColumn].unpack(nil)
	places := make([]Place, len(points)/4)
	for i := range places {
		p := &places[i]
		p.Country, codes, _ = strings.Cut(codes, "\n")
		p.Region, codes, _ = strings.Cut(codes, "\n")
		p.City, names, _ = strings.Cut(names, "\n")
		p.CityChinese, names, _ = strings.Cut(names, "\n")
		for axis := range p.Point {
			p.Point[axis] = float64(int16(binary.LittleEndian.Uint16(points[4*i+2*axis:]))) / 100
		}
	}
	return places
}
