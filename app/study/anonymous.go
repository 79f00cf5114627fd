package study

import (
	"regexp"
	"slices"
	"strings"

	"logatlas/mining/clean"
	"logatlas/parallel"
)

// A name is a word of a path after its first, which is rather a section of the site, or one after ~ or @.
var nameInPath = regexp.MustCompile(`^/?[^/?~@]*|[^/?&=:;,~@][^/?&=:;,~]*`)

// Masker makes a function that hides the logs' logins, and masks addresses, within the name of a page or an item.
// A login of digits alone is left, since it cannot be told from an item's number.
func (s *Study) Masker() func(name string) string {
	logins := map[string]bool{}
	for _, client := range s.Log.Clients {
		if strings.Trim(client.Login, "0123456789") != "" {
			logins[strings.ToLower(client.Login)] = true
		}
	}
	if len(logins) == 0 {
		return clean.RedactAddresses
	}
	return func(name string) string {
		words := 0
		return clean.RedactAddresses(nameInPath.ReplaceAllStringFunc(name, func(word string) string {
			words++
			if words > 1 && logins[strings.ToLower(word)] {
				return "***"
			}
			return word
		}))
	}
}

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
