package study

import (
	"context"
	"slices"

	"logatlas/app/text"
	"logatlas/mining/clean"
)

// WithScripts is the selection with the pageviews of scripts too. If the study left them out, the logs are read once more.
func (s *Selection) WithScripts(ctx context.Context) (*Selection, error) {
	if s.Settings.Cleaning.Scripts || s.Fates[clean.Script] == 0 {
		return s, nil
	}
	if s.named != nil {
		named, err := s.named.WithScripts(ctx)
		if err != nil {
			return nil, err
		}
		return named.Anonymous(), nil
	}
	for _, c := range s.Filter {
		if !slices.Contains([]Field{During, InRegion, InOwnArea, InCity, OnSite, OfItem, WithISP, AtHour, Registered}, c.Field) {
			return nil, text.Error("usage.error.filter") // the others number things in one reading
		}
	}
	again, err := Remember(s.Study, "scripts", nil, func() (*Study, error) {
		settings := s.Settings
		settings.Cleaning.Scripts = true
		return Open(ctx, s.Paths, settings, nil)
	})
	if err != nil {
		return nil, err
	}
	if again.OneIn != s.OneIn {
		return nil, text.Error("server.error.share")
	}
	return again.All(s.Display).Where(ctx, s.Filter...)
}
