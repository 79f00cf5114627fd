package sample

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// page is something that the portal serves.
type page struct {
	path     string
	size     int
	download bool
	dataset  *dataset // the one that it belongs to, if any
	lists    *theme   // the one whose index it is, if any
}

type dataset struct {
	subject                        string
	theme                          *theme
	about, metadata, file, preview *page
}

type theme struct {
	index    *page
	datasets []*dataset
}

type site struct {
	pages        map[string]*page
	home, search *page
	help, assets []*page
	datasets     []*dataset // the most popular first
	popularity   lottery
}

// shelf describes a theme, which has a dataset for each subject in each edition.
type shelf struct{ theme, subjects, editions, suffix string }

func shelves() []shelf {
	return []shelf{
		{"land", "land-use land-cover cropland urban-extent grassland", "100k 30m 1km", ".zip"},
		{"climate", "precipitation temperature solar-radiation wind-speed humidity", "daily monthly yearly", ".nc"},
		{"terrain", "elevation slope landforms relief aspect", "30m 90m 1km", ".tif"},
		{"society", "population gdp night-lights county-boundaries roads", "2020 2015 2010", ".zip"},
		{"vegetation", "ndvi leaf-area primary-production forest-height biomass", "250m 1km 8km", ".tif"},
		{"soil", "soil-type soil-moisture soil-carbon soil-erosion soil-texture", "250m 1km 10km", ".zip"},
		{"water", "runoff lakes groundwater wetlands water-quality", "yangtze yellow-river heihe", ".zip"},
		{"air", "pm25 ozone aerosol-depth co2-emissions no2", "yearly monthly daily", ".nc"},
		{"cryosphere", "glaciers permafrost snow-depth lake-ice freeze-thaw", "tibet tianshan qilian", ".zip"},
		{"hazards", "earthquakes landslides floods droughts typhoons", "catalogue risk-map losses", ".zip"},
	}
}

func newSite(r *rand.Rand) *site {
	s := &site{pages: map[string]*page{}}
	s.home, s.search = s.add("/", 31_480), s.add("/search", 22_905)
	for _, topic := range strings.Fields("getting-started licence citation formats projections contact") {
		s.help = append(s.help, s.add("/help/"+topic, 6000+r.IntN(9000)))
	}
	for _, name := range strings.Fields("portal.css portal.js logo.svg icons.woff2") {
		s.assets = append(s.assets, s.add("/static/"+name, 4000+r.IntN(150_000)))
	}
	var themes []*theme
	for _, shelf := range shelves() {
		themes = append(themes, s.addTheme(r, shelf))
	}
	for rank := range themes[0].datasets {
		for _, t := range themes {
			s.datasets = append(s.datasets, t.datasets[rank])
		}
	}
	s.popularity = zipf(len(s.datasets), 0.7)
	return s
}

func (s *site) add(path string, size int) *page {
	s.pages[path] = &page{path: path, size: size}
	return s.pages[path]
}

func (s *site) addTheme(r *rand.Rand, shelf shelf) *theme {
	t := &theme{index: s.add("/theme/"+shelf.theme, 18_000+r.IntN(9000))}
	t.index.lists = t
	for edition := range strings.FieldsSeq(shelf.editions) {
		for subject := range strings.FieldsSeq(shelf.subjects) {
			slug := subject + "-" + edition
			path := "/dataset/" + slug
			d := &dataset{
				subject: subject, theme: t,
				about:    s.add(path, 12_000+r.IntN(30_000)),
				metadata: s.add(path+"/metadata", 5000+r.IntN(9000)),
				file:     s.add(path+"/download/"+slug+shelf.suffix, (1<<20+r.IntN(1<<20))<<r.IntN(10)),
				preview:  s.add("/static/previews/"+slug+".png", 40_000+r.IntN(200_000)),
			}
			d.about.dataset, d.metadata.dataset, d.file.dataset, d.file.download = d, d, d, true
			t.datasets = append(t.datasets, d)
		}
	}
	return t
}

func (s *site) lookUp(paths []string) []*page {
	pages := make([]*page, len(paths))
	for i, path := range paths {
		pages[i] = s.pages[path]
	}
	return pages
}

func (s *site) popular(r *rand.Rand) *dataset { return s.datasets[s.popularity.draw(r)] }

// wanted returns a dataset that a user looks for, which is often of their own field.
func (s *site) wanted(r *rand.Rand, u *user) *dataset {
	if r.Float64() < 0.55 {
		return u.field.choose(r)
	}
	return s.popular(r)
}

// choose favours the datasets that a theme lists first.
func (t *theme) choose(r *rand.Rand) *dataset {
	return t.datasets[min(r.IntN(len(t.datasets)), r.IntN(len(t.datasets)))]
}

func (s *site) entrance(r *rand.Rand, u *user) *page {
	switch x := r.Float64(); {
	case x < 0.35:
		return s.home
	case x < 0.45:
		return u.field.index
	}
	return s.wanted(r, u).about
}

// next returns the page that a user goes on to.
func (s *site) next(r *rand.Rand, u *user, from *page) *page {
	x, d := r.Float64(), from.dataset
	switch {
	case x < 0.03 && !slices.Contains(s.help, from):
		return pick(r, s.help)
	case d == nil:
		return s.browse(r, u, from)
	case x < 0.33 && !from.download:
		return d.file
	case x < 0.48 && from == d.about:
		return d.metadata
	case x < 0.68:
		return d.theme.choose(r).about
	case x < 0.8:
		return d.theme.index
	case x < 0.95:
		return s.search
	}
	return s.home
}

// browse returns the page after one that is about no dataset.
func (s *site) browse(r *rand.Rand, u *user, from *page) *page {
	if from == s.search {
		return s.wanted(r, u).about
	}
	if from.lists != nil {
		return from.lists.choose(r).about
	}
	if r.IntN(2) == 0 {
		return s.search
	}
	return s.wanted(r, u).theme.index
}
