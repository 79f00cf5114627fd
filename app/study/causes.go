package study

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/data/basket"
	"logatlas/data/registry"
	"logatlas/data/source"
	"logatlas/data/track"
	"logatlas/geo/covariate"
	"logatlas/geo/locate"
	"logatlas/geo/vector"
)

// Worded puts the cause of an error from below app into the language in use, if the catalogue has it.
// The rest of the message, such as a file's name, is kept, and so is what the error wraps.
func Worded(err error) error {
	if err == nil {
		return nil
	}
	said, worded := typedCause(err)
	if said == "" {
		said, worded = sentinelCause(err)
	}
	if said == worded {
		return err
	}
	return fmt.Errorf("%s%.0w", strings.Replace(err.Error(), said, worded, 1), err)
}

// typedCause gives what a cause says of itself, and what the catalogue says of it.
func typedCause(err error) (said, worded string) {
	if e, ok := errors.AsType[syscall.Errno](err); ok && e.Is(fs.ErrNotExist) {
		return e.Error(), text.T("cause.missing")
	} else if ok && e.Is(fs.ErrPermission) {
		return e.Error(), text.T("cause.permission")
	}
	if e, ok := errors.AsType[source.EncodingError](err); ok {
		return e.Error(), text.T("cause.encoding", string(e))
	}
	if e, ok := errors.AsType[*vector.ColumnError](err); ok && len(e.Found) > 0 {
		_, listed, _ := strings.Cut(e.Error(), "the columns are ") // quoted, and cut short if they are many
		return e.Error(), text.T("cause.column", e.Column, listed)
	}
	if e, ok := errors.AsType[*vector.NumberError](err); ok {
		return e.Error(), text.T("cause.number", e.Row, e.Text, e.Column)
	}
	if e, ok := errors.AsType[covariate.ColumnError](err); ok {
		return e.Error(), text.T("cause.covariate", e.Name, e.Columns)
	}
	if e, ok := errors.AsType[covariate.NoMatchError](err); ok {
		return e.Error(), text.T("cause.no-match", e.Column, e.Names[:min(len(e.Names), 5)])
	}
	return "", ""
}

func sentinelCause(err error) (said, worded string) {
	for id, cause := range map[string]error{
		"password": source.ErrEncrypted, "changed": accesslog.ErrChanged,
		"no-time": accesslog.ErrNoTime, "no-client": accesslog.ErrNoClient, "no-request": accesslog.ErrNoRequest,
		"no-logins": registry.ErrEmpty, "no-rows": basket.ErrEmpty, "no-tracks": track.ErrNoTracks, "no-database": locate.ErrNotDatabase,
		"no-numbers": covariate.ErrNoNumbers, "no-header": covariate.ErrNoHeader,
		"no-layer": vector.ErrFormat, "damaged": vector.ErrDamaged, "layer-encoding": vector.ErrEncoding,
		"no-dbf": vector.ErrNoTable, "no-shp": vector.ErrNoShapes,
	} {
		if errors.Is(err, cause) {
			return cause.Error(), text.T("cause." + id)
		}
	}
	return "", ""
}
