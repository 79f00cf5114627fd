// Package addresses embeds the table from IP address to place, and defines how it is stored.
// Package locate is the way to use it.
//
// The table is two lists, of ranges and of places. Each is cut into blocks that are compressed
// on their own, so a look-up unpacks one block of each.
package addresses

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"net/netip"
	"sync"

	"github.com/klauspost/compress/zstd"
)

var (
	//go:embed index.gob
	index []byte
	//go:embed blocks.bin
	blocks []byte
)

// A Key orders all addresses in one list: an IPv4 address is its own 32 bits, an IPv6 address its first 64.
type Key uint64

// FirstIPv6 is the lowest key that is no IPv4 address.
const FirstIPv6 Key = 1 << 32

// KeyOf returns the key of an address. Invalid addresses, and IPv6 ones that would
// fall among the IPv4 keys (such as ::1), get the key of 0.0.0.0, which is nowhere.
func KeyOf(addr netip.Addr) Key {
	b := addr.As16()
	if addr.Unmap().Is4() {
		return Key(binary.BigEndian.Uint32(b[12:]))
	}
	if key := Key(binary.BigEndian.Uint64(b[:])); key >= FirstIPv6 {
		return key
	}
	return 0
}

// IPv4 is the address of a key below [FirstIPv6].
func (k Key) IPv4() netip.Addr {
	return netip.AddrFrom4([4]byte{byte(k >> 24), byte(k >> 16), byte(k >> 8), byte(k)})
}

// An Index says where the blocks are.
type Index struct {
	Firsts         []Key   // of each block of ranges; the first is 0
	Ranges, Places []Block // in order
	ISPs           []string
}

// A Block is a list of columns. Each is compressed apart, as each has its own statistics.
type Block []Column

// A Column is a zstd frame in the file of blocks.
type Column struct{ Start, End int }

// Load decodes the embedded index.
func Load() *Index {
	var x Index
	mustBeSound(gob.NewDecoder(bytes.NewReader(index)).Decode(&x))
	return &x
}

var decoder = sync.OnceValue(func() *zstd.Decoder {
	d, err := zstd.NewReader(nil)
	mustBeSound(err)
	return d
})

// unpack decompresses the column over a buffer.
func (c Column) unpack(buffer []byte) []byte {
	data, err := decoder().DecodeAll(blocks[c.Start:c.End], buffer[:0])
	mustBeSound(err)
	return data
}

func mustBeSound(err error) {
	if err != nil {
		panic(fmt.Errorf("addresses: the embedded table is damaged: %w", err))
	}
}
