package addresses

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"
)

func TestEveryCentreIsReadAndFound(t *testing.T) {
	read := 0
	for _, points := range centres() {
		read += len(points)
	}
	if want := strings.Count(centresCSV, "\n") - strings.Count("\n"+centresCSV, "\n#"); read != want {
		t.Errorf("read %d centres of %d", read, want)
	}
	if !IsCentre("AR", orb.Point{-63.6167, -38.4161}) || IsCentre("AR", orb.Point{-63.62, -38.416}) || IsCentre("CL", orb.Point{-63.617, -38.416}) {
		t.Error("only Argentina's own point is its centre")
	}
}
