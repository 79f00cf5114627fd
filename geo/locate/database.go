package locate

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/oschwald/maxminddb-golang/v2"

	"logatlas/data/fault"
)

// ErrNotDatabase is the error of a file that is not in the MaxMind DB format.
var ErrNotDatabase = errors.New("not an .mmdb database, or a damaged one; unpack it first if it is compressed")

// A Database is a user's own City database, in the MaxMind DB format.
type Database struct {
	path   string
	reader *maxminddb.Reader

	mu     sync.Mutex
	placer *placer
}

// Open opens a City database of MaxMind, DB-IP or ip-location-db.
func Open(path string) (*Database, error) {
	reader, err := maxminddb.Open(path)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, ErrNotDatabase)
	}
	kind := reader.Metadata.DatabaseType
	named := func(word string) bool { return strings.Contains(strings.ToLower(kind), word) }
	if !named("city") && !named("enterprise") && !named("dbip-location") {
		notCity := fault.New("a %q database has no cities: use a City database", kind)
		return nil, errors.Join(fmt.Errorf("%s: %w", path, notCity), reader.Close())
	}
	return &Database{path: path, reader: reader, placer: newPlacer()}, nil
}

// Close releases the file. Places that were found stay valid.
func (d *Database) Close() error { return d.reader.Close() }

// FindAll locates addresses. Private addresses, and those that the database lacks, are nowhere.
func (d *Database) FindAll(addrs []netip.Addr) ([]Location, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	found := make([]Location, len(addrs))
	askers := map[uintptr][]int{}
	for i, addr := range addrs {
		found[i].Place = d.placer.nowhere
		addr = addr.Unmap()
		if !d.covers(addr) {
			continue
		}
		result := d.reader.Lookup(addr)
		if err := result.Err(); err != nil {
			return nil, fmt.Errorf("%s: %w", d.path, err)
		}
		if result.Found() {
			askers[result.Offset()] = append(askers[result.Offset()], i)
		}
	}
	// The first record of a city gives its point, so the order of the addresses must not count.
	for _, offset := range slices.Sorted(maps.Keys(askers)) {
		r, err := decodeRecord(d.reader.LookupOffset(offset))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.path, err)
		}
		location := Location{d.placer.place(r), r.isp}
		for _, i := range askers[offset] {
			found[i] = location
		}
	}
	return found, nil
}

func (d *Database) covers(addr netip.Addr) bool {
	return addr.IsGlobalUnicast() && !addr.IsPrivate() && (addr.Is4() || d.reader.Metadata.IPVersion == 6)
}
