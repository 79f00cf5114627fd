package table

import (
	"errors"
	"regexp"
	"time"
)

// TimeWants returns the columns that [Sheet.Times] reads: "time", which may have the further synonyms, and perhaps "date".
func TimeWants(synonyms ...string) []Want {
	dates := []string{"date", "日期", "download date", "order date", "invoice date", "下载日期", "访问日期", "datum", "fecha", "day"}
	times := []string{
		"timestamp", "date time", "date/time", "时间", "時間", "日期时间", "时间戳", "时刻", "time of day", "clock", "event time",
		"download time", "access time", "visit time", "order time", "下载时间", "访问时间", "操作时间", "定位时间", "utc time",
		"time utc", "local time", "unix time", "epoch", "ts", "created at", "uhrzeit", "zeit", "hora", "heure", "when",
		"start time", "begin time", "开始时间", "hour",
	}
	return []Want{
		{Name: "time", Synonyms: append(append(times, dates...), synonyms...)},
		{Name: "date", Synonyms: dates[1:], Optional: true},
	}
}

// Times returns the times of a sheet that was read with [TimeWants], with the zero time for a blank or NA.
// A time keeps its offset; one without is in the zone of a header such as "Time (UTC+8)", or else in UTC,
// so that its clock reads as written. Whether 01/03/2026 is in March is settled by the rest of the column; failing that it is an error.
func (s *Sheet) Times() ([]time.Time, error) {
	times, err := s.writtenTimes()
	var zone Stamp
	zone.afterClock = true
	if named := zoneInHeader.FindString(s.Header("time")); named == "" || s.zoned > 0 || !zone.read(named) {
		return times, err
	}
	location := time.FixedZone("", zone.offset)
	for row, t := range times {
		if !t.IsZero() {
			times[row] = t.Add(-time.Duration(zone.offset) * time.Second).In(location)
			s.zoned++
		}
	}
	return times, err
}

var zoneInHeader = regexp.MustCompile(`(?i)(?:utc|gmt)(?: ?[-+]\d[\d:]*)?`)

func (s *Sheet) writtenTimes() ([]time.Time, error) {
	s.zoned = 0
	r := timeReader{Sheet: s, clocks: s.column("time"), dates: s.column("date"), zones: map[int]*time.Location{0: time.UTC}}
	if r.dates == nil || r.dates.position == r.clocks.position {
		r.dates = r.clocks
		if times := s.serialTimes(r.clocks); times != nil {
			return times, nil
		}
	}
	times := make([]time.Time, s.Rows())
	for row := range times {
		var t Stamp
		err := r.read(&t, row)
		if err == nil && t.count > 0 {
			times[row], err = r.resolve(&t, row)
		}
		if err != nil {
			return nil, err
		}
	}
	return times, nil
}

// Zoned reports whether most of the times that [Sheet.Times] gave are true instants: with a zone, or counted from 1970.
func (s *Sheet) Zoned() bool { return 2*s.zoned > s.Rows() }

type timeReader struct {
	*Sheet
	clocks, dates *sheetColumn // may be the same
	settled       DateOrder    // of dates that do not show theirs; 0 until one is met
	zones         map[int]*time.Location
}

// read fills in t, unless a cell is blank.
func (r *timeReader) read(t *Stamp, row int) error {
	clock := r.clocks.cells[row]
	ok := t.read(clock) && t.complete()
	if r.dates != r.clocks && (!ok || t.placeholder()) {
		return r.readApart(t, row, ok)
	}
	if ok {
		return nil
	}
	*t = Stamp{}
	if IsMissing(clock) {
		return nil
	}
	return r.cellError(r.clocks, row, errNotADate)
}

var (
	errNotADate  = errors.New("is not a date; write it as 2026-03-01 or 2026-03-01 14:30:00")
	errNotAClock = errors.New("is not a time of day; write it as 14:30:00")
)

func (r *timeReader) readApart(t *Stamp, row int, hasClock bool) error {
	date, clock := r.dates.cells[row], r.clocks.cells[row]
	if IsMissing(date) || IsMissing(clock) {
		*t = Stamp{}
		return nil
	}
	switch _, err := t.readApart(date, clock, hasClock); {
	case errors.Is(err, errNotAClock):
		return r.cellError(r.clocks, row, err)
	case err != nil:
		return r.cellError(r.dates, row, err)
	}
	return nil
}

func (r *timeReader) resolve(t *Stamp, row int) (time.Time, error) {
	order := t.orders()
	if order.several() {
		if err := r.settle(); err != nil {
			return time.Time{}, err
		}
		order &= r.settled
	}
	year, month, day, ok := t.in(order)
	if !ok {
		return time.Time{}, r.cellError(r.dates, row, errNotADate)
	}
	if t.zoned {
		r.zoned++
	}
	zone := time.UTC
	if t.offset != 0 {
		zone = r.zones[t.offset]
		if zone == nil {
			zone = time.FixedZone("", t.offset)
			r.zones[t.offset] = zone
		}
	}
	return time.Date(year, time.Month(month), day, t.hour, t.minute, t.second, t.nanosecond, zone), nil
}

func (r *timeReader) settle() (err error) {
	if r.settled != 0 {
		return nil
	}
	var survey DateSurvey
	for row := range r.Rows() {
		var t Stamp
		if err := r.read(&t, row); err != nil {
			return err
		}
		if err := survey.Add(t, row); err != nil {
			return r.cellError(r.dates, row, err)
		}
	}
	if r.settled, err = survey.Order(); err != nil {
		return r.cellError(r.dates, survey.Example(), err)
	}
	return nil
}
