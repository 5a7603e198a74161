package logic

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// FitName cuts a name to a number of characters, and reports whether all of it fits. An accent that
// was stored apart, as macOS does, costs nothing if it can be joined to its letter. A name that is
// short enough as it stands is not changed.
func FitName(name string, limit int) (fitted string, whole bool) {
	if utf8.RuneCountInString(name) <= limit {
		return name, true
	}
	name = norm.NFC.String(name)
	end := 0
	for end < len(name) {
		size := norm.NFC.NextBoundaryInString(name[end:], true)
		limit -= utf8.RuneCountInString(name[end : end+size])
		if limit < 0 {
			break
		}
		end += size
	}
	return name[:end], end == len(name)
}

// ParseName returns the index of a name in a list, whatever its letter case. The argument what, such
// as "stage", tells the error what kind of name it is.
func ParseName[T ~uint8](what, name string, names []string) (T, error) {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return 0, Errorf("value.unknown", "unknown %s %q: use %s", what, name, strings.Join(names, ", "))
	}
	return T(i), nil
}
