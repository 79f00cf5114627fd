package typeset

import (
	"sort"
	"strings"
)

// IsPath reports whether text is the path or address of a page.
func IsPath(text string) bool {
	return strings.Contains(text, "/") && !strings.ContainsAny(text, " ，、：（") // the latter do for spaces in Chinese
}

// Shorten fits text to width and keeps its end: a path loses its first folders, and anything else its middle.
func (f Font) Shorten(text string, width float64) string {
	if f.fitting(text, width) == len(text) {
		return text
	}
	room := width - f.Width(ellipsis)
	if IsPath(text) {
		tail := f.tail(text, room)
		switch slash := strings.Index(strings.TrimSuffix(tail, "/"), "/"); {
		case slash >= 0 && slash <= len(tail)/2:
			return ellipsis + tail[slash:]
		case slash >= 0:
			return ellipsis + tail
		}
		_, text = splitPath(text)
		if f.Width(text) <= width {
			return text
		}
	}
	head := text[:f.fitting(text, room*0.45)]
	if tail := f.tail(text, room-f.Width(head)-0.5); head+tail != "" {
		return strings.TrimSpace(head) + ellipsis + strings.TrimSpace(tail)
	}
	return ""
}

// Distinguish is like Shorten, but where other paths end in the same way, it shows the folder that tells them apart.
func (f Font) Distinguish(text string, others []string, width float64) string {
	short, start := f.Shorten(text, width), len(text)
	if short == text || !IsPath(text) {
		return short
	}
	for _, other := range others {
		for other != text && start > 0 && strings.HasSuffix(other, text[start-1:]) {
			start--
		}
	}
	folder := strings.LastIndex(text[:start], "/")
	if _, name := splitPath(text); folder <= 0 || len(text)-start < max(len(name), len(strings.TrimPrefix(short, ellipsis))) {
		return short
	}
	return f.Cut(ellipsis+text[folder:], width)
}

// tail returns the longest end of text that fits in width.
func (f Font) tail(text string, width float64) string {
	runes := []rune(text)
	return string(runes[sort.Search(len(runes), func(i int) bool { return f.Width(string(runes[i:])) <= width }):])
}

func splitPath(path string) (folder, name string) {
	end := strings.LastIndex(strings.TrimSuffix(path, "/"), "/") + 1
	return path[:end], path[end:]
}

// Fold sets text on two lines of the given widths, and keeps its end. A path breaks before its last part.
func (f Font) Fold(text string, others []string, first, second float64) (upper, lower string) {
	end := f.fitting(text, first)
	switch folder, name := splitPath(text); {
	case IsPath(text) && f.Width(name) <= second:
		var folders []string
		for _, other := range others {
			if rest, same := strings.CutSuffix(other, name); same {
				folders = append(folders, rest)
			}
		}
		return f.Distinguish(folder, folders, first), name
	case IsPath(text) && f.Width(name) > first:
		text, end = name, f.fitting(name, first)
		if dash := strings.LastIndexAny(name[:end], "-_."); dash > 0 && f.Width(name[dash+1:]) <= second {
			end = dash + 1
		}
	case end < len(text):
		end = LastBreak(text, end)
	}
	return strings.TrimSpace(text[:end]), f.Shorten(strings.TrimSpace(text[end:]), second)
}
