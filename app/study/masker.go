package study

import (
	"regexp"
	"strings"

	"logatlas/mining/clean"
)

// A word of a path, or one after ~ or @. The first may be empty, and comes with its slash.
var wordInPath = regexp.MustCompile(`^/?[^/?~@]*|[^/?&=:;,~@][^/?&=:;,~]*`)

// A wording is a word of a path and the one before it, in lower case.
type wording struct {
	before, word string
	first        bool
}

// maskWords hides the words of a name that are private.
func maskWords(name string, private func(wording) bool) string {
	w := wording{first: true}
	return wordInPath.ReplaceAllStringFunc(name, func(text string) string {
		word := strings.TrimPrefix(text, "/")
		if w.word = strings.ToLower(word); private(w) {
			text = strings.TrimSuffix(text, word) + "***"
		}
		w = wording{before: w.word}
		return text
	})
}

// Masker makes a function that hides the logs' logins, and masks addresses, within the name of a page or an item.
// A number is more often an item's, a first word a section's, and a part of a word chance. So those are hidden only
// where they stand as in a page that the login's owner has opened.
func (s *Study) Masker() func(name string) string {
	if s.named != nil {
		return s.named.Masker()
	}
	mask, _ := Remember(s, "masker", nil, func() (func(string) string, error) { return s.newMasker(), nil })
	return mask
}

func (s *Study) newMasker() func(name string) string {
	loginOf, logins := make([]string, len(s.Log.Clients)), map[string]bool{}
	for i, client := range s.Log.Clients {
		if client.Login != "" {
			loginOf[i] = strings.ToLower(client.Login)
			logins[loginOf[i]] = true
		}
	}
	if len(logins) == 0 {
		return clean.RedactAddresses
	}
	own := s.ownWordings(loginOf)
	return func(name string) string {
		return clean.RedactAddresses(maskWords(name, func(w wording) bool {
			return own[w] || logins[w.word] && !w.first && strings.Trim(w.word, "0123456789") != ""
		}))
	}
}

// tellingLength is that of a login that is not part of a word by chance, as a year or "data" may be.
const tellingLength = 5

// ownWordings finds where people's logins stand in the names of the pages and items that they have opened.
func (s *Study) ownWordings(loginOf []string) map[wording]bool {
	own := map[wording]bool{}
	for _, view := range s.visits.Views {
		login, page := loginOf[view.Client], &s.Log.Pages[view.Page]
		if login == "" || !strings.Contains(strings.ToLower(page.Path), login) {
			continue
		}
		note := func(w wording) bool {
			if w.word == login || len(login) >= tellingLength && strings.Contains(w.word, login) {
				own[w] = true
			}
			return false
		}
		if maskWords(page.Path, note); page.Item >= 0 {
			maskWords(s.Log.Items[page.Item], note)
		}
	}
	return own
}
