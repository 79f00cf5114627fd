package sample

import (
	"io"
	"os"
)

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

func isLog(path string) bool {
	// Opening a pipe could block, and reading it would take its first line.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	first := make([]byte, len(mark))
	_, err = io.ReadFull(file, first)
	return err == nil && string(first) == mark
}
