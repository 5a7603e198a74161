package logic

import "unicode"

// Narrow turns a full-width letter, digit or sign into its ASCII form.
func Narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// IsWide reports whether r is the full-width form of an ASCII character.
func IsWide(r rune) bool { return r == '　' || Narrow(r) != r }

// DropInvisible is a mapping for strings.Map that drops the marks that take no room, such as a BOM.
func DropInvisible(r rune) rune {
	if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}
