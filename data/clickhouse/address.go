// Package clickhouse reads a table of requests from a ClickHouse server, over its HTTP interface.
// The server counts the rows that cleaning is certain to drop, and the rest become the lines of a log.
// Its SQL suits version 18.16 and current ones.
package clickhouse

import (
	"cmp"
	"errors"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"logatlas/data/accesslog"
	"logatlas/data/fault"
)

// MaxPageviews is as many as one machine is asked to hold. A table with more is sampled.
const MaxPageviews = 50_000_000

const (
	plainScheme, secureScheme = "clickhouse", "clickhouses"
	defaultTimeout            = 10 * time.Minute
	orderParameter            = "order"
)

// No error repeats an address, which may hold a password.
var (
	errAddress           = errors.New("ClickHouse addresses have the form clickhouse://[user@]host[:port]/database.table, or clickhouses://… for TLS")
	errPasswordInAddress = errors.New("the address holds a password, which others could see; take it out, and set CLICKHOUSE_PASSWORD or type it when asked")
)

// An Address names a table, and says what to read of it.
type Address struct {
	From, To string // the time range, as the user wrote it

	secure, cleartext bool
	user, host, port  string
	database, table   string
	columns           map[string]string // chosen by hand, by part
	maxPageviews      int
	timeout           time.Duration // of silence
	url               url.URL
}

// Is reports whether a path is meant as an address.
func Is(path string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(path), "://")
	return found && strings.HasPrefix(scheme, plainScheme) && !strings.ContainsAny(scheme, `/\`)
}

// Parse reads clickhouse://[user@]host[:port]/database.table[?name=value&...].
func Parse(text string) (Address, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != plainScheme && u.Scheme != secureScheme || u.Hostname() == "" ||
		u.Fragment != "" || strings.Contains(u.EscapedPath(), "@") {
		return Address{}, errAddress
	}
	if _, has := u.User.Password(); has {
		return Address{}, errPasswordInAddress
	}
	a := Address{
		secure: u.Scheme == secureScheme, user: u.User.Username(), host: strings.ToLower(u.Hostname()), port: portOf(u),
		columns: map[string]string{}, maxPageviews: MaxPageviews, timeout: defaultTimeout, url: *u,
	}
	a.database, a.table, _ = strings.Cut(strings.TrimPrefix(u.Path, "/"), ".")
	parameters, err := url.ParseQuery(u.RawQuery)
	if err != nil || a.database == "" || a.table == "" {
		return Address{}, errAddress
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		if err := a.set(name, parameters.Get(name)); err != nil {
			return Address{}, err
		}
	}
	return a, nil
}

func portOf(u *url.URL) string {
	return cmp.Or(u.Port(), map[string]string{plainScheme: "8123", secureScheme: "8443"}[u.Scheme])
}

func (a *Address) set(name, value string) error {
	n, _ := strconv.Atoi(value)
	_, isPart := accesslog.Parts()[name]
	switch {
	case strings.EqualFold(name, "password"):
		return errPasswordInAddress
	case isPart || name == orderParameter:
		a.columns[name] = value
	case name == "from":
		a.From = value
	case name == "to":
		a.To = value
	case name == "cleartext" && value == "true":
		a.cleartext = true
	case name == "max-pageviews" && n >= 1 && n <= MaxPageviews:
		a.maxPageviews = n
	case name == "timeout" && n >= 1 && n <= 86400:
		a.timeout = time.Duration(n) * time.Second
	default:
		return fault.New("after ?, the address takes only from, to, max-pageviews (1 to %d), timeout (in seconds), cleartext=true, and columns for: %s",
			MaxPageviews, strings.Join(append(slices.Sorted(maps.Keys(accesslog.Parts())), orderParameter), ", "))
	}
	return nil
}

// String is the address with its present time range.
func (a Address) String() string {
	u, parameters := a.url, a.url.Query()
	for name, value := range map[string]string{"from": a.From, "to": a.To} {
		if parameters.Set(name, value); value == "" {
			parameters.Del(name)
		}
	}
	u.RawQuery = strings.ReplaceAll(parameters.Encode(), "%3A", ":")
	return u.String()
}

// Name is database.table. It tells nothing of the server, so results may show it.
func (a Address) Name() string { return a.database + "." + a.table }

// Server is the scheme, host and port: where a password would go.
func (a Address) Server() string { return a.url.Scheme + "://" + net.JoinHostPort(a.host, a.port) }

// IsOn reports whether the table is on a server, given as scheme://host[:port].
func (a Address) IsOn(server string) bool {
	u, err := url.Parse(server)
	return err == nil && u.Scheme == a.url.Scheme && strings.EqualFold(u.Hostname(), a.host) && portOf(u) == a.port
}

// CheckPrivate says why a password may not be sent, if it may not.
func (a Address) CheckPrivate() error {
	if ip, _ := netip.ParseAddr(a.host); a.secure || a.cleartext || a.host == "localhost" || ip.IsLoopback() {
		return nil
	}
	return fault.New("the password would travel to %s in clear text; use clickhouses:// for TLS, or add ?cleartext=true to allow it", a.host)
}

// A Password is good for one server, and is sent to no other. The zero value is none.
type Password struct {
	server string
	secret *string // a pointer, so that printing what holds it shows nothing
}

// Password makes one for the address's server.
func (a Address) Password(secret string) Password { return Password{a.Server(), &secret} }

// IsFor reports whether the password, be it empty, was given for the address's server.
func (p Password) IsFor(a Address) bool { return p.server == a.Server() }

func (p Password) at(a Address) string {
	if !p.IsFor(a) {
		return ""
	}
	return *p.secret
}
