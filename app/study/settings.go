package study

import (
	"cmp"
	"regexp"
	"strconv"
	"time"
	_ "time/tzdata" // Windows has no zone database

	"logatlas/app/text"
	"logatlas/data/clickhouse"
	"logatlas/mining/clean"
	"logatlas/mining/visit"
)

// Settings say how logs are read. Changing one means reading them again.
type Settings struct {
	Cleaning                      clean.Settings
	Users                         visit.UserMethod    // empty for the default, or the paper's
	Sessions                      visit.SessionMethod // likewise
	Preset                        Preset
	Portal                        string         // the system whose item and download patterns hold, if any
	Covariates, Boundaries, GeoIP string         // the user's own table by region, regions and City database
	Registry, Records             string         // tables that are joined to the users by login
	Events, Ratings               string         // likewise, for interest
	Action                        *regexp.Regexp // paths that act on an item, as a download does
	// Columns that are chosen by hand: the registry's of ids, and see ParseColumns.
	RegistryKey, RecordsColumns, CatalogColumns string

	Catalog string // a table of the items' titles and categories

	Password clickhouse.Password // no option gives access to it, so it is never shown or saved
}

// NoPortal is the Portal of a site that runs on none that is known.
const NoPortal = "none"

// A Preset is what holds wherever nothing else is chosen.
type Preset string

// The presets.
const (
	Standard Preset = "standard"
	Paper    Preset = "paper" // the method of Wang and Wang (2016)
)

// DefaultSettings are right for most logs.
func DefaultSettings() Settings {
	return Settings{Cleaning: clean.DefaultSettings(), Preset: Standard, Portal: NoPortal}
}

// methods settles how users and sessions are told apart. The paper's methods need referrers.
func (s Settings) methods(hasReferrers bool) (visit.UserMethod, visit.SessionMethod) {
	if s.Preset == Paper && hasReferrers {
		return cmp.Or(s.Users, visit.ByTopology), cmp.Or(s.Sessions, visit.ByReferrer)
	}
	return cmp.Or(s.Users, visit.ByAgent), cmp.Or(s.Sessions, visit.ByTimeout)
}

// Display says how a study is shown. Changing it needs no new reading.
type Display struct {
	Zone          *time.Location // nil for the log's commonest offset
	FullAddresses bool
}

var offsetPattern = regexp.MustCompile(`(?i)^(?:UTC|GMT)?([+-])(0?\d|1[0-4]):?([0-5]\d)?$`)

// ParseZone reads an offset such as +08:00, or a name such as Asia/Shanghai.
func ParseZone(name string) (*time.Location, error) {
	if parts := offsetPattern.FindStringSubmatch(name); parts != nil {
		hours, _ := strconv.Atoi(parts[1] + parts[2])
		minutes, _ := strconv.Atoi(parts[1] + cmp.Or(parts[3], "0"))
		return FixedZone(hours*3600 + minutes*60), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, text.Error("error.zone", name)
	}
	return zone, nil
}

// FixedZone is the zone so many seconds east of UTC, named by its offset.
func FixedZone(offset int) *time.Location {
	if offset == 0 {
		return time.UTC
	}
	return time.FixedZone(time.Unix(0, 0).In(time.FixedZone("", offset)).Format("UTC-07:00"), offset)
}
