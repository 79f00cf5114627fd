package portal

// A scheme is the URLs of one system, which may be mounted under any prefix. Its patterns see a decoded path
// with the parameters of clean.DefaultSettings, in that order. The item is the first group that takes part.
type scheme struct {
	title, item, download string
	hints                 []string // every page of an item holds one; they spare most pages the pattern
	proof                 string   // what some page must match, where other sites have URLs like the items'
}

const (
	uuid = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`
	// noPicture is the end of a file name other than png, jpg, jpeg and gif, which are mostly thumbnails.
	noPicture = `(?i:[^gf?&/]|[^npe?&]g|[^i?&]f|[^g?&]if)`
)

func schemes() []scheme {
	return []scheme{ckan(), dataverse(), dspace(), geoNetwork(), invenioRDM(), thredds()}
}

// CKAN takes a dataset's name or its id in the same place. Links to uploaded files often have the id,
// which then is an item of its own.
func ckan() scheme {
	const download = `/dataset/[^/?]+/(?:resource/[^/?]+/)?download(?:[/?]|$)`
	return scheme{
		title:    "CKAN",
		item:     `/dataset/(?:activity/|groups/|followers/)?([a-z0-9_-]{2,})(?:\.(?:rdf|xml|ttl|n3|jsonld))?(?:[/?]|$)|/action/package_show\?id=([^&]+)`,
		download: download + `|/datastore/dump/`,
		hints:    []string{"/dataset/", "/package_show"},
		proof:    download + `|/resource/` + uuid + `|/action/package_show`,
	}
}

// In Dataverse a file's persistent id is by default its dataset's and one more part.
// A file that is asked for by number is an item of its own.
func dataverse() scheme {
	const (
		file       = `(?:/file\.xhtml|/api/(?:v1/)?access/datafile/:persistentId/?)`
		persistent = `\?(?:[^&]*&)*persistentId=`
	)
	return scheme{
		title: "Dataverse",
		item: file + persistent + `([^&]+/(?:[0-9A-Z]{6}|\d+))/(?:[0-9A-Z]{6}|\d+)(?:&|$)` +
			`|(?:/(?:dataset|file)\.xhtml|/citation|/api/[^?]*)` + persistent + `([^&]+)` +
			`|(?:/dataset\.xhtml\?id=|/file\.xhtml\?fileId=|/api/(?:v1/)?access/(?:datafile(?:/bundle)?|dataset)/)(\d+)`,
		download: `/api/(?:v1/)?access/(?:datafile(?:/bundle)?|datafiles|dataset)/[^/?]+(?:/versions/[^/?]+)?/?(?:\?|$)`,
		hints:    []string{".xhtml", "persistentId=", "/access/data"},
	}
}

// DSpace names an item and its files by one handle up to version 6. From 7 on each has a UUID,
// so a file is an item of its own; and thumbnails cannot be told from other files.
func dspace() scheme {
	const (
		handle    = `\d[\d.]*/[^/?]+`
		bitstream = `/bitstreams/` + uuid + `/(?:download|content)`
	)
	return scheme{
		title: "DSpace",
		item: `/(?:handle|bitstream)/(` + handle + `)` +
			`|/(?:items|entities/\w+)/(` + uuid + `)(?:/full)?/?(?:\?|$)` +
			`|/(?:bitstreams|bitstream/id)/(` + uuid + `)/(?:download|content|[^/]*\.)`,
		download: `/bitstream/(?:(?:handle/)?` + handle + `|id/[^/?]+)/[^?]*` + noPicture + `(?:\?|$)|` + bitstream,
		hints:    []string{"/handle/", "/bitstream", "/items/", "/entities/"},
		proof:    `/handle/\d{4}[\d.]*/\d|/bitstream/|/api/core/items/|/entities/publication/|` + bitstream,
	}
}

// GeoNetwork's own viewer keeps the record after a #, so a log shows only the requests that it makes for it.
func geoNetwork() scheme {
	const (
		records = `/api/(?:0\.1/)?records/`
		service = `/srv/[a-z]{2,3}/`
	)
	return scheme{
		title: "GeoNetwork",
		item: `/srv` + records + `([^/?]+)|` + service + `(?:metadata\.show|md\.viewer|md\.format\.\w+|xml\.metadata\.get|` +
			`resources\.get|file\.download|main\.home|csw)\?(?:[^&]*&)*(?:uuid|id)=([^&]+)`,
		download: `/srv` + records + `[^/?]+/attachments/[^?]*` + noPicture + `(?:\?|$)|` +
			service + `(?:resources\.get|file\.download)\?.*fname=[^&]*` + noPicture + `(?:&|$)`,
		hints: []string{"/srv/"},
	}
}

// InvenioRDM's ids are such as abcde-12345, or numbers on sites that kept those of Invenio 3.
func invenioRDM() scheme {
	const id = `[0-9a-z]{5}-[0-9a-z]{5}`
	return scheme{
		title: "InvenioRDM",
		item:  `/records?/(` + id + `|\d+)(?:[/?]|$)`,
		download: `(?:^|[^i]|[^p]i)/records?/[^/?]+/files/[^?]|` + // not after /api, where it is the file's metadata
			`/api/records/[^/?]+/(?:files/[^?]+/content|files-archive)(?:\?|$)`,
		hints: []string{"/record"},
		proof: `/records/` + id + `(?:[/?]|$)|/records?/\d+/(?:files[/-]|preview/|export/)`,
	}
}

// THREDDS names a dataset by its path after each service, and in a catalogue by an id that is usually the same.
func thredds() scheme {
	const base = `/thredds[^/]*/`
	return scheme{
		title: "THREDDS",
		item: base + `(?:[^?]*\.html\?(?:[^&]*&)*dataset=([^&]+)` +
			`|(?:dodsC|dap4)/([^?]+?)(?:\.(?:html|info|das|dds|dods|ascii|asc|dap|dmr|dsr|dmr\.xml|dmr\.html))?(?:\?|$)` +
			`|ncss/(?:grid/|point/)?([^?]+?)(?:/(?:dataset|pointDataset|datasetBoundaries|station)\.(?:html|xml))?(?:\?|$)` +
			`|(?:fileServer|wms|wcs|cdmremote|ncml|iso|uddc)/([^?]+))`,
		download: base + `(?:fileServer/[^?]|(?:dodsC|dap4)/[^?]+\.(?:dods|ascii|asc|dap)(?:\?|$)|ncss/[^?]*(?:[^l?]|[^m?]l|\.ncml)(?:\?|$))`,
		hints:    []string{"/thredds"},
	}
}
