package sample

import (
	"bufio"
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"
)

// day gathers the lines of one date, so that memory does not grow with the months.
type day struct {
	*portal
	random    *rand.Rand
	visitors  lottery
	referrers []string
	date      time.Time
	stamp     string // the date as logged
	quota     int
	text      []byte
	lines     []line
}

// line is a part of a day's text.
type line struct{ second, start, end int }

// request is what a line says beside its client and time.
type request struct {
	method, target string
	status, size   int
	referrer       string
}

func (p *portal) writeMonth(ctx context.Context, w io.Writer, month int) error {
	d := day{portal: p, random: rand.New(rand.NewPCG(p.Seed, uint64(month))), visitors: p.visitors(month), referrers: outside()}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriterSize(w, 256<<10)
	_, _ = out.WriteString(mark)
	for date := monthStart(month); date.Before(monthStart(month + 1)); date = date.AddDate(0, 0, 1) {
		if err := ctx.Err(); err != nil {
			return err
		}
		d.fill(date)
		for _, l := range d.lines {
			_, _ = out.Write(d.text[l.start:l.end])
		}
	}
	return out.Flush()
}

func (d *day) fill(date time.Time) {
	d.date, d.stamp = date, date.Format(" [02/Jan/2006:")
	d.quota, d.text, d.lines = d.days.portion(dayNumber(date), d.Lines-months), d.text[:0], d.lines[:0]
	for len(d.lines) < d.quota {
		switch x := d.random.Float64(); {
		case x < 0.09:
			d.crawl()
		case x < 0.1:
			d.strayRequests()
		default:
			d.visit(&d.users[d.visitors.draw(d.random)])
		}
	}
	if dayNumber(date)%100 == 57 && d.quota > 10 {
		d.cutShort(&d.lines[0])
	}
	slices.SortFunc(d.lines, func(a, b line) int {
		if a.second != b.second {
			return a.second - b.second
		}
		return a.start - b.start
	})
}

// cutShort breaks a line inside its time, as a full disk would.
func (d *day) cutShort(l *line) {
	l.end = l.start + slices.Index(d.text[l.start:], '[') + len("[02/Jan/20\n")
	d.text[l.end-1] = '\n'
}

// log adds a line, unless the day is full or over.
func (d *day) log(c client, second int, r request) {
	if len(d.lines) == d.quota || second >= secondsInDay {
		return
	}
	text := join(d.text, c.address, " - ", c.login, d.stamp)
	hour, minute, rest := byte(second/3600), byte(second/60%60), byte(second%60)
	text = append(text, '0'+hour/10, '0'+hour%10, ':', '0'+minute/10, '0'+minute%10, ':', '0'+rest/10, '0'+rest%10)
	text = join(text, ` +0800] "`, r.method, " ", r.target, ` HTTP/1.1" `)
	text = append(strconv.AppendInt(text, int64(r.status), 10), ' ')
	text = strconv.AppendInt(text, int64(r.size), 10)
	text = join(text, ` "`, r.referrer, `" "`, c.agent, "\"\n")
	d.lines = append(d.lines, line{second, len(d.text), len(text)})
	d.text = text
}

func join(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}
