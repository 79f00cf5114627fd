package sample

import (
	"math"
	"net/http"
	"strconv"
	"strings"
)

func get(p *page, referrer string) request {
	return request{http.MethodGet, p.path, http.StatusOK, p.size, referrer}
}

// visit logs a session of one user.
func (d *day) visit(u *user) {
	hour := (d.hours.draw(d.random) + u.hoursBehind + 24) % 24
	s := session{day: d, user: u, second: hour*3600 + d.random.IntN(3600), referrer: pick(d.random, d.referrers)}
	if u.script != "" && d.random.IntN(2) == 0 {
		s.fetchInBulk()
		return
	}
	pages := d.route(u, d.sessionLength(u.boost(d.date)))
	for i := range pages {
		s.view(pages[i:], i == 0)
	}
}

// sessionLength follows a power law, with an exponent near 2 when boost is 1.
func (d *day) sessionLength(boost float64) int {
	const longest = 90
	for {
		if length := math.Exp(d.random.ExpFloat64() * math.Sqrt(boost)); length < longest {
			return int(length)
		}
	}
}

// route returns the pages of a session. What is planted goes only where it fits, and so leaves the lengths alone.
func (d *day) route(u *user, length int) []*page {
	r, pages := d.random, make([]*page, 0, length)
	if len(u.bundle) > 0 && length >= len(u.bundle) && r.Float64() < 0.8 {
		for _, i := range r.Perm(len(u.bundle)) {
			pages = append(pages, u.bundle[i])
			if length >= 2*len(u.bundle) {
				pages = append(pages, u.bundle[i].dataset.file)
			}
		}
	} else if path := pick(r, d.paths); length >= len(path) && r.Float64() < 0.25 {
		pages = append(pages, path...)
	} else {
		pages = append(pages, d.entrance(r, u))
	}
	for len(pages) < length {
		pages = append(pages, d.next(r, u, pages[len(pages)-1]))
	}
	return pages
}

type session struct {
	*day
	*user
	second   int
	referrer string
}

func (s *session) send(r request) { s.log(s.client, s.second, r) }

// view logs the first of the pages that are left, with all that a browser fetches for it.
func (s *session) view(left []*page, first bool) {
	p, r := left[0], get(left[0], s.referrer)
	if p.download {
		s.download(r)
	} else {
		if p == s.search {
			r.target += "?q=" + s.query(left[1:])
		}
		s.open(r)
		s.referrer = "https://" + host + r.target
		s.decorate(p, first)
	}
	s.second += 4 + int(min(1200, 35*math.Exp(s.random.NormFloat64())))
}

func (s *session) query(after []*page) string {
	sought := s.field.choose(s.random)
	if len(after) > 0 && after[0].dataset != nil {
		sought = after[0].dataset
	}
	return strings.ReplaceAll(sought.subject, "-", "+")
}

func (s *session) open(r request) {
	switch x := s.random.Float64(); {
	case x < 0.04 && strings.HasPrefix(r.target, "/dataset/"): // a link from before the site was rebuilt
		s.send(request{r.method, "/data" + strings.TrimPrefix(r.target, "/dataset"), http.StatusMovedPermanently, 162, r.referrer})
	case x > 0.99:
		s.send(request{r.method, "/docs/user-guide-2019.pdf", http.StatusNotFound, 1534, r.referrer})
	case x > 0.94:
		r.status, r.size = http.StatusNotModified, 0
	}
	s.send(r)
}

func (s *session) decorate(p *page, first bool) {
	if first && s.random.Float64() < 0.6 {
		for _, asset := range s.assets {
			s.send(get(asset, s.referrer))
		}
	}
	if p.dataset != nil && p == p.dataset.about && s.random.Float64() < 0.8 {
		s.send(get(p.dataset.preview, s.referrer))
	}
}

// download fetches some large files in ranges.
func (s *session) download(r request) {
	parts := 1
	if r.size > 100<<20 && s.random.IntN(3) == 0 {
		parts = 2 + s.random.IntN(4)
		r.status, r.size = http.StatusPartialContent, r.size/parts
	}
	for range parts {
		s.send(r)
		s.second += 1 + s.random.IntN(20)
	}
}

func (s *session) fetchInBulk() {
	for _, d := range s.field.datasets[s.random.IntN(len(s.field.datasets)):] {
		s.log(client{s.address, s.login, s.script}, s.second, get(d.file, "-"))
		s.second += 5 + s.random.IntN(90)
	}
}

func (d *day) crawl() {
	crawler, second := pick(d.random, d.crawlers), d.random.IntN(secondsInDay)
	d.log(crawler, second, request{http.MethodGet, "/robots.txt", http.StatusOK, 118, "-"})
	for range 1 + d.random.IntN(24) {
		second += 1 + d.random.IntN(60)
		d.log(crawler, second, get(pick(d.random, d.datasets).about, "-"))
	}
}

// strayRequests logs a visitor that asks for software which the portal does not run, from a range kept for examples.
func (d *day) strayRequests() {
	stranger := client{"203.0.113." + strconv.Itoa(1+d.random.IntN(254)), "-", "Mozilla/5.0"}
	second := d.random.IntN(secondsInDay)
	for i, target := range []string{"/wp-login.php", "/admin/", "/phpmyadmin/", "/index.php", "/login.jsp"} {
		d.log(stranger, second+i, request{http.MethodGet, target, http.StatusNotFound, 1534, "-"})
	}
}
