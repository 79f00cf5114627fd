package clean

import (
	"cmp"
	"context"
	"slices"

	"logatlas/data/accesslog"
	"logatlas/parallel"
)

// Read cleans the logs at and under paths. Progress, which may be nil, is called from the workers with bytes on disk.
// The errors are those of accesslog.Scan.
func Read(ctx context.Context, paths []string, s Settings, progress func(done, total int64)) (*Log, error) {
	rules := newURLRules(&s)
	workers, scans := newWorkers(rules)
	options := accesslog.Options{Encoding: s.Encoding, Format: s.Format, Progress: progress, BlockSize: s.blockSize}
	index, err := accesslog.Scan(ctx, paths, options, scans)
	if err != nil {
		return nil, err
	}
	return gather(ctx, index, workers, rules)
}

func newWorkers(rules *urlRules) ([]*worker, []accesslog.Worker) {
	book, noAgent := new(agentBook), new(Agent)
	workers := make([]*worker, parallel.Workers())
	scans := make([]accesslog.Worker, len(workers))
	for i := range workers {
		workers[i] = newWorker(i, rules, book, noAgent)
		scans[i] = workers[i].scan
	}
	return workers, scans
}

// gather makes a log of what the workers have scanned.
func gather(ctx context.Context, index *accesslog.Index, workers []*worker, rules *urlRules) (*Log, error) {
	log := &Log{Index: index, Offset: commonestOffset(workers)}
	parts := countedParts(workers)
	log.Relayed = mostlyRelayed(parts)
	var merged meanings
	var asked []uint32
	for _, step := range []func(){
		func() { log.gatherFates(parts) },
		func() { markDuplicates(log, parts, cmp.Or(rules.partitionSize, linesPerPartition)) },
		func() { merged, asked = log.gatherHits(workers, parts) },
		func() { log.dropOwn(merged.clients, rules.OwnAddresses) },
		func() { log.dropRobots(merged, asked) },
		func() { log.number(merged, rules) },
	} {
		if step(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return log, nil
}

func commonestOffset(workers []*worker) int {
	counts := map[int32]int{}
	for _, w := range workers {
		w.offsets.flush()
		for offset, n := range w.offsets.counts {
			counts[offset] += n
		}
	}
	return int(commonest(counts))
}

// commonest gives the key with the highest count, and the lowest key in a tie.
func commonest[K cmp.Ordered](counts map[K]int) (best K) {
	most := 0
	for key, n := range counts {
		if n > most || n == most && n > 0 && key < best {
			best, most = key, n
		}
	}
	return best
}

// countedParts takes the parts of the files that are logs from the workers, in the order of their lines.
func countedParts(workers []*worker) []*part {
	var parts []*part
	for _, w := range workers {
		parts, w.parts = append(parts, w.parts...), nil
	}
	parts = slices.DeleteFunc(parts, func(p *part) bool { return !p.Counted })
	slices.SortFunc(parts, func(a, b *part) int { return cmp.Compare(a.First, b.First) })
	return parts
}

func (l *Log) gatherFates(parts []*part) {
	l.Fates = make([]Fate, l.Index.Lines)
	parallel.Each(len(parts), func(i int) { copy(l.Fates[parts[i].First:], parts[i].fates) })
	for _, p := range parts {
		for i := 0; len(p.reasons) > 0; i++ {
			if p.fates[i] == Rejected {
				l.Rejections = append(l.Rejections, accesslog.Rejection{Line: p.First + accesslog.Line(i), Reason: p.reasons[0]})
				p.reasons = p.reasons[1:]
			}
		}
		p.fates = nil
	}
}

// meanings tell what the ids in hits stand for.
type meanings struct {
	clients   []Client
	pages     []pageKey
	referrers []referrerKey
}

// A renumbering gives the new id for each old one.
type renumbering struct{ clients, pages, referrers []uint32 }

func (r *renumbering) apply(h *Hit) {
	h.Client, h.Page, h.Referrer = r.clients[h.Client], r.pages[h.Page], r.referrers[h.Referrer]
}

// gatherHits merges the workers' tables, and sets Hits to those that are no duplicates.
// It also returns the clients that asked for robots.txt.
func (l *Log) gatherHits(workers []*worker, parts []*part) (merged meanings, asked []uint32) {
	var clients, pages, referrers [][]uint32
	parallel.Do(
		func() { merged.clients, clients = merge(workers, func(w *worker) *table[Client] { return &w.clients }) },
		func() { merged.pages, pages = merge(workers, func(w *worker) *table[pageKey] { return &w.pages }) },
		func() {
			merged.referrers, referrers = merge(workers, func(w *worker) *table[referrerKey] { return &w.referrers })
		},
	)
	for i, w := range workers {
		for _, client := range w.askedForRobots {
			asked = append(asked, clients[i][client])
		}
	}
	l.Hits = make([][]Hit, len(parts))
	parallel.Each(len(parts), func(i int) {
		p := parts[i]
		ids := renumbering{clients[p.worker], pages[p.worker], referrers[p.worker]}
		for j := range p.hits {
			p.hits[j].Line += p.First
			ids.apply(&p.hits[j])
		}
		if l.Hits[i] = p.hits; p.overlaps {
			l.Hits[i] = slices.DeleteFunc(p.hits, func(h Hit) bool { return l.Fates[h.Line] == Duplicate })
		}
	})
	return merged, asked
}
