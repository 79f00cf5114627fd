package accesslog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"logatlas/data/source"
)

// Parsed is a line as it would be read. The fields after Reason are set only for a request.
type Parsed struct {
	RawLine
	Comment bool
	Reason  Reason

	Time                                              time.Time // in the zone of the log
	Site, Client, Login, Method, URL, Referrer, Agent string
	Status, Size                                      int
}

var errEnough = errors.New("enough was read")

// Preview reads the first n lines of the file with the given name, or with "" of the first file that has text.
// None of them need be readable. If there is no such file, the error wraps fs.ErrNotExist or is a *NoLogsError.
func Preview(ctx context.Context, paths []string, o Options, file string, n int) (name string, lines []Parsed, err error) {
	known, err := newLayouts(o.Format)
	if err != nil {
		return "", nil, err
	}
	entries, _, err := source.Find(paths)
	if err != nil {
		return "", nil, err
	}
	for _, entry := range entries {
		if file != "" && !strings.HasPrefix(file, entry.Name) {
			continue
		}
		orders := &entryOrders{entry: entry, encoding: o.Encoding, layouts: known}
		_, err := entry.Walk(ctx, source.Options{Encoding: o.Encoding}, func(f source.File, text io.Reader) error {
			if file != "" && f.Name != file {
				return nil
			}
			s := &stream{text: text, blockSize: cmp.Or(o.BlockSize, defaultBlockSize), order: orders.of(ctx, f)}
			name, lines = f.Name, firstLines(s, known, n)
			if file != "" || isText(lines) {
				return errEnough
			}
			return nil
		})
		if errors.Is(err, errEnough) {
			return name, lines, nil
		} else if err != nil {
			return "", nil, err
		}
	}
	if file != "" {
		return "", nil, fmt.Errorf("%s: %w", file, fs.ErrNotExist)
	}
	return "", nil, &NoLogsError{Paths: paths}
}

func isText(lines []Parsed) bool {
	return slices.ContainsFunc(lines, func(p Parsed) bool { return !p.Comment && p.Reason == Accepted }) ||
		slices.ContainsFunc(lines, func(p Parsed) bool { return strings.TrimSpace(p.Text) != "" }) &&
			!slices.ContainsFunc(lines, func(p Parsed) bool { return strings.Contains(p.Text, "\x00") })
}

func firstLines(text *stream, known *layouts, n int) (lines []Parsed) {
	s, r := Scanner{layouts: known, dates: text.order}, new(Request)
	for len(lines) < n {
		b, data := text.next(nil)
		if b == nil {
			break
		}
		texts := newSplitter(data)
		for s.start(b, data); len(lines) < n && s.Next(r); {
			line, _ := texts.cut()
			lines = append(lines, s.parsed(line, r))
		}
	}
	return lines
}

func (s *Scanner) parsed(line []byte, r *Request) Parsed {
	p := Parsed{RawLine: RawLine{string(line), s.layouts, s.header}, Comment: s.Comment, Reason: s.Reason}
	if p.Comment || p.Reason != Accepted {
		return p
	}
	method, url := r.Target()
	p.Time = time.Unix(int64(r.Time), 0).In(time.FixedZone("", int(r.Offset)))
	p.Site, p.Client, p.Login = Unescape(r.Site()), Unescape(r.Peer()), Unescape(r.Login())
	p.Method, p.URL, p.Referrer, p.Agent = string(method), Unescape(url), Unescape(r.Referrer()), r.AgentText()
	p.Status, p.Size = int(r.Status), int(r.Size)
	return p
}
