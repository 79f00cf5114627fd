package sample

import (
	"errors"
	"io"
)

// WriteCovariates writes a CSV of the mainland provinces.
func WriteCovariates(_ io.Writer) error { return errors.ErrUnsupported }
