package arrange

import "logatlas/app/figure/paint"

// A shelf is a row of stacks of boxes. Its first box sets its height.
type (
	shelf struct {
		stacks []stack
		w, h   float64
	}
	stack struct {
		boxes []int
		w, h  float64
	}
)

// shelve packs boxes in order, and reports whether they fit the frame.
func shelve(boxes []paint.Box, frame paint.Box) (shelves []shelf, fits bool) {
	for i, box := range boxes {
		if len(shelves) == 0 || !shelves[len(shelves)-1].add(i, box, frame.W) {
			shelves = append(shelves, shelf{[]stack{{[]int{i}, box.W, box.H}}, box.W, box.H})
		}
	}
	var w, h float64
	for _, s := range shelves {
		w, h = max(w, s.w), h+s.h
	}
	return shelves, w <= frame.W && h <= frame.H
}

func (s *shelf) add(i int, box paint.Box, width float64) bool {
	last := &s.stacks[len(s.stacks)-1]
	switch wider := max(box.W-last.w, 0); {
	case last.h+box.H <= s.h && s.w+wider <= width:
		last.boxes = append(last.boxes, i)
		last.w, last.h = last.w+wider, last.h+box.H
		s.w += wider
	case s.w+box.W <= width:
		s.stacks = append(s.stacks, stack{[]int{i}, box.W, box.H})
		s.w, s.h = s.w+box.W, max(s.h, box.H)
	default:
		return false
	}
	return true
}

// spread shares the spare room out evenly, and returns each box's cell. Shelves of like boxes keep the same columns.
func spread(shelves []shelf, boxes []paint.Box, frame paint.Box) []paint.Box {
	cells, spare := make([]paint.Box, len(boxes)), frame.H
	for _, s := range shelves {
		spare -= s.h
	}
	var air float64
	for n, s := range shelves {
		row := frame.CutTop(s.h + spare/float64(len(shelves)))
		if n == 0 || boxes[s.stacks[0].boxes[0]] != boxes[shelves[n-1].stacks[0].boxes[0]] {
			air = (frame.W - s.w) / float64(len(s.stacks))
		}
		for _, st := range s.stacks {
			column := row.CutLeft(st.w + air)
			for _, i := range st.boxes {
				cells[i] = column.CutTop(boxes[i].H + (row.H-st.h)/float64(len(st.boxes)))
			}
		}
	}
	return cells
}
