package visit

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"logatlas/data/accesslog"
	"logatlas/mining/clean"
)

// randomLog has pages that are their own referrers: referrer r names page r-2, and 1 is another site.
func randomLog(seed uint64, hits, pages int) *clean.Log {
	random := rand.New(rand.NewPCG(seed, 1))
	log := &clean.Log{Fates: make([]clean.Fate, hits), Pages: make([]clean.Page, pages)}
	for r := range pages + 2 {
		log.Referrers = append(log.Referrers, clean.Referrer{Page: int32(max(r-2, -1))})
	}
	addresses := []string{"192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"}
	all, now := make([]clean.Hit, hits), uint32(1e9)
	for i, line := range random.Perm(hits) {
		now += []uint32{1, 1, 9, 10, 30, 60, 60, 900}[random.IntN(8)]
		if i == 0 || len(log.Clients) < 12 && random.IntN(3) == 0 {
			log.Clients = append(log.Clients, clean.Client{
				Address: netip.MustParseAddr(addresses[random.IntN(5)]), Login: []string{"mei", "", "", ""}[random.IntN(4)],
				Agent: &clean.Agent{Browser: fmt.Sprint(random.IntN(2))},
			})
			all[line].Client = uint32(len(log.Clients) - 1)
		} else {
			all[line].Client = uint32(random.IntN(len(log.Clients)))
		}
		h := &all[line]
		h.Time, h.Line, h.Page, h.Status = now, accesslog.Line(line), uint32(random.IntN(pages)), []uint16{200, 206}[random.IntN(2)]
		h.Referrer = uint32(random.IntN(2) * random.IntN(pages+2))
	}
	log.Hits = slices.Collect(slices.Chunk(all, 37))
	return log
}

func slowIdentity(c clean.Client, method UserMethod) string {
	if c.Login != "" {
		return c.Login
	}
	who := netip.PrefixFrom(c.Address, min(64, c.Address.BitLen())).Masked().String()
	if method != ByAddress {
		who += " " + c.Agent.Browser
	}
	return who
}

// slowTrail gives the user of a hit from the earlier hits of its address and agent, or -1 for a new one.
func slowTrail(h clean.Hit, earlier []clean.Hit, userOf map[clean.Hit]int, links map[[2]uint32]bool) int {
	recent := func(e clean.Hit) bool { return h.Time-e.Time <= 1800 }
	for _, fits := range []func(clean.Hit) bool{
		func(e clean.Hit) bool { return e.Page+2 == h.Referrer },
		func(e clean.Hit) bool { return recent(e) && e.Page == h.Page },
		func(e clean.Hit) bool { return recent(e) && links[[2]uint32{e.Page + 2, h.Page}] },
	} {
		for _, e := range slices.Backward(earlier) {
			if fits(e) {
				return userOf[e]
			}
		}
	}
	if slices.ContainsFunc(earlier, recent) {
		return -1
	}
	return userOf[earlier[0]]
}

func slowUsers(log *clean.Log, method UserMethod) (users [][]clean.Hit) {
	hits := slices.Concat(log.Hits...)
	slices.SortFunc(hits, func(a, b clean.Hit) int { return cmp.Compare(a.Time, b.Time) })
	links, earlier, userOf := map[[2]uint32]bool{}, map[string][]clean.Hit{}, map[clean.Hit]int{}
	for _, h := range hits {
		links[[2]uint32{h.Referrer, h.Page}] = true
	}
	for _, h := range hits {
		who, user := slowIdentity(log.Clients[h.Client], method), -1
		if before := earlier[who]; len(before) > 0 {
			if user = userOf[before[0]]; method == ByTopology && who != "mei" {
				user = slowTrail(h, before, userOf, links)
			}
		}
		if user < 0 {
			user, users = len(users), append(users, nil)
		}
		users[user], userOf[h], earlier[who] = append(users[user], h), user, append(earlier[who], h)
	}
	return users
}

func slowSessions(hits []clean.Hit, method SessionMethod, fates []clean.Fate) (sessions [][]clean.Hit) {
	holds := func(page uint32) bool {
		return slices.ContainsFunc(sessions[len(sessions)-1], func(e clean.Hit) bool { return e.Page == page })
	}
	for i, h := range hits {
		switch {
		case i == 0 || h.Time-hits[i-1].Time > 1800:
			sessions = append(sessions, nil)
		case h.Status == 206 && holds(h.Page):
			fates[h.Line] = clean.Repeat
			continue
		case method == ByReferrer && !holds(h.Referrer-2) && (h.Referrer != 0 || h.Time-hits[i-1].Time > 10):
			sessions = append(sessions, nil)
		}
		sessions[len(sessions)-1] = append(sessions[len(sessions)-1], h)
	}
	return sessions
}

func nested(v *Visits) [][][]clean.Hit {
	users := make([][][]clean.Hit, len(v.Users))
	for i, user := range v.Users {
		for _, s := range v.Sessions[user.Start:user.End] {
			users[i] = append(users[i], v.Views[s.Start:s.End])
		}
	}
	return users
}

func TestBuildAgreesWithSlowVersion(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for seed := range 180 {
		runtime.GOMAXPROCS(1 + seed%7)
		users, sessions := []UserMethod{ByAddress, ByAgent, ByTopology}[seed%3], []SessionMethod{ByTimeout, ByReferrer}[seed%2]
		log := randomLog(uint64(seed), 3*seed, 3+seed%40)
		fates, want := slices.Clone(log.Fates), [][][]clean.Hit{}
		for _, hits := range slowUsers(log, users) {
			want = append(want, slowSessions(hits, sessions, fates))
		}
		visits, err := Build(t.Context(), log, users, sessions)
		if err != nil || !reflect.DeepEqual(nested(visits), want) || !slices.Equal(log.Fates, fates) {
			t.Fatalf("seed %d, %s, %s: differs (%v)", seed, users, sessions, err)
		}
	}
}

func TestFitLengths(t *testing.T) {
	// An exact zeta distribution with exponent 3, where A is 1/ζ(3), from Apéry's constant.
	counts := make([]int, 300)
	for n := 1; n < len(counts); n++ {
		counts[n] = int(2e9 / math.Pow(float64(n), 3))
	}
	const tolerance = 0.01
	fit, ok := FitLengths(counts)
	if !ok || !(max(math.Abs(fit.A-1/1.2020569), math.Abs(fit.B-3), math.Abs(fit.R2-1), math.Abs(fit.Exponent-3)) <= tolerance) {
		t.Errorf("got %+v", fit)
	}
	if fit, _ := FitLengths([]int{0, 2, 2, 2}); fit.R2 != 1 || !(math.Abs(fit.B) <= tolerance) {
		t.Errorf("equal counts gave %+v", fit)
	}
	if _, ok := FitLengths([]int{0, 9, 4}); ok {
		t.Error("two lengths were fitted")
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, users := range []UserMethod{ByAgent, ByTopology} {
		b.Run(string(users), func(b *testing.B) {
			log := randomLog(1, 1e6, 1e4)
			for b.Loop() {
				fresh := *log
				if _, err := Build(b.Context(), &fresh, users, ByTimeout); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
