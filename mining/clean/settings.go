package clean

import (
	"net/netip"
	"regexp"
	"strings"
)

// Settings say what counts as a pageview, a page and an item. Start from DefaultSettings.
type Settings struct {
	Encoding       string         // of files with no byte order mark; "" is UTF-8
	Format         string         // as pasted from Apache or nginx, and tried first; "" finds layouts unaided
	TrustedProxies []netip.Prefix // whose X-Forwarded-For is believed, as that of a private address always is

	// The operator's own addresses, and the beginnings of paths, whose requests are Other.
	OwnAddresses []netip.Prefix
	OwnPaths     []string

	Item     *regexp.Regexp // finds the item in a page: the first group, else the match; nil makes every page an item
	Download *regexp.Regexp // marks the pages that are downloads; nil goes by DownloadSuffixes

	Redirects, Scripts bool // count as views

	// Letter case does not matter in these lists.
	Parameters       []string // the query parameters that name content, in the order that pages list them
	AssetSuffixes    []string // without the dot
	DownloadSuffixes []string
	// Endpoints are the URLs that only machines ask for: the last segments of a path, such as "/feed", where a * stands
	// for any part of a segment; "^/ping" for a whole path; or "?feed=" for a query parameter, perhaps with a value.
	Endpoints []string

	blockSize, partitionSize int // for tests
}

// DefaultSettings suit most sites. The proxies are Cloudflare's.
func DefaultSettings() Settings {
	s := Settings{
		Parameters: strings.Fields(`id p doi persistentId page_id uuid identifier handle pid dataset datasetId dataset_id dataId
			data_id fileId file_id file filename docId doc_id recordId record_id itemId item_id articleId article_id article
			aid cat catId category_id tag title fname`),
		AssetSuffixes: strings.Fields(`png jpg jpeg jfif gif webp avif bmp ico cur svg svgz apng xbm css js mjs cjs wasm swf map
			webmanifest woff woff2 ttf otf eot mp3 wav ogg oga opus m4a aac flac wma mid midi au aif aiff`),
		DownloadSuffixes: strings.Fields(`pdf doc docx xls xlsx ppt pptx odt ods odp rtf epub ps eps caj
			zip gz tgz bz2 xz zst 7z rar tar z iso dmg exe msi deb rpm apk jar whl
			csv tsv tab dat parquet sav dta rds rdata mat npy npz sqlite nc nc4 cdf hdf hdf4 hdf5 h5 he5 grib grib2 grb grb2 fits
			tif tiff geotiff jp2 img asc dem hgt shp shx dbf gpkg geojson kml kmz gml gpx las laz e00 fasta fastq bam vcf`),
		Endpoints: strings.Fields(`/robots.txt /*sitemap*.xml /*sitemap*.xml.gz /sitemap.txt
			/feed /feed/atom /feed/rss /feed/rss2 /rss /rss2 /atom /*.rss /*.atom /feed.xml /rss.xml /atom.xml /feed.json
			?feed= ?flav=rss20 ?flav=rss ?flav=atom ?format=rss ?format=atom ?format=feed
			/admin-ajax.php /wp-cron.php /xmlrpc.php /wlwmanifest.xml ?cf_action= ?wc-ajax=
			^/health ^/api/health /actuator/health /healthz /healthcheck /health-check /health_check /_health /readyz /livez ^/ping
			/server-status /nginx_status`),
	}
	for _, prefix := range strings.Fields(`173.245.48.0/20 103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 141.101.64.0/18
		108.162.192.0/18 190.93.240.0/20 188.114.96.0/20 197.234.240.0/22 198.41.128.0/17 162.158.0.0/15 104.16.0.0/13
		104.24.0.0/14 172.64.0.0/13 131.0.72.0/22
		2400:cb00::/32 2606:4700::/32 2803:f800::/32 2405:b500::/32 2405:8100::/32 2a06:98c0::/29 2c0f:f248::/32`) {
		s.TrustedProxies = append(s.TrustedProxies, netip.MustParsePrefix(prefix))
	}
	return s
}
