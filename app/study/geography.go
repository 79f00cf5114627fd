package study

import (
	"net/netip"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/covariate"
	"logatlas/geo/locate"
	"logatlas/geo/vector"
	"logatlas/mining/clean"
)

// Areas are the polygons of a user's own file.
type Areas struct {
	*vector.Layer
	Regions  []*atlas.Region
	Rows     []int // by region: its feature in the layer
	Warnings []string
}

// ReadAreas reads a layer of polygons. Features without a shape are left out, with a warning.
func (s *Study) ReadAreas(path string) (*Areas, error) {
	layer, err := vector.Read(path, s.Settings.Cleaning.Encoding)
	if err != nil {
		return nil, err
	}
	a, names, codes := &Areas{Layer: layer}, layer.Names(), layer.Codes()
	for row, feature := range layer.Features {
		if shape, ok := feature.Geometry.(orb.MultiPolygon); ok && len(shape) > 0 {
			a.Regions, a.Rows = append(a.Regions, atlas.Custom(codes[row], names[row], shape)), append(a.Rows, row)
		}
	}
	if len(a.Regions) == 0 {
		return nil, text.Error("error.no-areas", path)
	}
	if shapeless := len(layer.Features) - len(a.Regions); shapeless > 0 {
		a.Warnings = append(a.Warnings, text.T("warning.shapeless", shapeless, path))
	}
	if layer.Repaired > 0 {
		a.Warnings = append(a.Warnings, text.T("warning.repaired", layer.Repaired, path))
	}
	return a, nil
}

// readGeography reads the side files that are about regions.
func (s *Study) readGeography() (err error) {
	if path := s.Settings.Covariates; path != "" {
		if s.Covariates, err = covariate.Read(path, s.Settings.Cleaning.Encoding); err != nil {
			return err
		}
	}
	if s.Settings.Boundaries == "" {
		return nil
	}
	if s.Boundaries, err = s.ReadAreas(s.Settings.Boundaries); err != nil {
		return err
	}
	if s.Boundaries.Planar {
		return text.Error("error.planar", s.Settings.Boundaries, "--boundaries")
	}
	s.finder = atlas.NewFinder(s.Boundaries.Regions)
	return nil
}

// OwnArea is the index of the one among Boundaries that a place lies in, or -1. Only a city has a position to go by.
func (s *Study) OwnArea(place *locate.Place) int {
	if s.finder == nil || place.Precision != locate.City {
		return -1
	}
	return s.finder.At(place.Point)
}

// ownRegion finds one of Boundaries by its code, or gives -1.
func (s *Study) ownRegion(code string) int {
	if s.Boundaries == nil {
		return -1
	}
	return slices.IndexFunc(s.Boundaries.Regions, func(r *atlas.Region) bool { return r.Code == code })
}

func (s *Study) compileOwnArea(c Condition) (test, error) {
	wanted, inside := s.ownRegion(c.Value), map[*locate.Place]bool{}
	if wanted < 0 {
		return test{}, text.Error("error.field", c.Key())
	}
	return test{user: func(u *User) bool {
		in, known := inside[u.Place]
		if !known {
			in = s.OwnArea(u.Place) == wanted
			inside[u.Place] = in
		}
		return in
	}}, nil
}

// locateClients places every client, by the embedded tables or by the user's own database.
func locateClients(clients []clean.Client, database string) ([]locate.Location, error) {
	addresses := make([]netip.Addr, len(clients))
	for i, client := range clients {
		addresses[i] = client.Address
	}
	if database == "" {
		return locate.FindAll(addresses), nil
	}
	own, err := locate.Open(database)
	if err != nil {
		return nil, err
	}
	defer func() { _ = own.Close() }()
	return own.FindAll(addresses)
}
