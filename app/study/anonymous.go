package study

import (
	"regexp"
	"slices"

	"logatlas/parallel"
)

// Anonymous is the selection as it may be passed on: with masked addresses, and its pages and items named by Masker.
func (s *Selection) Anonymous() *Selection {
	mask, selection, study, log := s.Masker(), *s, *s.Study, *s.Log
	log.Pages, log.Items = slices.Clone(log.Pages), slices.Clone(log.Items)
	parallel.Each(len(log.Pages), func(i int) { log.Pages[i].Path = mask(log.Pages[i].Path) })
	maskAll(log.Items, mask)
	study.Log, study.memo, study.named = &log, new(memo), s
	selection.Study, selection.FullAddresses = &study, false
	return &selection
}

func maskAll(names []string, mask func(string) string) {
	parallel.Each(len(names), func(i int) { names[i] = mask(names[i]) })
}

// A description may list several names.
var nameInDescription = regexp.MustCompile(`[^\s、，：]+`)

// DescribeFilter describes each condition of the filter. An anonymous selection masks the pages and items that they name.
func (s *Selection) DescribeFilter() (descriptions []string) {
	for _, c := range s.Filter {
		description := s.Describe(c)
		if s.named != nil {
			mask := s.Masker()
			description = nameInDescription.ReplaceAllStringFunc(mask(description), mask)
		}
		descriptions = append(descriptions, description)
	}
	return descriptions
}
