package demo

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"

	"logatlas/app/study"
	"logatlas/data/sample"
)

// Seed makes the sample that the window opens.
const Seed = 1

// Prepare writes the sample afresh into the user's cache folder, and returns the plan that opens it with its tables.
func Prepare(ctx context.Context) (plan study.Plan, err error) {
	plan.Settings = study.DefaultSettings()
	plan.Settings.Portal = "ckan"
	if plan.Settings.Catalog, err = cache("synthetic-catalog.csv", sample.WriteCatalog); err != nil {
		return plan, err
	}
	if plan.Settings.Covariates, err = cache("synthetic-covariates.csv", sample.WriteCovariates); err != nil {
		return plan, err
	}
	if plan.Settings.Registry, err = cache("synthetic-registry.csv", sample.WriteRegistry); err != nil {
		return plan, err
	}
	plan.Paths = []string{filepath.Join(filepath.Dir(plan.Settings.Catalog), "sample")}
	return plan, Write(ctx, plan.Paths[0], sample.Options{Seed: Seed})
}

// PrepareTracks does the same for the sample's week of GPS tracks.
func PrepareTracks(context.Context) (study.Plan, error) {
	path, err := cache("synthetic-tracks.csv", func(w io.Writer) error { return sample.WriteTracks(w, Seed) })
	return study.Plan{Paths: []string{path}, Form: "tracks", Settings: study.DefaultSettings()}, err
}

func cache(name string, write func(io.Writer) error) (path string, err error) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, "logatlas", name)
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, content.Bytes(), 0o666)
}
