package analysis

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/mining/clean"
	"logatlas/mining/clean/portal"
	"logatlas/mining/visit"
)

// ReadingOptions gives access to how logs are read, which every analysis shares.
func ReadingOptions(s *study.Settings) []Option {
	return slices.Concat(MethodOptions(s), ItemOptions(s), TableOptions(s), CleaningOptions(s), []Option{FormatOption(s)})
}

// MethodOptions gives access to how users and sessions are told apart.
func MethodOptions(s *study.Settings) []Option {
	return []Option{
		ChoiceOf("preset", &s.Preset, study.Standard, study.Paper),
		ChoiceOf("users", &s.Users, visit.ByAddress, visit.ByAgent, visit.ByTopology),
		ChoiceOf("sessions", &s.Sessions, visit.ByTimeout, visit.ByReferrer),
		WordsOf("encoding", &s.Cleaning.Encoding),
	}
}

// ItemOptions gives access to what an item is. The last two are the catalogue's.
func ItemOptions(s *study.Settings) []Option {
	return []Option{
		ChoiceOf("portal", &s.Portal, append([]string{study.NoPortal}, portal.Names()...)...),
		patternOf("item", &s.Cleaning.Item),
		patternOf("download", &s.Cleaning.Download),
		patternOf("action", &s.Action),
		fileOf("catalog", &s.Catalog),
		WordsOf("catalog-columns", &s.CatalogColumns),
	}
}

// TableOptions gives access to the files that are read beside the logs.
func TableOptions(s *study.Settings) []Option {
	return []Option{
		fileOf("registry", &s.Registry),
		WordsOf("registry-id", &s.RegistryKey),
		fileOf("records", &s.Records),
		WordsOf("records-columns", &s.RecordsColumns),
		fileOf("events", &s.Events),
		fileOf("ratings", &s.Ratings),
		fileOf("covariates", &s.Covariates),
		fileOf("boundaries", &s.Boundaries),
		fileOf("geoip", &s.GeoIP),
	}
}

// CleaningOptions gives access to which lines are pageviews.
func CleaningOptions(s *study.Settings) []Option {
	c := &s.Cleaning
	paths := listOf("exclude-path", &c.OwnPaths)
	paths.Repeatable = true
	return []Option{
		SwitchOf("scripts", &c.Scripts),
		rangesOf("exclude-address", &c.OwnAddresses, 0),
		paths,
		rangesOf("trusted-proxy", &c.TrustedProxies, len(clean.DefaultSettings().TrustedProxies)),
		listOf("parameters", &c.Parameters),
		listOf("assets", &c.AssetSuffixes),
		listOf("downloads", &c.DownloadSuffixes),
		listOf("endpoints", &c.Endpoints),
	}
}

// FormatOption gives access to a layout of the user's own.
func FormatOption(s *study.Settings) Option {
	o := WordsOf("log-format", &s.Cleaning.Format)
	o.Set = func(format string) error {
		if format = strings.TrimSpace(format); format != "" {
			if err := accesslog.CheckFormat(format); err != nil {
				return text.Error("error.format", err)
			}
		}
		s.Cleaning.Format = format
		return nil
	}
	return o
}

func splitList(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func listOf(name string, setting *[]string) Option {
	return Option{Name: name, Control: Words,
		Get: func() string { return strings.Join(*setting, " ") },
		Set: func(list string) error {
			*setting = splitList(list)
			return nil
		}}
}

// FilterOptions gives access to a plan's filter. Each Set of the last adds one condition.
func FilterOptions(p *study.Plan) []Option {
	condition := Option{Name: "filter", Control: Words, Get: func() string { return "" }, Set: func(key string) error {
		c := study.ParseKey(key)
		if !strings.Contains(key, ":") || !c.WellFormed() {
			return text.Error("error.condition")
		}
		if c.Field == study.InRegion {
			region, err := study.FindRegion(c.Value)
			if err != nil {
				return err
			}
			c.Value = region.Code
		}
		p.Conditions = p.Conditions.With(c)
		return nil
	}}
	return []Option{WordsOf("from", &p.From), WordsOf("to", &p.To), WordsOf("region", &p.Region), WordsOf("site", &p.Site), WordsOf("where", &p.Where), condition}
}

// DisplayOptions gives access to how a study is shown.
func DisplayOptions(d *study.Display) []Option {
	return []Option{ZoneOption(d), SwitchOf("full-addresses", &d.FullAddresses)}
}

// ZoneOption gives access to the zone that times are shown in.
func ZoneOption(d *study.Display) Option {
	return Option{Name: "zone", Control: Words,
		Get: func() string {
			if d.Zone == nil {
				return ""
			}
			return d.Zone.String()
		},
		Set: func(name string) (err error) {
			var zone *time.Location
			if name != "" {
				zone, err = study.ParseZone(name)
			}
			if err == nil {
				d.Zone = zone
			}
			return err
		}}
}

func patternOf(name string, setting **regexp.Regexp) Option {
	return Option{Name: name, Control: Words,
		Get: func() string {
			if *setting == nil {
				return ""
			}
			return (*setting).String()
		},
		Set: func(pattern string) (err error) {
			var compiled *regexp.Regexp
			if pattern != "" {
				compiled, err = regexp.Compile(pattern)
			}
			if err == nil {
				*setting = compiled
			}
			return err
		}}
}

// rangesOf shows the operator's own addresses and ranges, which follow so many built-in ones.
func rangesOf(name string, setting *[]netip.Prefix, builtIn int) Option {
	return Option{Name: name, Control: Words, Repeatable: true,
		Get: func() string {
			var own []string
			for _, prefix := range (*setting)[builtIn:] {
				own = append(own, prefix.String())
			}
			return strings.Join(own, ", ")
		},
		Set: func(list string) error {
			ranges := slices.Clone((*setting)[:builtIn])
			for _, entry := range splitList(list) {
				prefix, err := netip.ParsePrefix(entry)
				if address, notOne := netip.ParseAddr(entry); notOne == nil {
					prefix = netip.PrefixFrom(address, address.BitLen())
				} else if err != nil {
					return text.Error("error.proxy", entry)
				}
				ranges = append(ranges, prefix)
			}
			*setting = ranges
			return nil
		}}
}
