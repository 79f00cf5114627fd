package export

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logatlas/app/analysis"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/source"
	"logatlas/geo/vector"
)

// Inputs lists the files and folders that an analysis reads.
func Inputs(a analysis.Analysis, plan study.Plan) []string {
	inputs := append([]string{analysis.OwnFile(a)}, plan.Paths...)
	for _, option := range analysis.ReadingOptions(&plan.Settings) {
		if option.Control == analysis.File {
			inputs = append(inputs, option.Get())
		}
	}
	return slices.DeleteFunc(inputs, func(path string) bool { return path == "" })
}

// Save writes a result to a file in the format of its suffix.
func Save(path string, r *analysis.Result, sheet Sheet, inputs []string) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return File(path, inputs, func(w *os.File) error { return Write(w, r, format, sheet) })
}

// File writes a file whole or not at all, and never in place of an input.
func File(path string, inputs []string, write func(*os.File) error) error {
	if err := Guard(path, inputs); err != nil {
		return err
	}
	err := replace(path, write)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return text.Error("error.write", path, pathError.Err)
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return text.Error("error.write", path, linkError.Err)
	}
	return err
}

// Guard refuses a path that leads, by whatever name, to an input or to a file in an input folder.
// A picture is the one thing there that cannot be a log, so it may be drawn again.
func Guard(path string, inputs []string) error {
	target, err := os.Stat(path)
	if err != nil || isPicture(path) {
		return nil //nolint:nilerr // nothing is there to lose
	}
	for _, input := range inputs {
		entries, _, _ := source.Find(filesOf(input)) // one input at a time, so that one that is gone hides no other
		for _, entry := range entries {
			if info, err := os.Stat(entry.Name); err == nil && os.SameFile(info, target) {
				return text.Error("error.overwrite", path)
			}
		}
	}
	return nil
}

// filesOf gives the paths behind an input: the file of a named layer, and the other files of a Shapefile.
func filesOf(input string) []string {
	file := vector.File(input)
	files := []string{file}
	if vector.Sniff(input) == vector.None {
		return files
	}
	stem := func(name string) string { return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)) }
	siblings, _ := os.ReadDir(filepath.Dir(file)) // what cannot be listed is not read either
	for _, sibling := range siblings {
		// A namesake in a format that is written here, such as counties.csv, is no part of it.
		if _, err := FormatOf(sibling.Name()); err != nil && !sibling.IsDir() && strings.EqualFold(stem(sibling.Name()), stem(file)) {
			files = append(files, filepath.Join(filepath.Dir(file), sibling.Name()))
		}
	}
	return files
}

func isPicture(path string) bool {
	const signature = "\x89PNG\r\n\x1a\n"
	format, _ := FormatOf(path)
	return format == PNG && source.StartsWith(path, signature)
}

func replace(path string, write func(*os.File) error) error {
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return fill(path, os.O_WRONLY, 0, write) // a pipe or a device is written to, not replaced
	} else if err == nil {
		mode = old.Mode().Perm()
	}
	if mode&0o222 == 0 { // a rename would get past that
		return &fs.PathError{Path: path, Err: text.Error("error.read-only")}
	}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	draft := filepath.Join(filepath.Dir(path), ".logatlas-"+rand.Text())
	err := fill(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, write)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

func fill(path string, flags int, mode fs.FileMode, write func(*os.File) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
