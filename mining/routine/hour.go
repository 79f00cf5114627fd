package routine

import "time"

const (
	secondsPerHour = 3600
	quarter        = secondsPerHour / 4
	hoursPerDay    = 24
)

// An hour counts the hours on the local clock since 1970.
type hour int64

func hourOf(unix int64, zone *time.Location) hour {
	_, offset := time.Unix(unix, 0).In(zone).Zone()
	return hour(floorDiv(unix+int64(offset), secondsPerHour))
}

func (h hour) day() int64 { return floorDiv(int64(h), hoursPerDay) }
func (h hour) clock() int { return int(int64(h) - h.day()*hoursPerDay) }

func (h hour) weekday() time.Weekday { return time.Unix(int64(h)*secondsPerHour, 0).UTC().Weekday() }

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
