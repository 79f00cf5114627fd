package demo

import (
	"bytes"
	"context"
	"os"
	"path/filepath"

	"logatlas/app/study"
	"logatlas/data/sample"
)

// Seed makes the sample that the window opens.
const Seed = 1

// Prepare writes the sample afresh into the user's cache folder, and returns the plan that opens it with its catalogue.
func Prepare(ctx context.Context) (plan study.Plan, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return plan, err
	}
	folder := filepath.Join(cache, "logatlas", "sample")
	plan = study.Plan{Paths: []string{folder}, Settings: study.DefaultSettings()}
	plan.Settings.Portal, plan.Settings.Catalog = "ckan", folder+"-catalog.csv"
	if err := Write(ctx, folder, sample.Options{Seed: Seed}); err != nil {
		return plan, err
	}
	var catalog bytes.Buffer
	if err := sample.WriteCatalog(&catalog); err != nil {
		return plan, err
	}
	return plan, os.WriteFile(plan.Settings.Catalog, catalog.Bytes(), 0o666)
}
