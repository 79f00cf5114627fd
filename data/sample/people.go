package sample

import (
	"fmt"

	"github.com/paulmach/orb"
)

// districtRadius is how far people stroll from the centre of a district, in metres.
const districtRadius = 1300

// The districts are planted parts of Wuhan, within which the people of the tracks wander.
const (
	hankou = iota
	hanyang
	wuchang
	qingshan
	luojia
	guanggu
	nanhu
	houhu
)

func districtCentres() []orb.Point {
	return []orb.Point{
		hankou:   {114.270, 30.595},
		hanyang:  {114.215, 30.550},
		wuchang:  {114.310, 30.540},
		qingshan: {114.395, 30.625},
		luojia:   {114.360, 30.535},
		guanggu:  {114.415, 30.495},
		nanhu:    {114.320, 30.490},
		houhu:    {114.305, 30.650},
	}
}

// A Stay is a part of every day that is spent in one district.
type Stay struct {
	Start, End int // hours, from 0 to 24
	District   int
}

// A Person is a user of the tracks.
type Person struct {
	Name    string // the kind and a number
	Kind    string // office, student, night or courier
	Routine []Stay // covers the day; nil for couriers, who keep none
}

// People returns the users of the tracks, with their planted routines.
func People() []Person {
	var people []Person
	add := func(kind string, count int, routine func(i int) []Stay) {
		for i := range count {
			people = append(people, Person{fmt.Sprintf("%s-%02d", kind, i+1), kind, routine(i)})
		}
	}
	add("office", 16, func(i int) []Stay {
		home, start := []int{hanyang, houhu}[i%2], 8+i/8
		return []Stay{{0, start, home}, {start, 18, hankou}, {18, 21, wuchang}, {21, 24, home}}
	})
	add("student", 11, func(i int) []Stay {
		end := 16 + i%2
		return []Stay{{0, 9, nanhu}, {9, end, luojia}, {end, 22, guanggu}, {22, 24, nanhu}}
	})
	add("night", 7, func(i int) []Stay {
		end := 6 + i%2
		return []Stay{{0, end, qingshan}, {end, 21, houhu}, {21, 24, qingshan}}
	})
	add("courier", 6, func(int) []Stay { return nil })
	return people
}
