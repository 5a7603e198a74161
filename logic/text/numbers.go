package text

import "strconv"

// AppendNumber appends a number that is not negative, with commas between thousands.
func AppendNumber(b []byte, n int64) []byte {
	if n < 1000 {
		return strconv.AppendInt(b, n, 10)
	}
	b = AppendNumber(b, n/1000)
	return append(b, ',', digit(n/100), digit(n/10), digit(n))
}

// AppendClock appends a time as minutes and seconds.
func AppendClock(b []byte, seconds int64) []byte {
	b = strconv.AppendInt(b, seconds/60, 10)
	return append(b, ':', digit(seconds%60/10), digit(seconds))
}

// AppendStopwatch appends a time as minutes, seconds and hundredths.
func AppendStopwatch(b []byte, hundredths int64) []byte {
	b = AppendClock(b, hundredths/100)
	return append(b, '.', digit(hundredths/10), digit(hundredths))
}

// Number is AppendNumber as a string. It allocates, so it is not for code that runs in every frame.
func Number[T int | int32 | int64](n T) string { return string(AppendNumber(nil, int64(n))) }

// digit returns the last decimal digit of a number.
func digit(n int64) byte { return byte('0' + n%10) }

// AppendHundredths appends a number of hundredths with two decimals.
func AppendHundredths(b []byte, n int64) []byte {
	return strconv.AppendFloat(b, float64(n)/100, 'f', 2, 64)
}

// Hundredths is AppendHundredths as a string.
func Hundredths(n int32) string { return string(AppendHundredths(nil, int64(n))) }
