package routine

import (
	"iter"

	"gonum.org/v1/gonum/floats"
)

const (
	similar = 0.8 // the least cosine of topics that mean the same
	related = 0.7 // the same, for topics with one nearest area
)

// alike reports whether two topics mean the same. The two ends of a campus are too far apart for the cosine alone,
// so less of it is asked within one area.
func (m *Model) alike(a, b vector) bool {
	c := cosine(a, b)
	return c >= similar || c >= related && m.areaOf(a) == m.areaOf(b)
}

// A topic is the direction of the mean vector of an hour's visits, or zero if none of their places is embedded.
type topic struct {
	hour   hour
	vector vector
}

// topics gives those of the hours in which the user was seen, in order.
func (m *Model) topics(presences iter.Seq[presence]) []topic {
	var topics []topic
	for p := range presences {
		if len(topics) == 0 || p.hour > topics[len(topics)-1].hour {
			topics = append(topics, topic{p.hour, make(vector, len(m.vectors[0]))})
		}
		if p.row >= 0 {
			floats.AddScaled(topics[len(topics)-1].vector, p.weight, m.vectors[p.row])
		}
	}
	for _, t := range topics {
		normalize(t.vector)
	}
	return topics
}

// areaOf names a topic by the nearest area.
func (m *Model) areaOf(topic vector) int32 {
	if floats.Dot(topic, topic) == 0 {
		return Noise
	}
	return int32(nearest(m.centres, topic))
}
