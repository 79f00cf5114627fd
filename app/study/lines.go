package study

import (
	"context"
	"errors"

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
		return nil, err
	}
	lines := make([]LogLine, len(raw))
	for i, line := range raw {
		if !s.FullAddresses {
			line = s.Settings.Cleaning.Redact(line)
		}
		file, number := s.Log.Index.Position(wanted[i])
		lines[i] = LogLine{table.Printable(file), number, table.Printable(line)}
	}
	return lines, nil
}
