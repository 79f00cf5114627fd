package portal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"logatlas/mining/clean"
)

const id = "b54bc2e4-e37d-4418-a108-79314f95f5a3"

// Each line is a page, its item or "-", and perhaps "download".
func examples() map[string]string {
	return map[string]string{
		"ckan": `/dataset/roads roads
			/en/dataset/roads/resource/ID roads
			/dataset/roads/resource/ID/download/a.csv roads download
			/dataset/roads/download/roads.zip roads download
			/dataset/activity/roads roads
			/api/3/action/package_show?id=roads roads
			/datastore/dump/ID - download
			/dataset/ -`,
		"dataverse": `/dataset.xhtml?persistentId=doi:10.5072/FK2/J8SJZB doi:10.5072/FK2/J8SJZB
			/file.xhtml?persistentId=doi:10.5072/FK2/J8SJZB/AB12CD doi:10.5072/FK2/J8SJZB
			/file.xhtml?persistentId=doi:10.5072/FK2/AB12CD doi:10.5072/FK2/AB12CD
			/api/access/datafile/:persistentId/?persistentId=doi:10.5072/J8SJZB/AB12CD doi:10.5072/J8SJZB download
			/api/access/dataset/:persistentId/versions/2.0?persistentId=hdl:1902.1/11 hdl:1902.1/11 download
			/file.xhtml?fileId=6 6
			/api/access/datafile/6 6 download
			/api/access/datafile/6/metadata/ddi 6
			/dataverse/root -`,
		"dspace": `/xmlui/handle/10673/248 10673/248
			/bitstream/handle/10673/248/a.pdf 10673/248 download
			/bitstream/handle/10673/248/a.pdf.jpg 10673/248
			/jspui/bitstream/1721.1/7/1/a.tif 1721.1/7 download
			/items/ID/full ID
			/entities/publication/ID ID
			/bitstreams/ID/download ID download
			/server/api/core/bitstreams/ID/content ID download
			/collections/ID -`,
		"geonetwork": `/geonetwork/srv/api/records/ID ID
			/geonetwork/srv/api/0.1/records/ID/formatters/xml ID
			/geonetwork/srv/api/records/ID/attachments/a.gpkg ID download
			/geonetwork/srv/api/records/ID/attachments/a.png ID
			/geonetwork/srv/eng/resources.get?uuid=ID&fname=a.zip ID download
			/geonetwork/srv/eng/resources.get?id=11&fname=a.gif 11
			/geonetwork/srv/eng/catalog.search -`,
		"inveniordm": `/records/abcde-12345 abcde-12345
			/records/abcde-12345/files/a.zip abcde-12345 download
			/records/77/preview/a.pdf 77
			/api/records/77/files/a.zip 77
			/api/records/77/files/a.zip/content 77 download
			/api/records/77/files-archive 77 download
			/communities/a/records -`,
		"thredds": `/thredds/catalog/a/catalog.html?dataset=a/b.nc a/b.nc
			/thredds/fileServer/a/b.nc a/b.nc download
			/thredds/dodsC/a/b.nc.html a/b.nc
			/thredds/dodsC/a/b.nc.dods a/b.nc download
			/thredds/dap4/a/b.nc.dmr.xml a/b.nc
			/thredds/ncss/grid/a/b.nc/dataset.html a/b.nc
			/thredds/ncss/grid/a/b.nc a/b.nc download
			/thredds/wms/a/b.nc a/b.nc
			/thredds/catalog/a/catalog.html -`,
	}
}

func TestSchemes(t *testing.T) {
	for _, name := range Names() {
		p, ok := Find(name)
		if !ok {
			t.Fatalf("did not find %s", name)
		}
		var pages []clean.Page
		for line := range strings.Lines(strings.ReplaceAll(examples()[p.Name], "ID", id)) {
			want := strings.Fields(line)
			got := []string{want[0], "-"}
			if match := p.Item.FindStringSubmatch(want[0]); match != nil {
				got[1] = strings.Join(match[1:], "")
			}
			if p.Download.MatchString(want[0]) {
				got = append(got, "download")
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: got %q, want %q", p.Name, got, want)
			}
			pages = append(pages, clean.Page{Path: want[0]})
		}
		if got, _ := Suggest(pages); got.Name != p.Name {
			t.Errorf("suggested %q for %s", got.Name, p.Name)
		}
	}
}

func site(n int, formats ...string) (pages []clean.Page) {
	for i := range n {
		pages = append(pages, clean.Page{Path: fmt.Sprintf(formats[i%len(formats)], i)})
	}
	return pages
}

func TestNoSuggestionForLookalikes(t *testing.T) {
	for _, pages := range [][]clean.Page{
		nil,
		site(100, "/blog/%d.html", "/files/%d.zip"),
		site(100, "/dataset/d%d"),
		site(100, "/records/%d"),
		site(100, "/handle/12/%d", "/items/"+id+"?id=%d"),
		append(site(1000, "/blog/%d"), site(9, "/thredds/fileServer/%d.nc")...),
		site(100, "/thredds/fileServer/%d.nc", "/records/%d/files/a.zip"),
	} {
		if p, ok := Suggest(pages); ok {
			t.Errorf("suggested %s for %v", p.Name, pages[0])
		}
	}
}

func BenchmarkSuggest(b *testing.B) {
	pages := site(1e6, "/dataset/d%d", "/dataset/d%d/resource/"+id)
	for b.Loop() {
		Suggest(pages)
	}
}

func TestSampleSpansThePages(t *testing.T) {
	for _, n := range []int{0, 1, sampled, sampled + 1, 49_981, 99_963} {
		pages := make([]clean.Page, n)
		for i := range pages {
			pages[i].Path = fmt.Sprintf("/%d/%d", 4*i/n, i) // in four folders, sorted
		}
		paths, inFolder := sample(pages), map[byte]int{}
		for _, path := range paths {
			inFolder[path[1]]++
		}
		if distinct := len(slices.Compact(slices.Sorted(slices.Values(paths)))); distinct != min(n, sampled) {
			t.Errorf("%d distinct paths of %d", distinct, n)
		}
		for folder, got := range inFolder {
			if got > sampled/4+1 {
				t.Errorf("of %d pages, folder %c has %d in the sample", n, folder, got)
			}
		}
	}
}
