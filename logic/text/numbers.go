package text

import "strconv"

// AppendNumber appends a number that is not negative, with commas between thousands.
func AppendNumber(b []byte, n int64) []byte {
	if n < 1000 {
		return strconv.AppendInt(b, n, 10)
	}
	return append(AppendNumber(b, n/1000), ',', digit(n/100), digit(n/10), digit(n))
}

// AppendClock appends a time as minutes and seconds.
func AppendClock(b []byte, seconds int64) []byte {
	return append(strconv.AppendInt(b, seconds/60, 10), ':', digit(seconds%60/10), digit(seconds))
}

// AppendStopwatch appends a time as minutes, seconds and hundredths.
func AppendStopwatch(b []byte, hundredths int64) []byte {
	return append(AppendClock(b, hundredths/100), '.', digit(hundredths/10), digit(hundredths))
}

// Number is AppendNumber for where a new string costs nothing that matters.
func Number[T int | int32 | int64](n T) string { return string(AppendNumber(nil, int64(n))) }

func digit(n int64) byte { return byte('0' + n%10) }

// AppendHundredths writes a number of hundredths with two decimals.
func AppendHundredths(b []byte, n int64) []byte {
	return strconv.AppendFloat(b, float64(n)/100, 'f', 2, 64)
}

// Hundredths is AppendHundredths as a string.
func Hundredths(n int32) string { return string(AppendHundredths(nil, int64(n))) }
