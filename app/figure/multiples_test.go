package figure

import (
	"strconv"
	"testing"

	"github.com/paulmach/orb"
)

func sampleMultiples(count int) (m Multiples) {
	for i := range count {
		each := choropleth("CN")
		for j := range each.Areas {
			each.Areas[j].Mark.Key = strconv.Itoa(i)
		}
		m.Maps, m.Titles, m.Legend = append(m.Maps, each), append(m.Titles, strconv.Itoa(2001+i)), each.Legends[0]
	}
	return m
}

func TestMultiplesShareShapesAndCanBeClicked(t *testing.T) {
	m, found := sampleMultiples(MaxMultiples), map[string]bool{}
	picture := Render(m, Options{Width: window.W, Height: window.H})
	for i := range 45 * 32 {
		found[keyAt(picture, orb.Point{float64(i % 45 * 20), float64(i / 45 * 20)})] = true
	}
	for i, each := range m.Maps {
		if !found[strconv.Itoa(i)] || each.ground.base != m.Maps[0].ground.base {
			t.Errorf("map %d is missing or was projected again", i)
		}
	}
}
