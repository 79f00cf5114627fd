package rule

import (
	"cmp"
	"context"
	"slices"

	"logatlas/parallel"
)

// entry is a rule in little room.
type entry struct {
	strength  float64
	set, then int32
}

// ranking keeps the strongest rules, in room for twice its limit.
type ranking struct {
	family  *family
	limit   int
	entries []entry
	weakest float64 // of those kept, once some were dropped
	dropped bool
}

func (k *ranking) add(ctx context.Context, e entry) {
	if e.strength < k.weakest {
		return
	}
	k.entries = append(k.entries, e)
	if len(k.entries) > 2*k.limit {
		k.trim(ctx)
	}
}

func (k *ranking) trim(ctx context.Context) {
	k.entries = parallel.Sorted(k.entries, parallel.Until(ctx, func(x, y entry) int {
		if x.strength != y.strength {
			return cmp.Compare(y.strength, x.strength)
		}
		a, b := k.family.set(int(x.set)), k.family.set(int(y.set))
		return cmp.Or(len(a)-len(b), slices.Compare(a, b), int(x.then-y.then))
	}))
	if len(k.entries) > k.limit {
		k.entries, k.weakest, k.dropped = k.entries[:k.limit], k.entries[k.limit-1].strength, true
	}
}

func (k *ranking) rules(ctx context.Context) ([]Rule, error) {
	k.trim(ctx)
	rules := make([]Rule, len(k.entries))
	return rules, parallel.EachUntil(ctx, len(rules), func(i int) {
		e := k.entries[i]
		rules[i] = k.family.rule(int(e.set), int(e.then), make([]int32, 0, len(k.family.set(int(e.set)))-1))
	})
}
