package study

import (
	"context"
	"errors"
	"path/filepath"

	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/data/table"
)

// A LogLine is a line as it stands in its file, made safe to show.
type LogLine struct {
	File   string
	Number int
	Text   string
}

// Lines reads lines again from their files. Addresses, logins and tokens are hidden unless the display says otherwise.
func (s *Selection) Lines(ctx context.Context, wanted []accesslog.Line) ([]LogLine, error) {
	raw, err := s.Log.Index.Fetch(ctx, wanted)
	if errors.Is(err, accesslog.ErrChanged) {
		return nil, text.Error("error.rotated", err)
	} else if err != nil {
		return nil, Worded(err)
	}
	lines := make([]LogLine, len(raw))
	for i := range raw {
		line := raw[i].Text
		if !s.FullAddresses {
			line = s.Settings.Cleaning.Redact(raw[i])
		}
		file, number := s.Log.Index.Position(wanted[i])
		lines[i] = LogLine{s.ShortName(file), number, table.Printable(line)}
	}
	return lines, nil
}

// ShortName is a file's name within the one folder that was opened.
func (s *Study) ShortName(file string) string {
	if len(s.Paths) > 1 || s.Server != nil {
		return file
	}
	if within, err := filepath.Rel(s.Paths[0], file); err == nil && within != "." && filepath.IsLocal(within) {
		return within
	}
	return filepath.Base(file)
}
