package sample

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"time"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
)

const (
	trackDays   = 7
	fixInterval = 400    // seconds
	strollStep  = 350.0  // metres between fixes within a district
	travelStep  = 4000.0 // and on the way to another
	haunt       = 450.0  // metres around a home or a workplace
	gpsError    = 15.0   // metres
	badFixShare = 1e-3
)

// WriteTracks writes a week of GPS tracks of [People] as a CSV of user, time, lon, lat, in local time from a Monday.
// About one fix in a thousand is bad: at 0, 0, far away or repeated.
func WriteTracks(w io.Writer, seed uint64) error {
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	_, _ = out.WriteString("user,time,lon,lat\n")
	for i, person := range People() {
		k := walker{Person: person, r: rand.New(rand.NewPCG(seed, uint64(i))), centres: districtCentres(), reach: districtRadius}
		if person.Routine != nil {
			k.chooseHaunts()
		}
		k.writeWeek(out)
	}
	return out.Flush()
}

type walker struct {
	Person
	r       *rand.Rand
	centres []orb.Point // by district
	reach   float64     // metres that they stroll from a centre
	at      orb.Point
	roaming Stay // of one without a routine, in hours since the week began
}

// chooseHaunts keeps the walker to one spot in each district, such as a home or an office.
func (k *walker) chooseHaunts() {
	k.reach = haunt
	for d, centre := range k.centres {
		k.centres[d] = geo.PointAtBearingAndDistance(centre, 360*k.r.Float64(), (districtRadius-haunt)*math.Sqrt(k.r.Float64()))
	}
}

func (k *walker) writeWeek(out *bufio.Writer) {
	monday := time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)
	k.at = k.goal(0)
	for second := k.r.IntN(fixInterval); second < trackDays*24*3600; second += fixInterval - 30 + k.r.IntN(61) {
		k.step(k.goal((second + fixInterval) / 3600)) // people set out a little early
		when := monday.Add(time.Duration(second) * time.Second).Format(time.DateTime)
		for _, fix := range k.fixes() {
			_, _ = fmt.Fprintf(out, "%s,%s,%.5f,%.5f\n", k.Name, when, fix.Lon(), fix.Lat())
		}
	}
}

// goal is where the walker means to be in an hour of the week.
func (k *walker) goal(hour int) orb.Point {
	for _, stay := range k.Routine {
		if hour%24 < stay.End {
			return k.centres[stay.District]
		}
	}
	if hour >= k.roaming.End {
		k.roaming = Stay{hour, hour + 1 + k.r.IntN(3), k.r.IntN(len(k.centres))}
	}
	return k.centres[k.roaming.District]
}

// step strolls within the district, or else heads for it.
func (k *walker) step(goal orb.Point) {
	if distance := geo.Distance(k.at, goal); distance > k.reach {
		k.at = geo.PointAtBearingAndDistance(k.at, geo.Bearing(k.at, goal)+8*k.r.NormFloat64(), min(travelStep, distance)*(0.7+0.3*k.r.Float64()))
	} else if next := k.near(strollStep); geo.Distance(next, goal) <= k.reach {
		k.at = next
	}
}

func (k *walker) near(metres float64) orb.Point {
	return geo.PointAtBearingAndDistance(k.at, 360*k.r.Float64(), metres*math.Sqrt(k.r.ExpFloat64()))
}

// fixes is what the receiver reports of the walker's position.
func (k *walker) fixes() []orb.Point {
	fix := k.near(gpsError)
	if k.r.Float64() >= badFixShare {
		return []orb.Point{fix}
	}
	return pick(k.r, [][]orb.Point{{{}}, {geo.PointAtBearingAndDistance(fix, 360*k.r.Float64(), 150_000)}, {fix, fix}})
}
