package sample

import (
	"math"
	"math/rand/v2"
	"time"
)

const (
	months       = 24
	secondsInDay = 24 * 60 * 60
)

// monthStart counts months from January 2025, in China's time.
func monthStart(month int) time.Time {
	return time.Date(2025, time.Month(1+month), 1, 0, 0, 0, 0, time.FixedZone("", 8*60*60))
}

// dayNumber counts days from the first of the sample.
func dayNumber(date time.Time) int { return int(date.Sub(monthStart(0)).Hours()) / 24 }

// dailyTraffic weighs each day by growth, the week, the academic year and chance.
func dailyTraffic(r *rand.Rand) (days lottery) {
	byWeekday := [7]float64{time.Sunday: 0.58, 1, 1.06, 1.05, 1.02, 0.9, 0.5}
	for date := monthStart(0); date.Before(monthStart(months)); date = date.AddDate(0, 0, 1) {
		growth := 1 + 0.35*float64(len(days))/365
		days.add(growth * byWeekday[date.Weekday()] * season(date) * math.Exp(0.08*r.NormFloat64()))
	}
	return days
}

func season(date time.Time) float64 {
	springFestival := 29 // of January
	if date.Year() == 2026 {
		springFestival = 31 + 17 // 17 February
	}
	fromFestival := float64(date.YearDay()-springFestival) / 11
	switch month, day := date.Month(), date.Day(); {
	case month == time.October && day <= 7, month == time.May && day <= 5:
		return 0.45 // National Day and Labour Day
	case month == time.July && day > 10, month == time.August:
		return 0.78
	case month == time.April, month == time.May:
		return 1.15 // theses are due
	}
	return 1 - 0.75*math.Exp(-fromFestival*fromFestival)
}

// workingHours weighs the hours of a researcher's day, with its breaks for lunch and dinner.
func workingHours() lottery {
	return newLottery(14, 7, 3, 2, 2, 2, 5, 14, 48, 88, 100, 84, 44, 52, 86, 98, 96, 70, 42, 54, 64, 60, 46, 28)
}
