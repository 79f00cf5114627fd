// Package clean gives every line of a log its fate, and keeps the pageviews as rows of small numbers
// (Wang and Wang 2016). Nothing in its result depends on the number of workers or on their timing.
package clean

import (
	"net/netip"

	"logatlas/data/accesslog"
)

// A Fate is what became of a line.
type Fate uint8

// The fates. Repeat is given by package visit, since it takes sessions to know one.
const (
	Pageview Fate = iota
	Comment
	Rejected
	Duplicate
	Robot
	Failed
	Script
	Asset
	Other
	Repeat
	FateCount
)

func (f Fate) String() string {
	return [FateCount]string{"pageview", "comment", "rejected", "duplicate", "robot", "failed", "script", "asset", "other", "repeat"}[f]
}

// A Hit is a line that was kept. Client, Page and Referrer are indexes in the tables of the Log.
type Hit struct {
	Time                   uint32 // Unix
	Line                   accesslog.Line
	Client, Page, Referrer uint32
	Size                   uint32 // bytes; 0 when not logged, and at most 4 GB
	Status                 uint16
}

// Order is a key that sorts hits by time, and by line within a second.
func (h *Hit) Order() uint64 { return uint64(h.Time)<<32 | uint64(h.Line) }

// A Client is an address with an exact agent, and perhaps a login.
type Client struct {
	Address     netip.Addr // invalid for a host name
	Host, Login string
	Agent       *Agent // never nil
}

// An Agent is a User-Agent header. Browser and System are families without versions, or "" when unknown.
type Agent struct {
	Text, Browser, System string
	Script                bool
}

// A Page is a path with the query parameters that name content.
type Page struct {
	Site, Path string // Site is "" when the log names no host
	Item       int32  // index in Items, or -1
	Download   bool
}

// A Referrer is where a hit came from.
type Referrer struct {
	Host string // without "www."
	Own  bool   // the host is the site's own
	Page int32  // index in Pages, or -1 when it names none
}

// A Log is what cleaning leaves. Its tables hold only what the hits refer to.
type Log struct {
	Index      *accesslog.Index
	Fates      []Fate                // by Line
	Counted    [FateCount]int        // the lines that a server dropped and only counted, which have no Line
	Rejections []accesslog.Rejection // in the order of the lines
	Hits       [][]Hit               // in the order of the lines, in chunks of any size

	Clients   []Client   // in the order of their first hits
	Pages     []Page     // sorted by site and path
	Items     []string   // sorted
	Referrers []Referrer // the first stands for none

	Offset       int  // the commonest offset of the times, in seconds east of UTC
	HasReferrers bool // some hit has a referrer
	AllPrivate   bool // there are hits, and all come from private addresses or trusted proxies
	Relayed      bool // nearly all hits are forwarded by proxies that are not trusted
}

// Lines is the number of all lines, read or counted.
func (l *Log) Lines() int {
	n := len(l.Fates)
	for _, counted := range l.Counted {
		n += counted
	}
	return n
}
