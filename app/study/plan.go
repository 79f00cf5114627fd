package study

import "time"

// A Plan is a study as someone asks for it, before any log is read.
type Plan struct {
	Paths    []string
	Form     string // "" for logs; or the option, such as "baskets", by which analyses take the one path
	Settings Settings
	Display  Display

	From, To     string // see ParsePeriod
	Region, Site string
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
	if p.Site != "" {
		filter = append(filter, OnSite.Is(p.Site))
	}
	return filter, nil
}
