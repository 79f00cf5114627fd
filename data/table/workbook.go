package table

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"logatlas/data/fault"
	"logatlas/data/source"
)

var errHugeWorkbook = errors.New("the workbook unpacks to more than the limit of 1 GiB; save the sheet as CSV and open that")

// IsWorkbook reports whether a file holds an XLSX workbook, whatever its name.
func IsWorkbook(path string) bool {
	if !source.IsRegular(path) {
		return false
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()
	return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" })
}

// workbookText gives up to that many rows of the first visible sheet with the wanted columns,
// or else of the first that is not empty.
func workbookText(path string, wants []Want, rows int) (string, error) {
	b, err := openWorkbook(path)
	if err != nil {
		return "", source.Problem{File: path, Err: err}
	}
	defer func() { _ = b.Close() }()
	text := ""
	sheet, err := b.choose(wants)
	if err == nil && sheet != "" {
		text, err = b.text(sheet, rows)
	}
	if err == nil && rows > headLines && len(wants) > 1 { // a table by one key may well have a sheet a year
		err = b.checkAlone(sheet, text, wants)
	}
	if err != nil {
		return "", source.Problem{File: path, Err: err}
	}
	return text, nil
}

type workbook struct {
	*excelize.File
	hasDates, from1904 bool
}

func openWorkbook(path string) (*workbook, error) {
	if err := checkArchive(path); err != nil {
		return nil, err
	}
	file, err := excelize.OpenFile(path, excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes})
	if err != nil {
		return nil, damaged(err)
	}
	properties, err := file.GetWorkbookProps()
	if err != nil {
		return nil, damaged(errors.Join(err, file.Close()))
	}
	return &workbook{file, markDates(file), properties.Date1904 != nil && *properties.Date1904}, nil
}

// checkArchive checks sizes and checksums, since excelize takes a damaged sheet for a short one.
func checkArchive(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return damaged(err)
	}
	defer func() { _ = archive.Close() }()
	room := uint64(maxBytes)
	for _, f := range archive.File {
		if f.UncompressedSize64 > room {
			return errHugeWorkbook
		}
		room -= f.UncompressedSize64
	}
	for _, f := range archive.File {
		member, err := f.Open()
		if err != nil {
			return damaged(err)
		}
		_, err = io.Copy(io.Discard, member)
		if err := cmp.Or(err, member.Close()); err != nil {
			return damaged(err)
		}
	}
	return nil
}

func damaged(err error) error { return fault.New("the workbook is damaged: %w", err) }

func (b *workbook) visibleSheets() []string {
	return slices.DeleteFunc(b.GetSheetList(), func(sheet string) bool {
		visible, _ := b.GetSheetVisible(sheet)
		return !visible
	})
}

// checkAlone refuses a workbook in which another sheet may go on with the table, or may be a copy of it.
func (b *workbook) checkAlone(chosen, text string, wants []Want) error {
	h, _ := findHeader(text, wants)
	for _, sheet := range b.visibleSheets() {
		if h == nil || sheet == chosen {
			continue
		}
		head, _ := b.text(sheet, headLines) // a sheet that cannot be read is not needed
		if other, _ := findHeader(head, wants); other != nil && h.repeatedBy(other.cells) {
			return fault.New("the sheets %s and %s have the same columns; put their rows on one, or hide the other", quote(chosen), quote(sheet))
		}
	}
	return nil
}

func (b *workbook) choose(wants []Want) (chosen string, err error) {
	for _, sheet := range b.visibleSheets() {
		head, err := b.text(sheet, headLines)
		if err != nil || HasColumns(head, wants...) {
			return sheet, err
		}
		if chosen == "" && strings.TrimSpace(head) != "" {
			chosen = sheet
		}
	}
	return chosen, nil
}
