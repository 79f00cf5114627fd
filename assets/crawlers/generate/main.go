// Generate rebuilds crawlers.tsv and LICENSE from the npm package crawler-user-agents. In assets/crawlers, run:
//
//	npm pack crawler-user-agents@1.60.0
//	go run ./generate crawler-user-agents-1.60.0.tgz
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"

	"logatlas/data/source"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate TARBALL")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(tarball string) error {
	entries, _, err := source.Find([]string{tarball})
	if err != nil {
		return err
	}
	if len(entries) != 1 {
		return source.ErrNotOneFile
	}
	files := map[string][]byte{}
	_, err = entries[0].Walk(context.Background(), source.Options{}, func(f source.File, r io.Reader) (err error) {
		files[strings.TrimPrefix(f.Name, entries[0].Name)], err = io.ReadAll(r)
		return err
	})
	if err != nil {
		return err
	}
	table, err := tabulate(files["/package/crawler-user-agents.json"])
	if err != nil {
		return fmt.Errorf("%s: %w", tarball, err)
	}
	return errors.Join(os.WriteFile("crawlers.tsv", table, 0o644), os.WriteFile("LICENSE", files["/package/LICENSE"], 0o644))
}

// tabulate writes a line for each crawler: its kind, a tab and its pattern.
func tabulate(list []byte) ([]byte, error) {
	var crawlers []struct {
		Pattern string
		Tags    []string
	}
	if err := json.Unmarshal(list, &crawlers); err != nil {
		return nil, err
	}
	var table bytes.Buffer
	for _, c := range crawlers {
		if _, err := regexp.Compile(c.Pattern); err != nil {
			return nil, err
		}
		kind := "robot"
		if slices.Contains(c.Tags, "http-library") {
			kind = "script"
		}
		fmt.Fprintf(&table, "%s\t%s\n", kind, c.Pattern)
	}
	return table.Bytes(), nil
}
