package proj

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
)

// A System is the coordinate system of a GIS file.
type System struct {
	Name string
	// ToDegrees gives longitudes from Greenwich, not wrapped, and latitudes. It is nil for an unknown system.
	// The datum is kept, which can put a point a few hundred metres off WGS 84.
	ToDegrees orb.Projection
}

// ParseWKT reads well-known text of version 1, in the dialects of Esri and the OGC, or of version 2.
// It knows geographic systems, and the Albers, Lambert, Mercator and transverse Mercator projections.
func ParseWKT(text string) System {
	root := parseNodes(text)
	if root == nil {
		return System{}
	}
	geographic := root.find("GEOGCS", "GEOGCRS", "GEODCRS", "BASEGEOGCRS", "BASEGEODCRS")
	projected := root.find("PROJCS", "PROJCRS")
	system := System{Name: cmp.Or(projected, geographic, root).name}
	angle := geographic.unit(radians)
	if math.Abs(angle/radians-1) < 1e-9 {
		angle = radians
	}
	switch meridian := primeMeridian(geographic); {
	case geographic == nil:
	case projected != nil:
		system.ToDegrees = parseProjected(projected, angle, meridian)
	default:
		scale := angle / radians
		system.ToDegrees = func(p orb.Point) orb.Point { return orb.Point{p[0]*scale + meridian, p[1] * scale} }
	}
	return system
}

// primeMeridian is in degrees.
func primeMeridian(geographic *node) float64 {
	meridian := geographic.child("PRIMEM")
	if meridian.key() == "paris" { // written in degrees by some and in grads by others
		return 2.33722917
	}
	return meridian.number(0, 0) * meridian.unit(radians) / radians
}

func parseProjected(n *node, angle, meridian float64) orb.Projection {
	parameters := cmp.Or(n.child("CONVERSION"), n).children
	value := func(unit, otherwise float64, keys string) float64 {
		for _, p := range parameters {
			if p.keyword == "PARAMETER" && slices.Contains(strings.Fields(keys), p.key()) {
				return p.number(0, 0) * p.unit(unit)
			}
		}
		return otherwise
	}
	spheroid := n.find("SPHEROID", "ELLIPSOID")
	g := grid{ellipsoid: newEllipsoid(spheroid.number(0, math.NaN())*spheroid.unit(1), spheroid.number(1, 0)), unit: n.unit(1)}
	g.lon0 = meridian*radians + value(angle, 0, "centralmeridian longitudeofcenter longitudeoforigin longitudeofnaturalorigin longitudeoffalseorigin")
	g.lat0 = value(angle, 0, "latitudeoforigin latitudeofcenter latitudeofnaturalorigin latitudeoffalseorigin")
	g.lat1 = value(angle, g.lat0, "standardparallel1 latitudeof1ststandardparallel")
	g.lat2 = value(angle, g.lat1, "standardparallel2 latitudeof2ndstandardparallel")
	g.scale = value(1, 1, "scalefactor scalefactoratnaturalorigin")
	g.east = value(g.unit, 0, "falseeasting eastingatfalseorigin")
	g.north = value(g.unit, 0, "falsenorthing northingatfalseorigin")

	method := n.find("PROJECTION", "METHOD").key()
	if about := method + n.key(); strings.Contains(about, "pseudomercator") || strings.Contains(about, "auxiliarysphere") {
		g.e = 0
	}
	return g.byMethod(method)
}

func (g grid) byMethod(method string) orb.Projection {
	switch method {
	case "albers", "albersconicequalarea", "albersequalarea":
		return g.toDegrees(g.albers())
	case "lambertconformalconic", "lambertconformalconic1sp", "lambertconformalconic2sp", "lambertconicconformal1sp", "lambertconicconformal2sp":
		return g.toDegrees(g.lambertConic())
	case "lambertazimuthalequalarea":
		return g.toDegrees(g.lambertAzimuthal())
	case "mercator", "mercator1sp", "mercator2sp", "mercatorvarianta", "mercatorvariantb", "mercatorauxiliarysphere", "popularvisualisationpseudomercator":
		return g.toDegrees(g.mercator())
	case "transversemercator", "gausskruger":
		return g.toDegrees(g.transverseMercator())
	}
	return nil
}

// EPSG returns a system by its code. It knows the usual geographic ones, web Mercator, UTM and China's Gauss-Krüger zones.
func EPSG(code int) System {
	system := System{Name: "EPSG:" + strconv.Itoa(code)}
	g := grid{ellipsoid: newEllipsoid(6378137, 298.257223563), unit: 1, scale: 1}
	zone := func(meridian int, scale, east, north float64) orb.Projection {
		g.lon0, g.scale, g.east, g.north = float64(meridian)*radians, scale, east, north
		return g.toDegrees(g.transverseMercator())
	}
	switch {
	case code >= 4120 && code <= 4326, code == 4490, code == 4610, code == 4612, code == 4617, code == 4674, code == 4979, code == 6668, code == 7844:
		system.ToDegrees = func(p orb.Point) orb.Point { return p }
	case code == 3857, code == 900913, code == 102100:
		g.e = 0
		system.ToDegrees = g.toDegrees(g.mercator())
	case code >= 32601 && code <= 32660, code >= 26901 && code <= 26923, code >= 25828 && code <= 25838:
		system.ToDegrees = zone(code%100*6-183, 0.9996, 5e5, 0)
	case code >= 32701 && code <= 32760:
		system.ToDegrees = zone(code%100*6-183, 0.9996, 5e5, 1e7)
	case code >= 4491 && code <= 4501:
		system.ToDegrees = zone(75+6*(code-4491), 1, float64(code-4491+13)*1e6+5e5, 0)
	case code >= 4502 && code <= 4512:
		system.ToDegrees = zone(75+6*(code-4502), 1, 5e5, 0)
	case code >= 4513 && code <= 4533:
		system.ToDegrees = zone(75+3*(code-4513), 1, float64(code-4513+25)*1e6+5e5, 0)
	case code >= 4534 && code <= 4554:
		system.ToDegrees = zone(75+3*(code-4534), 1, 5e5, 0)
	}
	return system
}
