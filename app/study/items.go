package study

import (
	"cmp"
	"slices"

	"logatlas/app/text"
	"logatlas/data/basket"
	"logatlas/mining/clean"
	"logatlas/mining/clean/portal"
)

// cleaning is what the settings come to for package clean. A pattern of the user's own wins over the portal's.
func (s Settings) cleaning() clean.Settings {
	cleaning := s.Cleaning
	cleaning.Redirects = cleaning.Redirects || s.Preset == Paper
	if p, ok := portal.Find(s.Portal); ok {
		cleaning.Item, cleaning.Download = cmp.Or(cleaning.Item, p.Item), cmp.Or(cleaning.Download, p.Download)
	}
	return cleaning
}

func (s *Study) readCatalog() (err error) {
	if s.Settings.Catalog != "" {
		s.catalog, err = basket.ReadCatalog(s.Settings.Catalog, s.Settings.Cleaning.Encoding, ParseColumns(s.Settings.CatalogColumns))
	}
	return err
}

// CatalogWarnings says when the catalogue titles none of some items, which is mostly a missing item pattern.
func (s *Study) CatalogWarnings(items []string) []string {
	listed := func(item string) bool { _, ok := s.catalog[item]; return ok }
	if s.Settings.Catalog == "" || len(items) == 0 || slices.ContainsFunc(items, listed) {
		return nil
	}
	return []string{text.T("warning.catalog", s.Settings.Catalog, items[len(items)/2])}
}

// Title is an item's title in the catalogue, or else its name.
func (s *Study) Title(item string) string {
	return cmp.Or(s.catalog[item].Title, item)
}

// CategoryOf is an item's category in the catalogue, or "".
func (s *Study) CategoryOf(item string) string { return s.catalog[item].Category }

// PageName is a page's path, after its site where the logs have several.
func (s *Study) PageName(page clean.Page) string {
	if s.HasSites() {
		return page.Site + page.Path
	}
	return page.Path
}

// HasSites reports whether the logs name more than one site.
func (s *Study) HasSites() bool {
	pages := s.Log.Pages // sorted by site
	return len(pages) > 0 && pages[0].Site != pages[len(pages)-1].Site
}

// SuggestPortal names the system whose pages these look like, unless items are defined already.
func (s *Study) SuggestPortal() (portal.Portal, bool) {
	if s.Settings.cleaning().Item != nil {
		return portal.Portal{}, false
	}
	return portal.Suggest(s.Log.Pages)
}

// A Trial is what some settings would make of one page.
type Trial struct {
	Page, Item, Title string
	Download          bool
	Views             int
}

// TryItems applies other item settings to the pages, busiest first, without reading the logs again.
func (s *Study) TryItems(settings Settings) ([]Trial, error) {
	other, err := WithoutLogs(settings)
	if err != nil {
		return nil, err
	}
	judge := settings.cleaning().Judge()
	trials := make([]Trial, len(s.Log.Pages))
	for i, page := range s.Log.Pages {
		item, download := judge(page.Path)
		trials[i] = Trial{Page: s.PageName(page), Item: item, Title: other.catalog[item].Title, Download: download}
	}
	for i := range s.visits.Views {
		trials[s.visits.Views[i].Page].Views++
	}
	slices.SortStableFunc(trials, func(a, b Trial) int { return b.Views - a.Views })
	return trials, nil
}
