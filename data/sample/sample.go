// Package sample writes the synthetic logs of a Chinese geoscience data portal.
package sample

import (
	"context"
	"errors"
	"net/netip"

	"github.com/paulmach/orb"
)

// DefaultLines is enough for everything planted to be found.
const DefaultLines = 400_000

// Options size and seed the sample.
type Options struct {
	Lines int
	Seed  uint64
}

// Range is a run of addresses, both ends included.
type Range struct{ First, Last netip.Addr }

// Town is a place where users may live.
type Town struct {
	Region, Country, Name string
	Point                 orb.Point
	Ranges                []Range
}

// Write writes the sample.
func Write(context.Context, string, []Town, Options) error { return errors.ErrUnsupported }

// Is reports whether path is the sample.
func Is(string) bool { return false }
