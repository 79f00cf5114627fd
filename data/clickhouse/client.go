package clickhouse

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"logatlas/data/fault"
)

// ErrDenied is in the error when the server refuses the user or the password.
var ErrDenied = errors.New("the server refused the user name or password")

var errSilent = errors.New("the server stopped answering; if it is only slow, add ?timeout=SECONDS to the address")

// greetingTimeout is for the queries that scan nothing.
const greetingTimeout = 15 * time.Second

// A client sends queries by GET, which the server runs read-only whatever the user may do.
type client struct {
	Address
	password string
	settings url.Values
	http     *http.Client
}

func newClient(a Address, password Password) (*client, error) {
	c := &client{Address: a, password: password.at(a), settings: url.Values{}, http: &http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true, DisableCompression: true}, // and no proxy, which would see the password
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if c.password == "" {
		return c, nil
	}
	return c, a.CheckPrivate()
}

// settle overrides those of the user's settings that would let a result be short without an error.
// A read-only user can change none, so is refused if one is needed.
func (c *client) settle(ctx context.Context) error {
	needed := map[string]string{
		"skip_unavailable_shards": "0", "limit": "0", "offset": "0", "use_query_cache": "0",
		"read_overflow_mode": "throw", "read_overflow_mode_leaf": "throw", "result_overflow_mode": "throw", "group_by_overflow_mode": "throw",
		"sort_overflow_mode": "throw", "timeout_overflow_mode": "throw", "timeout_overflow_mode_leaf": "throw",
	}
	settings, locked := url.Values{}, false
	err := c.ask(ctx, "SELECT name, value FROM system.settings", 2, func(row [][]byte) error {
		name, value := string(row[0]), string(row[1])
		if want, matters := needed[name]; matters && value != want {
			settings.Set(name, want)
		}
		locked = locked || name == "readonly" && value == "1"
		return nil
	})
	if !locked {
		settings.Set("skip_unavailable_shards", "0") // a Distributed table may have a setting of its own
	}
	c.settings = settings
	return err
}

// ask is query for what the server knows at once.
func (c *client) ask(ctx context.Context, sql string, width int, each func(row [][]byte) error) error {
	quick := *c
	quick.timeout = min(c.timeout, greetingTimeout)
	return quick.query(ctx, sql, width, each)
}

// query calls each with the cells of every row, which are valid during the call.
func (c *client) query(ctx context.Context, sql string, width int, each func(row [][]byte) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watch := time.AfterFunc(c.timeout, func() { cancel(errSilent) })
	defer watch.Stop()
	id := "logatlas-" + rand.Text()
	body, err := c.get(ctx, sql+" FORMAT TabSeparated", id)
	if err == nil {
		err = readRows(watched{body, watch, c.timeout}, width, each)
		_ = body.Close()
	}
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
		c.kill(ctx, id)
	}
	if said, ok := errors.AsType[exception](err); ok {
		return c.explain(said)
	}
	return err
}

// shorter undoes escapes that a URL can do without, since proxies often stop at 8 KB.
var shorter = strings.NewReplacer("%28", "(", "%29", ")", "%2C", ",", "%27", "'", "%3A", ":", "%2F", "/", "%3F", "?", "%2A", "*", "%24", "$")

func (c *client) get(ctx context.Context, sql, id string) (io.ReadCloser, error) {
	parameters := maps.Clone(c.settings)
	parameters.Set("query", sql)
	parameters.Set("query_id", id)
	u := url.URL{Scheme: "http", Host: net.JoinHostPort(c.host, c.port), Path: "/", RawQuery: shorter.Replace(parameters.Encode())}
	if c.secure {
		u.Scheme = "https"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, errAddress
	}
	if c.user != "" || c.password != "" {
		request.SetBasicAuth(cmp.Or(c.user, "default"), c.password)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, fault.New("cannot reach the server's HTTP interface: %w", errors.Unwrap(err)) // without the query
	}
	if err := refusal(response); err != nil {
		_ = response.Body.Close()
		return nil, err
	}
	return response.Body, nil
}

func refusal(r *http.Response) error {
	switch {
	case r.StatusCode == http.StatusUnauthorized:
		return ErrDenied
	case r.StatusCode/100 == 3:
		return errors.New("the server redirects elsewhere, which is not followed; give the address that it leads to")
	case r.StatusCode != http.StatusOK:
		said, _ := io.ReadAll(io.LimitReader(r.Body, longestRow))
		return cmp.Or(exceptionIn(string(said)), error(exception(r.Status)))
	case r.ProtoMajor == 1 && r.ContentLength < 0 && len(r.TransferEncoding) == 0:
		return errors.New("the answer does not mark its end, so a cut would go unseen; let any proxy speak HTTP/1.1")
	}
	return nil
}

// kill stops a query that has sent nothing yet, and so would not notice that nobody is listening.
func (c *client) kill(ctx context.Context, id string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if body, err := c.get(ctx, "KILL QUERY WHERE query_id = "+literal(id), id+"-kill"); err == nil {
		_, _ = io.Copy(io.Discard, body)
		_ = body.Close()
	}
}

// These codes are an unknown user, a wrong or missing password, and a failed authentication.
var deniedCode = regexp.MustCompile(`^Code: (192|193|194|516)\b`)

func (c *client) explain(e exception) error {
	const shown = 400
	said := string(e)
	if deniedCode.MatchString(said) {
		return ErrDenied
	}
	if c.password != "" {
		said = strings.ReplaceAll(said, c.password, "***")
	}
	said = strings.Join(strings.Fields(said), " ")
	return fault.New("the server failed: %s", strings.ToValidUTF8(said[:min(len(said), shown)], ""))
}

// A watched reader runs its timer only while it waits.
type watched struct {
	io.Reader
	timer   *time.Timer
	timeout time.Duration
}

func (w watched) Read(p []byte) (int, error) {
	w.timer.Reset(w.timeout)
	defer w.timer.Stop()
	return w.Reader.Read(p)
}
