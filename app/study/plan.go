package study

import (
	"strings"
	"time"

	"logatlas/app/text"
)

// A Plan is a study as someone asks for it, before any log is read.
type Plan struct {
	Paths    []string
	Form     string // "" for logs; or the option, such as "baskets", by which analyses take the one path
	Settings Settings
	Display  Display

	From, To     string // see ParsePeriod
	Region, Site string
	Where        string // COLUMN=VALUE, of the registry
}

// Filter reads the plan's conditions. Dates are in the zone given, which is known only once the logs are read.
func (p Plan) Filter(zone *time.Location) (filter Filter, err error) {
	if p.From != "" || p.To != "" {
		period, err := ParsePeriod(p.From, p.To, zone)
		if err != nil {
			return nil, err
		}
		filter = append(filter, period.Condition())
	}
	if p.Region != "" {
		region, err := FindRegion(p.Region)
		if err != nil {
			return nil, err
		}
		filter = append(filter, InRegion.Is(region.Code))
	}
	if column, value, ok := strings.Cut(p.Where, "="); ok {
		filter = append(filter, InCategory(column, value))
	} else if p.Where != "" {
		return nil, text.Error("error.where")
	}
	if p.Site != "" {
		filter = append(filter, OnSite.Is(p.Site))
	}
	return filter, nil
}
