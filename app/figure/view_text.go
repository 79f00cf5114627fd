package figure

import (
	"fmt"

	"github.com/paulmach/orb"
)

const viewFormat = "%g,%g,%g,%g,%g"

// String gives the zoom, the centre and the window's size, or "" for the whole figure.
func (v View) String() string {
	if v == (View{}) {
		return ""
	}
	return fmt.Sprintf(viewFormat, float32(v.Zoom()), float32(v.centre[0]), float32(v.centre[1]), v.window[0], v.window[1])
}

// ParseView is the inverse of String.
func ParseView(text string) (v View, ok bool) {
	if text == "" {
		return View{}, true
	}
	var zoom float64
	var centre, window orb.Point
	if _, err := fmt.Sscanf(text+"\n", viewFormat+"\n", &zoom, &centre[0], &centre[1], &window[0], &window[1]); err != nil {
		return View{}, false
	}
	return View{}.moved(zoom, centre[0], centre[1], window[0], window[1]), zoom >= 1 && zoom <= maxZoom && window[0] >= 1 && window[1] >= 1 && finite(centre[0]+centre[1]+window[0]+window[1])
}
