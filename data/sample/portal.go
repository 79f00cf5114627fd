package sample

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// portal is all that the months have in common. Nothing changes it once it is made.
type portal struct {
	*site
	Options
	users       []user
	crawlers    []client
	paths       [][]*page
	days, hours lottery
}

// client is the two ends of a log line.
type client struct{ address, login, agent string }

type user struct {
	client
	script      string // the agent with which they fetch in bulk, if they do
	hoursBehind int
	activity    float64
	first, last int // months
	area        *Area
	field       *theme
	bundle      []*page
}

func newPortal(towns []Town, o Options) (*portal, error) {
	homes, shares := settle(towns)
	if len(homes) == 0 {
		return nil, ErrNoTowns
	}
	r := rand.New(rand.NewPCG(o.Seed, months))
	p := &portal{site: newSite(r), Options: o, crawlers: crawlers(), days: dailyTraffic(r), hours: workingHours()}
	for _, path := range Paths() {
		p.paths = append(p.paths, p.lookUp(path))
	}
	areas, bundles, agents := Areas(), Bundles(), browsers()
	popularity, logins := zipf(len(agents), 1), registrar{}
	p.users = make([]user, population(o.Lines))
	for i := range p.users {
		u, home := &p.users[i], homes[shares.draw(r)]
		*u = newUser(r, home, logins)
		u.agent, u.field = agents[popularity.draw(r)], p.popular(r).theme
		u.bundle = p.lookUp(chooseBundle(r, bundles, home))
		for a := range areas {
			if areas[a].Contains(home.Point) {
				u.area = &areas[a]
			}
		}
	}
	return p, nil
}

// population grows more slowly than the log, as on a real site. Some of these people never come.
func population(lines int) int { return int(10_500 * math.Pow(float64(lines)/DefaultLines, 0.61)) }

func newUser(r *rand.Rand, home *Town, logins registrar) user {
	u := user{
		client:      client{address: home.address(r).String(), login: "-"},
		hoursBehind: home.hoursBehind(),
		activity:    math.Exp(r.NormFloat64()),
		last:        months,
	}
	if r.Float64() < 0.7 { // comes for one project, and is busier while it lasts
		span := 1 + r.IntN(12)
		u.first = r.IntN(months+span-1) - span + 1
		u.last = u.first + span - 1
		u.activity *= 2.5
	}
	if home.Country == "CN" && r.Float64() < 0.02 { // on CERNET2, the universities' IPv6 network
		u.address = fmt.Sprintf("2001:da8:%x:%x::%x", 0x200+r.IntN(0xe000), 1+r.IntN(0xffff), 1+r.IntN(0xffff))
	}
	if r.Float64() < 0.05 {
		u.login = logins.next(home)
	}
	if r.Float64() < 0.03 {
		u.script = pick(r, []string{"python-requests/2.32.3", "Wget/1.21.4", "curl/8.5.0"})
	}
	return u
}

func chooseBundle(r *rand.Rand, bundles []Bundle, home *Town) (pages []string) {
	for _, b := range bundles {
		if (b.Region == "" || b.Region == home.Region) && r.Float64() < b.Share {
			pages = b.Pages
		}
	}
	return pages
}

func (u *user) boost(date time.Time) float64 {
	if u.area == nil || date.Before(u.area.From) {
		return 1
	}
	return u.area.Boost
}

// visitors weighs each user by how often they come in a month.
func (p *portal) visitors(month int) lottery {
	start, l := monthStart(month), make(lottery, 0, len(p.users))
	for i := range p.users {
		if u := &p.users[i]; u.first <= month && month <= u.last {
			l.add(u.activity * u.boost(start))
		} else {
			l.add(0)
		}
	}
	return l
}
