// Package demo writes the synthetic sample with addresses that the embedded geolocation can place.
package demo

import (
	"context"

	"logatlas/data/sample"
)

// Write writes the sample's logs into dir.
func Write(ctx context.Context, dir string, o sample.Options) error {
	return sample.Write(ctx, dir, nil, o)
}
