package figure

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
)

// inset is a small map that lies on the ground of a larger one, and so zooms and pans with it.
type inset struct {
	*base
	named  []*atlas.Region // the units that it labels
	place  orb.Bound       // on the larger map
	source orb.Bound       // what it magnifies there; zero if it shows a far part
}

func (in *inset) magnifies() bool { return in.source != orb.Bound{} }

// frameCountry frames the main body of a country, with insets for its far parts. China has its customary projection.
func (b *base) frameCountry(code string) {
	home, far := farParts(b.units)
	if len(far) == 0 { // the country's own shape also has the islands that are in no province
		home = slices.DeleteFunc(home, func(unit *atlas.Region) bool { return unit.Country == code })
		home = append(home, atlas.Find(code))
	}
	land := mainBody(landmasses(home...), 0)
	if len(land) == 0 {
		return
	}
	b.projection = albersOver(land)
	if code == "CN" {
		b.projection = chinaAlbers()
	}
	b.extent = b.boundOf(land)
	size := paint.Enclosing(b.extent)
	side := math.Sqrt(size.W * size.H)
	for _, p := range far {
		b.addFarPart(p, land, side)
	}
	if code == "CN" {
		b.addPearlRiver(land, side)
	}
}

// addFarPart keeps a part's true scale, unless that would make it very large or very small.
func (b *base) addFarPart(p part, home []landmass, side float64) {
	land := mainBody(landmasses(p.units...), farKM)
	in := &inset{base: &base{projection: albersOver(land), units: p.units}, named: p.units}
	size := paint.Enclosing(in.boundOf(land))
	longest := max(size.W, size.H)
	width := min(max(longest*1.15, 0.19*side), 0.36*side)
	margin := longest * 0.028 * side / width
	size = paint.Around(size.Centre(), max(size.W, longest*0.85)+2*margin, max(size.H, longest*0.55)+2*margin)
	in.extent = size.Bound()
	scale := width / max(size.W, size.H)
	b.addInset(in, home, paint.Around(b.extent.Min, size.W*scale, size.H*scale))
}

// addPearlRiver magnifies Hong Kong and Macao, which are too small to see on the map of China.
func (b *base) addPearlRiver(home []landmass, side float64) {
	degrees := orb.Bound{Min: orb.Point{113.25, 21.85}, Max: orb.Point{114.55, 22.72}}
	in := &inset{named: []*atlas.Region{atlas.Find("HK"), atlas.Find("MO")}, source: b.bound(degrees)}
	in.base = &base{projection: albersFor(degrees.Center().Lon(), degrees), units: append([]*atlas.Region{atlas.Find("CN-GD")}, in.named...)}
	in.extent = in.bound(degrees)
	size := paint.Enclosing(in.extent)
	b.addInset(in, home, paint.Around(in.source.Center(), 0.17*side, 0.17*side*size.H/size.W))
}

// addInset puts an inset clear of the land and of other insets, near where it is wanted, and enlarges the frame least.
// A tall country has width to spare.
func (b *base) addInset(in *inset, home []landmass, wanted paint.Box) {
	body := paint.Enclosing(b.extent)
	gap := 0.018 * math.Sqrt(body.W*body.H)
	room := body.Inset(-wanted.W-4*gap, -wanted.H-4*gap)
	taken, least := b.takenBy(home, room, gap), math.Inf(1)
	for _, c := range lattice(70) {
		box := c.place(room, wanted.W, wanted.H)
		grown := paint.Enclosing(b.extent.Union(box.Bound()))
		cost := max(grown.W, grown.H)/max(body.W, body.H) + grown.H/body.H + 0.3*planar.Distance(box.Centre(), wanted.Centre())/(body.W+body.H)
		hits := func(other *inset) bool { return other.place.Pad(gap / 2).Intersects(box.Bound()) }
		if cost < least && taken.Share(box.Inset(-gap, -gap)) == 0 && !slices.ContainsFunc(b.insets, hits) {
			in.place, least = box.Bound(), cost
		}
	}
	b.insets, b.extent = append(b.insets, in), b.extent.Union(in.place)
}

func (b *base) takenBy(land []landmass, room paint.Box, cell float64) *label.Mask {
	mask := label.NewMask(room, cell)
	for _, l := range land {
		ring := make(orb.Ring, len(l.ring))
		for i, at := range l.ring {
			ring[i] = b.point(at)
		}
		mask.AddRings([]orb.Ring{ring})
		mask.AddDisc(ring[0], cell) // an islet may lie between cells
	}
	return mask
}
