package table

import "strings"

// readWord reads a word in Latin letters within a date.
func (t *Stamp) readWord() bool {
	var letters [len("september")]byte
	n := 0
	for ; n < len(t.rest) && isLetter(t.rest[n]); n++ {
		if n == len(letters) {
			return false
		}
		letters[n] = t.rest[n] | ' '
	}
	word := string(letters[:n])
	t.rest = t.rest[n:]
	switch word {
	case "z", "utc", "gmt":
		t.zoned = true
		return true
	case "t", "st", "nd", "rd", "th", "of", "at", "uhr":
		return true
	case "am", "pm", "a", "p":
		t.halfDay = word[0]
		return n == 2 || t.skip(".m", ".M", ". m")
	}
	if month := monthNamed(word); month > 0 {
		t.afterClock = false
		return t.add(month, 0)
	}
	if isWeekday(word) {
		return true
	}
	// A zone such as CST names several offsets, so its time stands as written.
	t.zoneNamed = t.afterClock && (n == 3 || n == 4) && word[n-1] == 't'
	return t.zoneNamed
}

func (t *Stamp) readChinese() bool {
	switch {
	case t.skip("年"):
		t.marked = true
		return t.count == 1
	case t.skip("上午", "凌晨", "早上"):
		t.halfDay = 'a'
	case t.skip("下午", "晚上"):
		t.halfDay = 'p'
	case t.skip("星期", "周"):
		return t.skip("一", "二", "三", "四", "五", "六", "日", "天")
	default:
		return t.skip("月", "日", "号")
	}
	return true
}

// skip takes the first of the prefixes that is there.
func (t *Stamp) skip(prefixes ...string) bool {
	if t.rest == "" || t.rest[0] == ':' { // the usual cases
		return false
	}
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(t.rest, prefix); ok {
			t.rest = rest
			return true
		}
	}
	return false
}

func isLetter(b byte) bool { return 'a' <= b|' ' && b|' ' <= 'z' }
