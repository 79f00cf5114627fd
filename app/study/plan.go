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

	Conditions   Filter // each of those below takes the place of one on its field
	From, To     string // see ParsePeriod
	Region, Site string
	Where        string // COLUMN=VALUE, of the registry
}

// Filter reads the plan's conditions. Dates are in the zone given, which is known only once the logs are read.
func (p Plan) Filter(zone *time.Location) (Filter, error) {
	filter := p.Conditions
	if p.From != "" || p.To != "" {
		period, err := ParsePeriod(p.From, p.To, zone)
		if err != nil {
			return nil, err
		}
		filter = filter.With(period.Condition())
	}
	if p.Region != "" {
		region, err := FindRegion(p.Region)
		if err != nil {
			return nil, err
		}
		filter = filter.With(InRegion.Is(region.Code))
	}
	if column, value, ok := strings.Cut(p.Where, "="); ok {
		filter = filter.With(InCategory(column, value))
	} else if p.Where != "" {
		return nil, text.Error("error.where")
	}
	if p.Site != "" {
		filter = filter.With(OnSite.Is(p.Site))
	}
	return filter, nil
}

// Spelled is the plan with its last Conditions put as people write them, as far as that keeps their effect.
func (p Plan) Spelled(zone *time.Location) Plan {
	for last := len(p.Conditions) - 1; last >= 0; last-- {
		switch c := p.Conditions[last]; c.Field {
		case During:
			p.From, p.To = c.period(zone).ends()
		case InRegion:
			p.Region = c.Value
		case Registered:
			p.Where = c.Value
		case OnSite:
			p.Site = c.Value
		default:
			return p
		}
		p.Conditions = p.Conditions[:last]
	}
	return p
}
