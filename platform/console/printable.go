package console

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable replaces control characters and invalid bytes with Go's escapes for them. Printed
// as it is, a file's name could clear the terminal or reverse the direction of the line.
func Printable(line string) string {
	var shown strings.Builder
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		character := line[:size]
		if !utf8.ValidString(character) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			character = strings.Trim(strconv.Quote(character), `"`)
		}
		shown.WriteString(character)
		line = line[size:]
	}
	return shown.String()
}
