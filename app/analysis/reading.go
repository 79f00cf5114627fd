package analysis

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/clean"
	"logatlas/mining/clean/portal"
	"logatlas/mining/visit"
)

// ReadingOptions gives access to how logs are read, which every analysis shares.
func ReadingOptions(s *study.Settings) []Option {
	return []Option{
		ChoiceOf("preset", &s.Preset, study.Standard, study.Paper),
		ChoiceOf("users", &s.Users, visit.ByAddress, visit.ByAgent, visit.ByTopology),
		ChoiceOf("sessions", &s.Sessions, visit.ByTimeout, visit.ByReferrer),
		SwitchOf("scripts", &s.Cleaning.Scripts),
		proxiesOf(&s.Cleaning.TrustedProxies),
		WordsOf("encoding", &s.Cleaning.Encoding),
		fileOf("covariates", &s.Covariates),
		fileOf("boundaries", &s.Boundaries),
		fileOf("geoip", &s.GeoIP),
	}
}

// ItemOptions gives access to what an item is, which is settled as logs are read.
func ItemOptions(s *study.Settings) []Option {
	return []Option{
		ChoiceOf("portal", &s.Portal, append([]string{study.NoPortal}, portal.Names()...)...),
		patternOf("item", &s.Cleaning.Item),
		patternOf("download", &s.Cleaning.Download),
		fileOf("catalog", &s.Catalog),
	}
}

// DisplayOptions gives access to how a study is shown.
func DisplayOptions(d *study.Display) []Option {
	zone := Option{Name: "zone", Control: Words,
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
	return []Option{zone, SwitchOf("full-addresses", &d.FullAddresses)}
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

// proxiesOf shows the operator's own proxies, which follow the built-in ones. Each Set adds to them.
func proxiesOf(setting *[]netip.Prefix) Option {
	builtIn := len(clean.DefaultSettings().TrustedProxies)
	return Option{Name: "trusted-proxy", Control: Words,
		Get: func() string {
			var own []string
			for _, prefix := range (*setting)[builtIn:] {
				own = append(own, prefix.String())
			}
			return strings.Join(own, ", ")
		},
		Set: func(list string) error {
			proxies := slices.Clone(*setting)
			for _, entry := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
				prefix, err := netip.ParsePrefix(entry)
				if address, notOne := netip.ParseAddr(entry); notOne == nil {
					prefix = netip.PrefixFrom(address, address.BitLen())
				} else if err != nil {
					return text.Error("error.proxy", entry)
				}
				proxies = append(proxies, prefix)
			}
			*setting = proxies
			return nil
		}}
}
