package sample

import "logatlas/data/source"

// mark is the first line of each log.
const mark = "# Synthetic sample written by LogAtlas. Nobody at these addresses made these requests.\n"

// Is reports whether path is a log of the sample, or a folder that holds one.
func Is(path string) bool {
	for month := range months {
		if isLog(logPath(path, month)) {
			return true
		}
	}
	return isLog(path)
}

func isLog(path string) bool { return source.StartsWith(path, mark) }
