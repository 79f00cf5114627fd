package routine

import "time"

// A Week is a user's days, however many, hour by hour.
type Week struct {
	Days  []int64     // the local days since 1970 on which the user was seen
	Areas [][24]int32 // by day and hour: the area of the topic, Noise or Unseen
}

// Week tells where a user was in each hour.
func (m *Model) Week(visits []Visit, zone *time.Location) Week {
	var unseen [hoursPerDay]int32
	for h := range unseen {
		unseen[h] = Unseen
	}
	var w Week
	for _, t := range m.topics(m.presences(visits, zone)) {
		if day := t.hour.day(); len(w.Days) == 0 || day != w.Days[len(w.Days)-1] {
			w.Days, w.Areas = append(w.Days, day), append(w.Areas, unseen)
		}
		w.Areas[len(w.Areas)-1][t.hour.clock()] = m.areaOf(t.vector, t.areas)
	}
	return w
}
