// Package accesslog reads the access logs of web servers in one parallel pass, and finds any line again by its number.
package accesslog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sort"

	"logatlas/data/fault"
	"logatlas/data/source"
)

// A Line is the number of a line among all the logs, from 0, in the order of the files.
type Line uint32

// A File is a log that was read.
type File struct {
	Name  string // fit to show: "logs/a.zip/access.log"
	Lines int
	First Line

	Layout           string // the commonest: common, combined, vhost, w3c, alb, elb, json, csv or custom
	Mixed            bool   // some requests are in another layout
	Earliest, Latest uint32 // Unix times of the requests
	Doubt            Doubt

	source Rereader
}

// A Block is a run of whole lines in one file: the unit of work, and of fetching lines again.
type Block struct {
	Lines            int
	Requests         int    // lines that were readable
	Earliest, Latest uint32 // Unix times of the requests

	// These are set when Scan returns.
	Counted bool // false in a file that is no log
	File    int  // in Index.Files
	First   Line

	span        source.Span
	checksum    uint64
	before      piece     // the line before the block
	stretch     stretch   // the last,
	earlier     []stretch // and those that a gap parts from it
	heritage    *heritage
	tally       tally
	rejectedFor [reasonCount]bool
}

// An Index knows where every line is.
type Index struct {
	Files    []File
	Problems []Problem
	Lines    int

	blocks  []*Block
	layouts *layouts
}

// Position gives the file that a line is in, and its number there, from 1.
func (x *Index) Position(l Line) (file string, number int) {
	f := x.Files[x.blockOf(l).File]
	return f.Name, int(l-f.First) + 1
}

func (x *Index) blockOf(l Line) *Block {
	return x.blocks[sort.Search(len(x.blocks), func(i int) bool { return x.blocks[i].First > l })-1]
}

// Fetch reads lines again, in one pass over each file, and returns them in the order asked.
// The error wraps ErrChanged if a file was rotated away or rewritten; one that has only grown is fine.
func (x *Index) Fetch(ctx context.Context, lines []Line) ([]RawLine, error) {
	places := map[*Block][]int{} // in lines
	var blocks []*Block
	for i, l := range lines {
		if int(l) >= x.Lines {
			return nil, fault.New("no line %d among %d", l, x.Lines)
		}
		b := x.blockOf(l)
		if places[b] == nil {
			blocks = append(blocks, b)
		}
		places[b] = append(places[b], i)
	}
	slices.SortFunc(blocks, func(a, b *Block) int { return cmp.Compare(a.First, b.First) })

	texts := make([]RawLine, len(lines))
	for len(blocks) > 0 {
		n := sort.Search(len(blocks), func(i int) bool { return blocks[i].File > blocks[0].File })
		err := x.reread(ctx, blocks[:n], func(b *Block, content [][]byte) {
			headers := b.headers(content)
			for _, i := range places[b] {
				n := lines[i] - b.First
				texts[i] = RawLine{string(content[n]), x.layouts, headers[n]}
			}
		})
		if err != nil {
			return nil, err
		}
		blocks = blocks[n:]
	}
	return texts, nil
}

// reread calls fn with the lines of each block of one file.
func (x *Index) reread(ctx context.Context, blocks []*Block, fn func(*Block, [][]byte)) error {
	spans := make([]source.Span, len(blocks))
	for i, b := range blocks {
		spans[i] = b.span
	}
	file := x.Files[blocks[0].File]
	var content [][]byte
	err := file.source.Reread(ctx, spans, func(i int, data []byte) error {
		content = content[:0]
		lines := newSplitter(data)
		for line, ok := lines.next(); ok; line, ok = lines.next() {
			content = append(content, line)
		}
		if lines.checksum != blocks[i].checksum {
			return ErrChanged
		}
		fn(blocks[i], content)
		return nil
	})
	if _, onDisk := file.source.(source.File); onDisk && err != nil && ctx.Err() == nil && !errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%s: %w", file.Name, ErrChanged)
	}
	return err
}
