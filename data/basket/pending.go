package basket

import "errors"

func ReadBaskets(path, encoding string) (*Baskets, error)         { return nil, errors.ErrUnsupported }
func ReadSequences(path, encoding string) (*Sequences, error)     { return nil, errors.ErrUnsupported }
func ReadRecords(path, encoding string) (*Records, error)         { return nil, errors.ErrUnsupported }
func ReadCatalog(path, encoding string) (map[string]Entry, error) { return nil, errors.ErrUnsupported }
func Sniff(path, encoding string) Form                            { return Unknown }
