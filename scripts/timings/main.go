// Timings runs every command and kind of export on logs of many sizes and shapes, and prints a table of seconds and megabytes.
// It makes the logs once, in a folder that needs 10 GB, and 26 GB more for the shape 110m, which runs only when it is named.
//
//	go run ./scripts/timings [-program bin/logatlas] [-logs DIR] [-shapes REGEXP] [-jobs REGEXP] [-runs N]
package main

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"logatlas/data/sample"
)

// jobs are command lines without their logs. A figure holds all the work of its table.
var jobs = []string{
	"summary", "summary -o x.png", "regions -o x.png", "regions -o x.svg", "regions -o x.pdf", "regions -o x.gpkg",
	"periods -o x.png", "change -o x.png", "correlate --covariates covariates.csv -o x.png",
	"hotspots -o x.png", "moran -o x.png", "trends -o x.png",
	"rules -o x.png", "itemsets -o x.png", "regional-rules", "recommend",
	"sequences -o x.png", "around -o x.png", "entries -o x.png", "sequence-rules", "sequence-rules --kind class --of pages --max-gap 1",
	"interest --portal ckan -o x.png", "areas -o x.png", "routines -o x.png", "groups -o x.png", "usage --portal ckan -o x.png",
	"breakdown --registry registry.csv", "quality -o x.png",
	"users -o x.csv", "users -o x.xlsx", "users -o x.geojson", "pageviews -o x.csv", "pageviews -o x.json", "geodatabase -o x.gpkg",
	"report --portal ckan -o report",
}

func main() {
	program := flag.String("program", "bin/logatlas", "the program to run")
	folder := flag.String("logs", filepath.Join(os.TempDir(), "logatlas-timings"), "where the logs are made and kept")
	wantedShapes, wantedJobs := new(regexp.Regexp), new(regexp.Regexp)
	flag.TextVar(wantedShapes, "shapes", regexp.MustCompile(""), "only the shapes that match")
	flag.TextVar(wantedJobs, "jobs", regexp.MustCompile(""), "only the jobs that match")
	runs := flag.Int("runs", 1, "how often to run each job; the median counts")
	only := flag.Bool("make", false, "make the logs, and time nothing")
	flag.Parse()
	chosen := slices.DeleteFunc(shapes(), func(s shape) bool {
		return !wantedShapes.MatchString(s.name) || s.name == "110m" && !strings.Contains(wantedShapes.String(), s.name)
	})
	if *only {
		if err := prepare(*folder, chosen); err != nil {
			log.Fatal(err)
		}
		return
	}
	path, err := filepath.Abs(*program)
	if err = cmp.Or(err, prepareApart()); err != nil {
		log.Fatal(err)
	}
	fmt.Print("| Command |")
	for _, s := range chosen {
		fmt.Printf(" %s |", s.name)
	}
	fmt.Println("\n|" + strings.Repeat("---|", len(chosen)+1))
	for _, job := range jobs {
		if wantedJobs.MatchString(job) {
			fmt.Printf("| `%s` |", job)
			for _, s := range chosen {
				fmt.Printf(" %s |", median(max(*runs, 1), path, *folder, append(strings.Fields(job), s.name)))
			}
			fmt.Println()
		}
	}
}

// prepareApart uses a process of its own, since Linux starts the peak memory of a program at that of its parent.
func prepareApart() error {
	cmd := exec.CommandContext(context.Background(), os.Args[0], append(os.Args[1:], "-make")...) //nolint:gosec // this program again
	cmd.Stderr = os.Stderr
	return cmd.Run()
}

// prepare makes whatever is not there from an earlier run.
func prepare(folder string, shapes []shape) error {
	for _, s := range shapes {
		done, draft := filepath.Join(folder, s.name), filepath.Join(folder, "unfinished")
		if _, err := os.Stat(done); err == nil {
			continue
		}
		if err := cmp.Or(os.RemoveAll(draft), os.MkdirAll(draft, 0o777), s.write(draft)); err != nil {
			return err
		}
		if err := os.Rename(draft, done); err != nil {
			return err
		}
	}
	return cmp.Or(writeFile(filepath.Join(folder, "covariates.csv"), sample.WriteCovariates), writeFile(filepath.Join(folder, "registry.csv"), sample.WriteRegistry))
}

// A timing is one run. A refusal, such as that of a map of nobody, is timed too.
type timing struct {
	time      time.Duration
	megabytes int64
	mark      string
}

func (t timing) String() string {
	return fmt.Sprintf("%.2f, %d%s", t.time.Seconds(), t.megabytes, t.mark)
}

func median(runs int, program, folder string, args []string) timing {
	timings := make([]timing, runs)
	for i := range timings {
		var err error
		if timings[i], err = run(program, folder, args); err != nil {
			log.Fatal(err)
		}
	}
	slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(a.time, b.time) })
	return timings[(runs-1)/2]
}

func run(program, folder string, args []string) (t timing, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 90*time.Second)
	defer cancel()
	var said bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr = folder, &said
	start := time.Now()
	err = cmd.Run()
	t.time = time.Since(start)
	switch {
	case ctx.Err() != nil:
		t.mark = " (stopped)"
	case err != nil && cmd.ProcessState.ExitCode() != 1:
		return t, fmt.Errorf("%v: %w\n%s", args, err, said.String())
	case err != nil:
		t.mark = " (refused)"
	}
	t.megabytes = peakMegabytes(cmd.ProcessState)
	return t, nil
}
