package clean

import "strings"

// A relayTally counts the hits that name another client than their peer, which is not trusted to say so.
type relayTally struct{ hits, relayed int }

func (s *Settings) countRelays(hits []*pending) relayTally {
	t := relayTally{hits: len(hits)}
	for _, r := range hits {
		if forwarded := string(r.Forwarded()); forwarded != "" {
			_, last := cutLast(string(r.Peer()))
			if peer, ok := parseAddress(last); ok && !s.trusts(peer) && !strings.Contains(forwarded, peer.String()) {
				t.relayed++
			}
		}
	}
	return t
}

// mostlyRelayed tells the site's own proxy from those of a few visitors.
func mostlyRelayed(parts []*part) bool {
	var sum relayTally
	for _, p := range parts {
		sum.hits, sum.relayed = sum.hits+p.relays.hits, sum.relayed+p.relays.relayed
	}
	return sum.hits >= 5 && 10*sum.relayed > 9*sum.hits
}
