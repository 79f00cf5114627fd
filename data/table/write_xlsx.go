package table

import (
	"errors"
	"io"
)

// WriteXLSX writes a workbook.
func WriteXLSX(_ io.Writer, _ *Table) error { return errors.ErrUnsupported }
