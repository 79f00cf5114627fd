package study

import (
	"logatlas/geo/locate"
	"logatlas/mining/clean"
	"logatlas/mining/visit"
)

// A User is a visitor in the log.
type User struct {
	Number int           // from 1, the same under every filter
	Client *clean.Client // the first one seen at the user's place
	locate.Location
}

func placeUsers(clients []clean.Client, locations []locate.Location, visits *visit.Visits) []User {
	users := make([]User, len(visits.Users))
	var starts []uint32
	for u, span := range visits.Users {
		starts = starts[:0]
		for _, session := range visits.Sessions[span.Start:span.End] {
			starts = append(starts, visits.Views[session.Start].Client)
		}
		home := usualClient(starts, locations)
		users[u] = User{Number: u + 1, Client: &clients[home], Location: locations[home]}
	}
	return users
}

// usualClient is given the client of each session, and picks one at the place with most sessions.
// A tie goes to the more precise place, then to the earlier. An unknown place never beats a known one.
func usualClient(clients []uint32, locations []locate.Location) uint32 {
	best := clients[0]
	var sessions map[*locate.Place]int // stays nil for the many users who never move
	for i, client := range clients {
		place := locations[client].Place
		if sessions == nil && place != locations[best].Place {
			sessions = map[*locate.Place]int{locations[best].Place: i}
		}
		if sessions != nil {
			sessions[place]++
		}
	}
	if sessions == nil {
		return best
	}
	for _, client := range clients {
		place, leader := locations[client].Place, locations[best].Place
		if place.Precision == locate.None {
			continue
		}
		lead := sessions[leader] - sessions[place]
		if leader.Precision == locate.None || lead < 0 || lead == 0 && place.Precision > leader.Precision {
			best = client
		}
	}
	return best
}

// Kind is SignedIn, Anonymous or Scripts.
func (u *User) Kind() string {
	switch {
	case u.Client.Agent.Script:
		return Scripts
	case u.Client.Login != "":
		return SignedIn
	}
	return Anonymous
}
