package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"time"

	"logatlas/app/demo"
	"logatlas/data/sample"
)

// A shape is a kind of input, which write puts into an empty folder.
type shape struct {
	name  string
	write func(folder string) error
}

func shapes() []shape {
	return []shape{
		{"10k", synthetic(10_000)}, {"1m", synthetic(1_000_000)}, {"11m", synthetic(11_000_000)},
		{"one-file", recut(1)}, {"5000-files", recut(5000)},
		{"urls", made(3_000_000, func(r *rand.Rand, i int) (netip.Addr, int) { return ipv4(i / 30), r.IntN(640_000) })},
		{"strangers", made(1_000_000, func(r *rand.Rand, i int) (netip.Addr, int) { return ipv4(i), popular(r) })},
		{"devotee", made(1_100_000, func(r *rand.Rand, i int) (netip.Addr, int) { return ipv4(i / 110 * (i % 11 / 10)), popular(r) })},
		{"ipv6", made(2_000_000, func(r *rand.Rand, i int) (netip.Addr, int) { return ipv6(i / 5), popular(r) })},
		{"110m", synthetic(110_000_000)},
	}
}

func synthetic(lines int) func(string) error {
	return func(folder string) error {
		return demo.Write(context.Background(), folder, sample.Options{Seed: 2, Lines: lines})
	}
}

// recut deals the 11 million lines out to so many files, in their order.
func recut(files int) func(string) error {
	return func(folder string) error {
		const lines = 11_000_000
		months := filepath.Join(folder, "months")
		if err := synthetic(lines)(months); err != nil {
			return err
		}
		paths, _ := filepath.Glob(filepath.Join(months, "*.log"))
		var parts []io.Reader
		for _, path := range paths {
			month, err := os.Open(path)
			if err != nil {
				return err
			}
			defer func() { _ = month.Close() }()
			parts = append(parts, month)
		}
		all := bufio.NewScanner(io.MultiReader(parts...))
		for i := range files {
			err := writeFile(filepath.Join(folder, fmt.Sprintf("access-%04d.log", i)), func(w io.Writer) error {
				for n := 0; (n < lines/files || i == files-1) && all.Scan(); n++ {
					_, _ = fmt.Fprintf(w, "%s\n", all.Bytes())
				}
				return all.Err()
			})
			if err != nil {
				return err
			}
		}
		return os.RemoveAll(months)
	}
}

// made writes a year of pageviews at an even pace, each by the address and of the page that visit gives.
func made(lines int, visit func(r *rand.Rand, line int) (netip.Addr, int)) func(string) error {
	return func(folder string) error {
		return writeFile(filepath.Join(folder, "access.log"), func(w io.Writer) error {
			const agent = "Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0"
			r, start, pace, referrer := rand.New(rand.NewPCG(1, 0)), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), 365*24*time.Hour/time.Duration(lines), 0
			for i := range lines {
				address, page := visit(r, i)
				at := start.Add(time.Duration(i) * pace).Format("02/Jan/2006:15:04:05 -0700")
				_, _ = fmt.Fprintf(w, `%s - - [%s] "GET /dataset/d%d%s HTTP/1.1" 200 %d "https://example.org/dataset/d%d" "%s"`+"\n",
					address, at, page, []string{"", "", "", "/download/data.zip"}[r.IntN(4)], 1000+page%9000, referrer, agent)
				referrer = page
			}
			return nil
		})
	}
}

// writeFile buffers, so that a failure to write shows at the end.
func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return errors.Join(cmp.Or(write(buffered), buffered.Flush()), file.Close())
}

// popular picks one of 5,000 pages, a few of them often.
func popular(r *rand.Rand) int { return r.IntN(1 + r.IntN(1+r.IntN(5000))) }

func scattered(n int) *rand.Rand { return rand.New(rand.NewPCG(uint64(n), 1)) }

// ipv4 and ipv6 scatter numbers over the whole world's addresses.
func ipv4(n int) netip.Addr {
	r := scattered(n)
	return netip.AddrFrom4([4]byte{byte(11 + r.IntN(212)), byte(r.Uint32()), byte(r.Uint32()), byte(r.Uint32())})
}

func ipv6(n int) netip.Addr {
	r := scattered(n)
	var address [16]byte
	for i := range address {
		address[i] = byte(r.Uint32())
	}
	registries := []uint16{0x2001, 0x2400, 0x2401, 0x2402, 0x2408, 0x2409, 0x240e, 0x2600, 0x2601, 0x2607, 0x2800, 0x2804, 0x2a00, 0x2a01, 0x2a02, 0x2c0f}
	registry := registries[r.IntN(len(registries))]
	address[0], address[1] = byte(registry>>8), byte(registry)
	return netip.AddrFrom16(address)
}
