package table

// exactDigits is how many digits a float64 always holds, so that one division gives the nearest value to a decimal.
const exactDigits = 15

var powersOfTen = [exactDigits + 1]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// leadingDecimal is a shortcut for the usual number, such as -12.345, at the start of text.
// The length is 0 if there is none, or if it has too many digits.
func leadingDecimal(text string) (value float64, length int) {
	start, sign := 0, 1.0
	if text != "" {
		minus := 0
		if text[0] == '-' {
			minus = 1
		}
		start, sign = minus, float64(1-2*minus) // no branch, as signs are unpredictable
	}
	whole, end := addDigits(0, text, start)
	digits, decimals := end-start, 0
	if end < len(text) && text[end] == '.' {
		mark := end
		whole, end = addDigits(whole, text, mark+1)
		decimals = end - mark - 1
	}
	digits += decimals
	if digits == 0 || digits > exactDigits {
		return 0, 0
	}
	return sign * float64(whole) / powersOfTen[decimals], end
}

func addDigits(number int64, text string, i int) (int64, int) {
	for ; i < len(text) && text[i]-'0' <= 9; i++ {
		number = 10*number + int64(text[i]-'0')
	}
	return number, i
}
