package clean

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"
	"sort"

	"logatlas/data/accesslog"
	"logatlas/parallel"
)

const (
	linesPerPartition  = 1 << 14 // keeps the table of a partition in a core's own cache
	partitionsPerRound = 1 << 10 // and this, those in hand within 200 MB
)

// A hashedLine takes 12 bytes, where a uint64 would pad it to 16.
type hashedLine struct {
	high, low uint32
	line      accesslog.Line
}

// markDuplicates lets each request count as often as in the file that has it most, and then frees the hashes.
// Equal lines have equal times, so only parts that overlap another file in time are compared.
func markDuplicates(log *Log, parts []*part, partitionSize int) {
	markOverlaps(parts)
	var hashes [][]uint64
	var firsts []accesslog.Line
	lines := 0
	for _, p := range parts {
		if p.overlaps {
			hashes, firsts, lines = append(hashes, p.hashes), append(firsts, p.First), lines+p.Lines
		}
		p.hashes = nil
	}
	width := bits.Len(uint(lines / partitionSize))
	for first := 0; first < 1<<width; first += partitionsPerRound {
		partitions := parallel.Group(hashes, min(1<<width, partitionsPerRound),
			func(hash *uint64) uint32 {
				if partition := uint32(*hash>>(64-width)) - uint32(first); partition < partitionsPerRound {
					return partition
				}
				return parallel.Skip
			},
			func(c, i int) hashedLine {
				return hashedLine{uint32(hashes[c][i] >> 32), uint32(hashes[c][i]), firsts[c] + accesslog.Line(i)}
			})
		parallel.Ranges(partitions.Len(), func(start, end int) {
			var seen memo[copies]
			for i := start; i < end; i++ {
				seen.limit(0)
				markPartition(log, partitions.At(i), &seen)
			}
		})
		if 1<<width > partitionsPerRound {
			runtime.GC() // the next round can have the same memory
		}
	}
}

// copies counts one line.
type copies struct {
	fileEnd accesslog.Line // tells the file that it was last seen in
	inFile  uint32
	most    uint32 // in any one file
}

// markPartition takes lines in their order.
func markPartition(log *Log, lines []hashedLine, seen *memo[copies]) {
	files := log.Index.Files
	var fileEnd accesslog.Line
	for _, l := range lines {
		if l.line >= fileEnd {
			files = files[sort.Search(len(files), func(i int) bool { return files[i].First > l.line })-1:]
			fileEnd = files[0].First + accesslog.Line(files[0].Lines)
		}
		c, _ := seen.at(uint64(l.high)<<32 | uint64(l.low))
		if c.fileEnd != fileEnd {
			c.fileEnd, c.inFile = fileEnd, 0
		}
		if c.inFile++; c.inFile > c.most {
			c.most = c.inFile
		} else if fate := &log.Fates[l.line]; *fate != Comment && *fate != Rejected {
			*fate = Duplicate
		}
	}
}

// markOverlaps sweeps through the parts in the order of their earliest times.
func markOverlaps(parts []*part) {
	parts = slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return p.Requests == 0 })
	slices.SortFunc(parts, func(a, b *part) int { return cmp.Compare(a.Earliest, b.Earliest) })

	// A part overlaps an earlier one only if it overlaps the one that ends last. If that is of its own file, then
	// any other that it overlaps ends sooner: the runner-up, among the other files.
	var last, runnerUp *part
	for _, p := range parts {
		rival := last
		if last != nil && last.File == p.File {
			rival = runnerUp
		}
		p.overlaps = rival != nil && rival.Latest >= p.Earliest
		if last == nil || p.Latest > last.Latest {
			last, runnerUp = p, rival
		} else if p.File != last.File && (runnerUp == nil || p.Latest > runnerUp.Latest) {
			runnerUp = p
		}
	}
	// It overlaps a later one only if it overlaps the next that is of another file.
	var next *part
	for i := len(parts) - 2; i >= 0; i-- {
		p := parts[i]
		if parts[i+1].File != p.File {
			next = parts[i+1]
		}
		p.overlaps = p.overlaps || next != nil && next.Earliest <= p.Latest
	}
}
