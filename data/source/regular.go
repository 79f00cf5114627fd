package source

import (
	"io"
	"os"
)

// IsRegular reports whether path leads to a regular file. It rules out pipes, which may block, and can be read only once.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// StartsWith reports whether path leads to a regular file with these first bytes.
func StartsWith(path, start string) bool {
	if !IsRegular(path) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head := make([]byte, len(start))
	_, err = io.ReadFull(file, head)
	return err == nil && string(head) == start
}
