// Package visit groups the hits of a cleaned log into users and sessions.
package visit

import "logatlas/mining/clean"

// A UserMethod tells apart the users who have no login.
type UserMethod string

// The user methods. An IPv6 address stands for its /64.
const (
	ByAddress  UserMethod = "address"  // one user per address
	ByAgent    UserMethod = "agent"    // per address, browser family and operating system
	ByTopology UserMethod = "topology" // and per trail through the site's links
)

// A SessionMethod says where a user's next session starts.
type SessionMethod string

// The session methods.
const (
	ByTimeout  SessionMethod = "timeout"  // after a gap of more than 30 minutes
	ByReferrer SessionMethod = "referrer" // also at a page whose referrer is not in the session (Berendt et al.)
)

// A Span is the range of indexes from Start up to, but without, End.
type Span struct{ Start, End uint32 }

// Visits are the pageviews of a log, by user and session.
type Visits struct {
	Views    []clean.Hit // by user, session and time
	Sessions []Span      // into Views
	Users    []Span      // into Sessions, in the order of their first views
}
