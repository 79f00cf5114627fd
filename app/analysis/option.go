package analysis

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"logatlas/app/study"
	"logatlas/app/text"
)

// A Control is the way that an option is set.
type Control uint8

// The controls.
const (
	Choice    Control = iota // one of Choices
	Switch                   // "true" or "false"
	Number                   // above zero
	Threshold                // a share, or perhaps a count
	Words                    // any text
	Pick                     // any text, for which there are Offers
	Slider                   // one of Offers, which are in order
	Figures                  // one of Choices, each a way to draw the result
	File                     // a path
	Area                     // World, or a country's code
)

// World is the Area that is no single country.
const World = "world"

// An Option is one setting of an analysis, as text. Get gives the empty text while it is automatic, and a Set that fails changes nothing.
// The catalogue has "option.NAME" and "option.NAME.help" for it, and "choice.VALUE" for each choice.
type Option struct {
	Name        string
	Control     Control
	Choices     []string
	Advanced    bool // most people leave it alone
	Shared      bool // related analyses should follow it
	Repeatable  bool // a list, which a repeated flag adds to
	Required    bool // a file without which there is nothing to work on
	CommandOnly bool // the window does it in another way, or not at all
	Offers      []Offer
	Shown       string // the value for people, where that is not just its text
	OfTable     bool   // it changes the table, and not the figure
	Idle        bool   // it has no effect under the other settings
	Get         func() string
	Set         func(string) error

	sense string // takes the place of the name in the help's id, where a name has several meanings
}

// An Offer is a value that an option might take, with how common it is.
type Offer struct {
	Value, Label string
	Count        int
}

// Values gives the text of each option, by name.
func Values(options []Option) map[string]string {
	values := map[string]string{}
	for _, option := range options {
		values[option.Name] = option.Get()
	}
	return values
}

// SetValues is the inverse of Values. It passes over a name that no option has.
func SetValues(options []Option, values map[string]string) error {
	for _, option := range options {
		if value, ok := values[option.Name]; ok {
			if err := option.Set(value); err != nil {
				return text.Error("form.invalid", option.Label(), err)
			}
		}
	}
	return nil
}

// Label is the option's name for people.
func (o Option) Label() string {
	return text.T("option." + o.Name)
}

// Help says what the option does.
func (o Option) Help() string {
	return text.T("option." + cmp.Or(o.sense, o.Name) + ".help")
}

// Worded is the option's value for people. A number that has no other words is as exact as it was set.
func (o Option) Worded() string {
	switch value := o.Get(); {
	case o.Shown != "":
		return o.Shown
	case value == "" && slices.Contains([]Control{Choice, Number, Threshold}, o.Control):
		return text.T("choice.automatic")
	case slices.Contains(o.Choices, value):
		return text.T("choice." + value)
	case value != "" && o.Control == Area:
		return cmp.Or(study.RegionName(value), text.T("area.world"))
	default:
		return value
	}
}

func (o Option) inSense(sense string) Option {
	o.sense = sense
	return o
}

func (o Option) ofTable() Option {
	o.OfTable = true
	return o
}

func (o Option) advanced() Option {
	o.Advanced = true
	return o
}

func (o Option) shared() Option {
	o.Shared = true
	return o
}

func (o Option) commandOnly() Option {
	o.CommandOnly = true
	return o
}

// labelled shows the value by the label of its offer.
func (o Option) labelled() Option {
	if i := slices.IndexFunc(o.Offers, func(offer Offer) bool { return offer.Value == o.Get() }); i >= 0 {
		o.Shown = o.Offers[i].Label
	}
	return o
}

func (o Option) when(active bool) Option {
	o.Idle = !active
	return o
}

// ChoiceOf makes an option that takes one of a few words, in any letter case.
func ChoiceOf[T ~string](name string, setting *T, choices ...T) Option {
	o := Option{Name: name, Control: Choice, Get: func() string { return string(*setting) }}
	for _, choice := range choices {
		o.Choices = append(o.Choices, string(choice))
	}
	o.Set = func(value string) error {
		if value = strings.ToLower(value); !slices.Contains(o.Choices, value) {
			return text.Error("error.choice", strings.Join(o.Choices, ", "))
		}
		*setting = T(value)
		return nil
	}
	return o
}

// SwitchOf makes an option that is on or off.
func SwitchOf(name string, setting *bool) Option {
	return Option{Name: name, Control: Switch,
		Get: func() string { return strconv.FormatBool(*setting) },
		Set: func(value string) error {
			on, err := strconv.ParseBool(value)
			if err != nil {
				return text.Error("error.choice", "true, false")
			}
			*setting = on
			return nil
		}}
}

// WordsOf makes an option that takes any text.
func WordsOf(name string, setting *string) Option {
	return Option{Name: name, Control: Words,
		Get: func() string { return *setting },
		Set: func(value string) error {
			*setting = value
			return nil
		}}
}

// pickOf makes an option that takes any text, and offers some.
func pickOf(name string, setting *string, offers []Offer) Option {
	o := WordsOf(name, setting)
	o.Control, o.Offers = Pick, offers
	return o
}

// namedOffers offers some names as they stand.
func namedOffers(names []string) (offers []Offer) {
	for _, name := range names {
		offers = append(offers, Offer{Value: name, Label: name})
	}
	return offers
}

func fileOf(name string, setting *string) Option {
	o := WordsOf(name, setting)
	o.Control = File
	return o
}

// NumberOf makes an option that takes a number above 0 and up to a limit. The setting is 0 while it is automatic.
func NumberOf[T int | float64](name string, setting *T, limit T) Option {
	return Option{Name: name, Control: Number,
		Get: func() string {
			if *setting == 0 {
				return ""
			}
			return strconv.FormatFloat(float64(*setting), 'f', -1, 64)
		},
		Set: func(value string) error {
			n, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
			if err != nil || math.IsNaN(n) || n <= 0 || n > float64(limit) {
				return text.Error("error.number", int(limit))
			}
			if float64(T(n)) != n {
				return text.Error("error.whole-number")
			}
			*setting = T(n)
			return nil
		}}
}

func figuresOf(setting *string, figures ...string) Option {
	o := ChoiceOf("figure", setting, figures...)
	o.Control = Figures
	return o
}

func seedOf(setting *int) Option { return NumberOf("seed", setting, math.MaxInt32) }

func areaOf(setting *string) Option {
	return Option{Name: "within", Control: Area,
		Get: func() string { return *setting },
		Set: func(value string) error {
			if strings.EqualFold(value, World) {
				*setting = World
				return nil
			}
			region, err := study.FindRegion(value)
			if err != nil {
				return err
			}
			if region.Code != region.Country {
				return text.Error("error.not-a-country", study.NameOf(region), region.Country)
			}
			*setting = region.Code
			return nil
		}}
}
