package analysis

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"logatlas/app/text"
)

// A threshold is a least share, kept exact: 7 of 25 meets 28%, whatever floating point says. The zero value is automatic.
type threshold struct {
	typed string
	share *big.Rat
	count int // in place of a share
	total int // of the lists that it was applied to
}

var thresholdPattern = regexp.MustCompile(`^(\d{0,12}[.,]?\d{1,12})\s*(%?)$`)

// parseThreshold takes "25%", "0.25" or, where counts are allowed, a whole number.
func parseThreshold(value string, counts bool) (t threshold, ok bool) {
	parts := thresholdPattern.FindStringSubmatch(strings.TrimSpace(value))
	if parts == nil {
		return t, value == ""
	}
	t.typed = parts[0]
	if n, err := strconv.Atoi(parts[1]); err == nil && parts[2] == "" && counts {
		t.count = n
		return t, n > 0
	}
	if t.share, ok = new(big.Rat).SetString(strings.Replace(parts[1], ",", ".", 1)); ok && parts[2] != "" {
		t.share.Quo(t.share, big.NewRat(100, 1))
	}
	return t, ok && t.share.Cmp(big.NewRat(1, 1)) <= 0 && (!counts || t.share.Sign() > 0)
}

func thresholdOf(name string, setting *threshold, counts bool) Option {
	o := Option{Name: name, Control: Threshold, Get: func() string { return setting.typed }, Set: func(value string) error {
		t, ok := parseThreshold(value, counts)
		if !ok {
			return text.Error("error." + name)
		}
		*setting = t
		return nil
	}}
	if setting.total > 0 && 1000*setting.count >= setting.total {
		o.Shown = text.T("threshold.share", strconv.FormatFloat(roundTo(100*float64(setting.count)/float64(setting.total), 2), 'f', -1, 64))
	}
	return o
}

func supportOf(setting *threshold) Option    { return thresholdOf("min-support", setting, true) }
func confidenceOf(setting *threshold) Option { return thresholdOf("min-confidence", setting, false) }

func (t *threshold) automatic() bool { return t.typed == "" }

// of is the least count that meets the threshold among so many, or 0 while it is automatic.
func (t *threshold) of(total int) int {
	t.total = total
	if t.share == nil {
		return t.count
	}
	count, rest := new(big.Int).QuoRem(new(big.Int).Mul(t.share.Num(), big.NewInt(int64(total))), t.share.Denom(), new(big.Int))
	return max(int(count.Int64())+rest.Sign(), 1)
}

// settleCount and settleShare record what was chosen for a threshold that was automatic.
func (t *threshold) settleCount(count int) {
	if t.automatic() {
		t.typed, t.count = strconv.Itoa(count), count
	}
}

func (t *threshold) settleShare(share *big.Rat) {
	if t.automatic() && share != nil {
		t.typed, t.share = percent(share), share
	}
}

func percent(share *big.Rat) string {
	value, _ := new(big.Rat).Mul(share, big.NewRat(100, 1)).Float64()
	return strconv.FormatFloat(value, 'f', -1, 64) + "%"
}

// A limit is the most rows that a search may give. At 0 they are all streamed, which only a command can do.
type limit int

const defaultLimit limit = 1_000_000

func (l *limit) option() Option {
	return Option{Name: "limit", Control: Number, CommandOnly: true, Get: func() string { return strconv.Itoa(int(*l)) }, Set: func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < 0 {
			return text.Error("error.limit")
		}
		*l = limit(n)
		return nil
	}}
}

// warning says that a search stopped early, if it did.
func (l limit) warning(partial bool, rows int) []string {
	if !partial {
		return nil
	}
	if rows < int(l) || l == 0 {
		return []string{text.T("mining.bound", rows)}
	}
	return []string{text.T("mining.limit", rows)}
}

// markPartial keeps a search that stopped early from claiming to know the commonest or the strongest.
func (r *Result) markPartial(partial bool) {
	if partial {
		r.Finding, r.Lead = text.T("mining.partial", r.Table.Rows), nil
	}
}
