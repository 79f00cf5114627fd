package visit

import (
	"cmp"
	"context"
	"net/netip"
	"slices"

	"logatlas/data/fault"
	"logatlas/mining/clean"
	"logatlas/parallel"
)

// Build finds the users and sessions of a log. It marks the repeats in log.Fates and takes log.Hits away,
// so it can be called once for a log.
func Build(ctx context.Context, log *clean.Log, users UserMethod, sessions SessionMethod) (*Visits, error) {
	if users != ByAddress && users != ByAgent && users != ByTopology {
		return nil, fault.New("unknown user method %q", users)
	}
	if sessions != ByTimeout && sessions != ByReferrer {
		return nil, fault.New("unknown session method %q", sessions)
	}
	views, err := groupByUser(ctx, log, users)
	if users == ByTopology && err == nil {
		views, err = splitTrails(ctx, log, views)
	}
	if err != nil {
		return nil, err
	}
	return splitSessions(log, views, sessions), nil
}

// groupByUser gives each user's hits in order of time.
func groupByUser(ctx context.Context, log *clean.Log, method UserMethod) (parallel.Groups[clean.Hit], error) {
	userOf, users := usersOf(log.Clients, method)
	views := parallel.Move(log.Hits, users, func(h *clean.Hit) uint32 { return userOf[h.Client] })
	log.Hits = nil
	return views, parallel.EachUntil(ctx, users, func(user int) { sortByTime(views.At(user)) })
}

// sortByTime takes hits in the order of their lines, which is usually that of time already.
func sortByTime(hits []clean.Hit) {
	for i := 1; i < len(hits); i++ {
		if hits[i].Time < hits[i-1].Time {
			slices.SortFunc(hits, func(a, b clean.Hit) int { return cmp.Compare(a.Order(), b.Order()) })
			return
		}
	}
}

// An identity is what the clients of one user share.
type identity struct {
	address [16]byte
	name    uint32 // a host name or a login, numbered
	family  uint32 // browser and system, numbered
}

// usersOf numbers the users of clients. Clients are in the order of their first hits, and so users are too.
func usersOf(clients []clean.Client, method UserMethod) (userOf []uint32, n int) {
	users := make(map[identity]uint32, len(clients))
	names, families := map[[2]string]uint32{{}: 0}, map[[2]string]uint32{}
	userOf = make([]uint32, len(clients))
	for i, c := range clients {
		var who identity
		switch {
		case c.Login != "":
			who.name = number(names, [2]string{"", c.Login})
		case c.Address.IsValid():
			who.address = network(c.Address)
		default:
			who.name = number(names, [2]string{c.Host, ""})
		}
		if c.Login == "" && method != ByAddress {
			who.family = number(families, [2]string{c.Agent.Browser, c.Agent.System})
		}
		userOf[i] = number(users, who)
	}
	return userOf, len(users)
}

func number[K comparable](numbers map[K]uint32, key K) uint32 {
	n, ok := numbers[key]
	if !ok {
		n = uint32(len(numbers))
		numbers[key] = n
	}
	return n
}

// network is an IPv4 address, or the /64 of an IPv6 one, whose other half changes by the day.
func network(address netip.Addr) [16]byte {
	bytes := address.As16()
	if address.Is6() {
		clear(bytes[8:])
	}
	return bytes
}
