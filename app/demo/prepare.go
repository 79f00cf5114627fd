package demo

import (
	"context"
	"os"
	"path/filepath"

	"logatlas/data/sample"
)

// Seed makes the sample that the window opens.
const Seed = 1

// Prepare writes the sample afresh into the user's cache folder, and returns where it is.
func Prepare(ctx context.Context) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "logatlas", "sample")
	return folder, Write(ctx, folder, sample.Options{Seed: Seed})
}
