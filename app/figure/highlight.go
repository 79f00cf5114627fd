package figure

// Highlight says which points or cells Options.Selected picks, or returns nil for none. When some are picked,
// the rest fade. A nil Highlight picks those whose marks have the selected key, at the cost of making every mark.
type Highlight func(selected string) func(i int) bool

// fadedShare is how much of its colour is left to what is not picked.
const fadedShare = 0.24

type picks struct {
	has   func(i int) bool // not to be called if count is 0
	count int
}

func (h Highlight) picks(selected string, total int, markOf func(int) Mark) (p picks) {
	var test func(int) bool
	if h != nil {
		test = h(selected)
	} else if selected != "" && markOf != nil {
		test = func(i int) bool { return markOf(i).Key == selected }
	}
	if test == nil {
		return p
	}
	picked := make([]bool, total)
	for i := range picked {
		if test(i) {
			picked[i] = true
			p.count++
		}
	}
	p.has = func(i int) bool { return picked[i] }
	return p
}
