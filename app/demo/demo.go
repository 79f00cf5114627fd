// Package demo writes the synthetic sample with addresses that the embedded geolocation can place.
package demo

import (
	"context"

	"logatlas/data/sample"
	"logatlas/geo/locate"
)

// Write writes the sample's logs into dir.
func Write(ctx context.Context, dir string, o sample.Options) error {
	return sample.Write(ctx, dir, towns(), o)
}

func towns() (all []sample.Town) {
	index := map[*locate.Place]int{}
	for _, country := range sample.Countries() {
		for _, network := range locate.Networks(country) {
			place := network.Location.Place
			i, known := index[place]
			if !known {
				i, index[place] = len(all), len(all)
				all = append(all, sample.Town{Region: place.Region, Country: place.Country, Name: place.City, Point: place.Point})
			}
			all[i].Ranges = append(all[i].Ranges, sample.Range{First: network.First, Last: network.Last})
		}
	}
	return all
}
