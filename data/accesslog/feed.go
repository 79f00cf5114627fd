package accesslog

import (
	"context"
	"io"
	"math"

	"logatlas/data/source"
	"logatlas/parallel"
)

// A Rereader gives spans of a text once more, in their order.
type Rereader interface {
	Reread(ctx context.Context, spans []source.Span, fn func(i int, data []byte) error) error
}

// A Feed is a log that lies in no file. Unlike a damaged file, it is read whole or not at all.
type Feed struct {
	Name  string
	Write func(context.Context, io.Writer) error
	Again Rereader // may be nil if no line will be fetched
}

// Scan reads the feed as one file, which may be empty, with a goroutine for each worker.
func (f Feed) Scan(ctx context.Context, workers []Worker) (*Index, error) {
	text, pipe := io.Pipe()
	s, p := &stream{text: text, blockSize: defaultBlockSize}, newPool(nil, Options{})
	var failure error
	err := parallel.Together(ctx, len(workers)+1, func(ctx context.Context, i int) {
		if i == len(workers) {
			defer pipe.Close()
			defer context.AfterFunc(ctx, func() { _ = text.Close() })() // the workers may have left
			failure = f.Write(ctx, pipe)
			return
		}
		p.drain(ctx, s, &reader{worker: workers[i], scanner: Scanner{layouts: usualLayouts()}})
	})
	if err != nil {
		return nil, err
	} else if failure != nil {
		return nil, failure
	}
	index := new(Index)
	index.addFile(s)
	file := &index.Files[0]
	file.Name, file.source, file.Doubt = f.Name, f.Again, NoDoubt // the layout was not guessed
	if uint64(index.Lines) > math.MaxUint32 {
		return nil, ErrTooManyLines
	}
	return index, nil
}

// Parts names the parts of a request that the columns of a table may hold.
func Parts() map[string]Part {
	return map[string]Part{
		"site": Part(fieldSite), "client": Part(fieldPeer), "forwarded": Part(fieldForwarded), "login": Part(fieldLogin),
		"date": Part(fieldDate), "time": Part(fieldTime), "status": Part(fieldStatus), "size": Part(fieldSize),
		"request": Part(fieldRequest), "method": Part(fieldMethod), "url": Part(fieldURL), "query": Part(fieldQuery),
		"referrer": Part(fieldReferrer), "agent": Part(fieldAgent),
	}
}

// A Part is one of Parts.
type Part field

// Among picks the best of some columns' names for the part. It gives several only if they are spellings of one name.
func (p Part) Among(names []string) (best []string) {
	var rank uint8
	for _, name := range names {
		switch r := roleOf(name); {
		case r.field != field(p) || r.rank < rank:
		case r.rank == rank:
			best = append(best, name)
		default:
			best, rank = []string{name}, r.rank
		}
	}
	return best
}
