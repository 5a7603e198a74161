package text

import (
	"strconv"
	"strings"
)

// AppendCounted appends a phrase whose only placeholder is "count", with a number in its place. Unlike In, it allocates
// nothing, and so suits code that runs in every frame.
func (p *Phrase) AppendCounted(b []byte, language Language, count int32) []byte {
	message, found := language.table()[p.id]
	if !found {
		return append(b, p.id...)
	}

	var digits [12]byte
	number := strconv.AppendInt(digits[:0], int64(count), 10)
	before, after, counted := strings.Cut(message.form(string(number)), "{count}")
	b = append(b, before...)
	if counted {
		b = append(b, number...)
	}
	return append(b, after...)
}
