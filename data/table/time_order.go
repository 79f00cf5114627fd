package table

import (
	"errors"
	"fmt"

	"logatlas/data/fault"
)

// A DateSurvey finds the one order of day, month and year in which all the doubtful dates of a column exist.
// Its errors are worded to follow the cell that they are about.
type DateSurvey struct {
	excluded DateOrder
	dotted   bool  // as the first date is
	met      bool  // some doubtful date
	example  *date // the first whose readings differ
	place    int   // of the example
}

// Add takes note of a time at some place, such as a row. It fails if the date fits no order, or none that the earlier ones fit.
func (s *DateSurvey) Add(t Stamp, place int) error {
	if !t.Doubtful() {
		return nil
	}
	valid := t.validOrders()
	if valid == 0 {
		return errNotADate
	}
	if !s.met {
		s.met, s.dotted = true, t.dotted
	}
	if s.excluded |= anyOrder &^ valid; s.excluded == anyOrder {
		return errors.New("has its day and month in another order than the dates above; write them all as 2026-03-01")
	}
	if s.example == nil && (t.parts[0] != t.parts[1] || valid&yearFirst != 0) {
		s.example, s.place = new(t.date), place
	}
	return nil
}

// Example is the place of the first date whose readings differ.
func (s *DateSurvey) Example() int { return s.place }

// Order gives the order that the dates settle. Its error is about the Example.
func (s *DateSurvey) Order() (DateOrder, error) {
	possible := anyOrder &^ s.excluded
	if !possible.several() || s.example == nil || s.dotted && possible&dayFirst != 0 {
		return possible.first(), nil
	}
	reading := func(orders DateOrder) string {
		year, month, day, _ := s.example.in(orders.first())
		return fmt.Sprintf("%d-%02d-%02d", year, month, day)
	}
	return 0, fault.New(
		"is ambiguous, and no other row settles it; write it as %s or %s, whichever is meant, and the rest likewise",
		reading(possible), reading(possible&^possible.first()))
}
