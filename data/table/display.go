package table

import (
	"math"
	"strconv"
	"time"
)

const unknownMark = "–"

// Display returns a cell as people see it: rounded, on one line and free of control codes.
func (c Column) Display(row int) string {
	cell := c.Cell(row)
	if cell != nil && c.Words != nil {
		cell = c.Words(row)
	}
	switch v := cell.(type) {
	case string:
		return Printable(v)
	case int:
		if !c.Kind.Numeric() {
			return strconv.Itoa(v)
		}
		return c.Kind.display(float64(v))
	case float64:
		return c.Kind.display(v)
	case bool:
		return strconv.FormatBool(v)
	case time.Time:
		return v.Format(time.DateTime)
	}
	return unknownMark
}

func (k Kind) display(v float64) string {
	size := math.Abs(v)
	switch {
	case math.IsInf(v, 1):
		return "∞"
	case math.IsInf(v, -1):
		return "-∞"
	case size >= 1e15:
		return strconv.FormatFloat(v, 'g', 3, 64)
	case k == Share && v > 0 && v < 0.001:
		return "< 0.1%"
	case k == Share && v > 0.999 && v < 1:
		return "> 99.9%"
	case k == Share:
		return fixed(100*v, 1) + "%"
	case k == Probability && v < 0.001:
		return "< 0.001"
	case k == Probability:
		return fixed(v, 3)
	case k == Integer || size >= 1000:
		return grouped(int64(math.Round(v)))
	case size == 0:
		return "0.00"
	case size < 0.0001:
		return strconv.FormatFloat(v, 'e', 1, 64)
	case size < 0.1:
		return fixed(v, 1-int(math.Floor(math.Log10(size)))) // two significant digits
	}
	return fixed(v, 2)
}

func fixed(v float64, decimals int) string { return strconv.FormatFloat(v, 'f', decimals, 64) }

// grouped writes n with thousands separators.
func grouped(n int64) string {
	plain := strconv.FormatInt(n, 10)
	if -1000 < n && n < 1000 {
		return plain
	}
	out := make([]byte, 0, 32)
	for i := range len(plain) {
		if i > 0 && plain[i-1] != '-' && (len(plain)-i)%3 == 0 {
			out = append(out, ',')
		}
		out = append(out, plain[i])
	}
	return string(out)
}
