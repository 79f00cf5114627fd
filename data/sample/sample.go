// Package sample writes two years of synthetic logs of a Chinese geoscience data portal.
// Hot and cold areas, bundles of datasets and paths are planted in them, so that every analysis has something to find.
package sample

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"logatlas/data/fault"
	"logatlas/parallel"
)

const (
	// DefaultLines is enough for everything planted to be found.
	DefaultLines = 400_000
	// MinLines gives every month a request.
	MinLines = 100
	// MaxLines take about 50 GB.
	MaxLines = 200_000_000
	// host is the portal's name.
	host = "data.example.org"
)

var (
	// ErrLines reports a size outside MinLines to MaxLines.
	ErrLines = errors.New("the sample has from 100 to 200,000,000 lines")
	// ErrInTheWay reports a file that has the name of one of the sample's logs.
	ErrInTheWay = errors.New("not part of a sample, so it was left alone: choose another folder")
	// ErrNoTowns reports that no town has valid addresses and lies in a country that the sample uses.
	ErrNoTowns = errors.New("no town for the sample's users to live in")
)

// Options size and seed the sample.
type Options struct {
	Lines int // in all files, comments and broken lines included; 0 means DefaultLines
	Seed  uint64
}

// Write writes a combined log for each month of 2025 and 2026 into dir, which it creates if need be.
// The same towns and options give the same bytes. An earlier sample is replaced once the new one is complete,
// and no other file is touched.
func Write(ctx context.Context, dir string, towns []Town, o Options) error {
	if o.Lines == 0 {
		o.Lines = DefaultLines
	}
	if o.Lines < MinLines || o.Lines > MaxLines {
		return fault.New("%w, not %d", ErrLines, o.Lines)
	}
	if err := checkFree(dir); err != nil {
		return err
	}
	p, err := newPortal(towns, o)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(dir, ".synthetic-")
	if err != nil {
		return err
	}
	return errors.Join(p.publish(ctx, draft, dir), os.RemoveAll(draft))
}

func checkFree(dir string) error {
	for month := range months {
		path := logPath(dir, month)
		_, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !isLog(path):
			return fmt.Errorf("%s: %w", path, ErrInTheWay)
		}
	}
	return nil
}

// publish writes every month into draft, and then moves them into dir.
func (p *portal) publish(ctx context.Context, draft, dir string) error {
	err := parallel.Tasks(ctx, months, func(ctx context.Context, month int) error {
		file, err := os.Create(logPath(draft, month))
		if err != nil {
			return err
		}
		return errors.Join(p.writeMonth(ctx, file, month), file.Close())
	})
	if err != nil {
		return err
	}
	for month := range months {
		if err := os.Rename(logPath(draft, month), logPath(dir, month)); err != nil {
			return err
		}
	}
	return nil
}

func logPath(dir string, month int) string {
	return filepath.Join(dir, monthStart(month).Format("synthetic-2006-01.log"))
}
