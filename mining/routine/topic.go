package routine

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	similar = 0.8 // the least cosine of topics that mean the same
	related = 0.7 // the same, for topics with one nearest area
	beside  = 0.5 // the least cosine with an area's centre at which a topic may take its name from outside
)

// alike reports whether two topics mean the same. The two ends of a campus are too far apart for the cosine alone,
// so less of it is asked within one area.
func (m *Model) alike(a, b vector) bool {
	c := cosine(a, b)
	return c >= similar || c >= related && nearest(m.centres, a) == nearest(m.centres, b)
}

// A topic is the direction of the mean vector of an hour's visits, or zero if none of their places is embedded.
type topic struct {
	hour   hour
	vector vector
	areas  []int32 // that the user was in
}

// topics gives those of the hours in which the user was seen, in order.
func (m *Model) topics(presences iter.Seq[presence]) []topic {
	var topics []topic
	for p := range presences {
		if len(topics) == 0 || p.hour > topics[len(topics)-1].hour {
			topics = append(topics, topic{hour: p.hour, vector: make(vector, len(m.vectors[0]))})
		}
		if t := &topics[len(topics)-1]; p.row >= 0 {
			floats.AddScaled(t.vector, p.weight, m.vectors[p.row])
			if area := m.Areas[p.row]; !slices.Contains(t.areas, area) {
				t.areas = append(t.areas, area)
			}
		}
	}
	for _, t := range topics {
		normalize(t.vector)
	}
	return topics
}

// areaOf names a topic by the nearest of the areas that the user was in or beside. A place in no area may be about as
// far from all of them, and the very nearest is then as likely to lie in another city.
func (m *Model) areaOf(topic vector, visited []int32) int32 {
	best, most := int32(Noise), math.Inf(-1)
	for area, centre := range m.centres {
		if c := cosine(centre, topic); c > most && (c >= beside || slices.Contains(visited, int32(area))) {
			best, most = int32(area), c
		}
	}
	return best
}
