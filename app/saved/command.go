package saved

import (
	"time"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/data/clickhouse"
)

// Command lists the arguments that make a view's result: its figure into the file named, or with none its table.
// Dates are spelled in the zone given.
func (s *Study) Command(kind analysis.Kind, figure string, zone *time.Location) []string {
	s = s.withPaths(absolute)
	c := command{"logatlas", kind.Name}
	if s.Form == "" {
		c = append(c, s.Paths...)
	} else {
		c = append(c, "--"+s.Form, s.Paths[0])
	}
	c.add(Settings(&blank().Plan), s.Values())
	plan := s.Plan
	if !clickhouse.Is(s.Paths[0]) { // where --from and --to would change what is read
		plan = s.Spelled(zone)
	}
	for _, condition := range plan.Conditions {
		c = append(c, "--filter", condition.Key())
	}
	c.add(analysis.FilterOptions(&blank().Plan), analysis.Values(analysis.FilterOptions(&plan)))
	c.add(kind.New().Options(), s.Views[kind.Name].Options)
	if figure != "" {
		c.add(new(export.DefaultSheet()).Options(), s.Views[kind.Name].Sheet)
		c = append(c, "-o", figure)
	}
	return c
}

type command []string

// add gives a flag to each value that differs from its default.
func (c *command) add(defaults []analysis.Option, values map[string]string) {
	for _, option := range defaults {
		switch value, set := values[option.Name]; {
		case !set || value == option.Get():
		case option.Control == analysis.Switch && value == "true":
			*c = append(*c, "--"+option.Name)
		case option.Control == analysis.Switch || value == "": // PowerShell drops an empty argument
			*c = append(*c, "--"+option.Name+"="+value)
		default:
			*c = append(*c, "--"+option.Name, value)
		}
	}
}
