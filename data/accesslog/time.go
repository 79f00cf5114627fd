package accesslog

import (
	"math"
	"time"
)

const timeLength = len("10/Mar/2026:10:00:00 +0800")

// A day is the last date that was read: most lines share it with the line before.
type day struct {
	date     [len("10/Mar/2026:")]byte
	zone     [len(" +0800")]byte
	midnight int64
	offset   int32
	valid    bool
}

// readApacheTime accepts the times that fit in 32 bits: those from 1970 to 2105.
func (r *Request) readApacheTime(text *[timeLength]byte) bool {
	if date, zone := (*[12]byte)(text[:]), (*[6]byte)(text[20:]); *date != r.day.date || *zone != r.day.zone {
		r.day = readDay(*date, *zone)
	}
	hour, minute, second := twoDigits(text[12], text[13]), twoDigits(text[15], text[16]), twoDigits(text[18], text[19])
	unix := r.day.midnight + int64(hour*3600+minute*60+second)
	r.Time, r.Offset = uint32(unix), r.day.offset
	return r.day.valid && text[14] == ':' && text[17] == ':' && hour < 24 && minute < 60 && second <= 60 && uint64(unix) <= math.MaxUint32
}

func readDay(date [12]byte, zone [6]byte) day {
	d := day{date: date, zone: zone}
	number, century, year := twoDigits(date[0], date[1]), twoDigits(date[7], date[8]), twoDigits(date[9], date[10])
	month := monthOf([3]byte(date[3:]))
	hours, minutes := twoDigits(zone[2], zone[3]), twoDigits(zone[4], zone[5])
	if date[2] != '/' || date[11] != ':' || date[6] != '/' || month == 0 || century > 99 || year > 99 ||
		zone[0] != ' ' || zone[1] != '+' && zone[1] != '-' || hours > 23 || minutes > 59 {
		return d
	}
	d.offset = int32(hours*3600 + minutes*60)
	if zone[1] == '-' {
		d.offset = -d.offset
	}
	midnight := time.Date(century*100+year, time.Month(month), number, 0, 0, 0, 0, time.UTC)
	d.midnight, d.valid = midnight.Unix()-int64(d.offset), midnight.Day() == number
	return d
}

// twoDigits gives 100 for anything else.
func twoDigits(tens, ones byte) int {
	if tens-'0' > 9 || ones-'0' > 9 {
		return 100
	}
	return int(tens-'0')*10 + int(ones-'0')
}
