package locate

import (
	"sync"

	"logatlas/assets/addresses"
)

// A table is the embedded index, with its places decoded a block at a time and then kept.
type table struct {
	*addresses.Index
	places []func() []Place
}

var embedded = sync.OnceValue(func() *table {
	t := &table{Index: addresses.Load()}
	for _, block := range t.Places {
		t.places = append(t.places, sync.OnceValue(func() []Place { return readPlaces(block) }))
	}
	return t
})

func (t *table) resolve(l addresses.Location) Location {
	block := t.places[l.Place/addresses.PlacesPerBlock]()
	return Location{&block[l.Place%addresses.PlacesPerBlock], t.ISPs[l.ISP]}
}

func readPlaces(block addresses.Block) []Place {
	stored := addresses.ReadPlaces(block)
	places := make([]Place, len(stored))
	for i, p := range stored {
		places[i] = Place{precisionOf(p), p.Country, p.Region, p.City, p.CityChinese, p.Point}
	}
	return places
}

func precisionOf(p addresses.Place) Precision {
	switch {
	case p.City != "":
		return City
	case p.Region != "":
		return Province
	case p.Country != "":
		return Country
	}
	return None
}
