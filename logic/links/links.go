// Package links finds links and codes, such as a fumen, in the text around them: a
// sentence, a forum post or a web page. It knows where one ends, but not what it
// holds. Nothing is ever opened. Start reading at Find.
package links

import (
	"iter"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"rensa/logic"
)

// closers are the signs that may end the sentence around a link. Only the dot can also end a code.
const closers = "]}.,;:!?*"

var (
	// addressPattern matches the characters that an address can have. A round bracket ends
	// an address, except in the field's size, as in ?(6,12), of an old link to Puyo Nexus.
	addressPattern = regexp.MustCompile(`^(?:\?\([\d,]+\)|[!#-&*-;=?-_a-{}~‾])*`)
	// beforeCode matches an address that ends where its code would begin.
	beforeCode = regexp.MustCompile(`(?:/|/\?+|\.html\?)$`)
)

// Link is a place in a text at which a link begins.
type Link struct {
	Name string // what the first group of the start pattern matched, in lower case
	rest span   // from the end of Name to the next link, or to the end of the text
}

// span is some text in two forms that have the same number of characters.
type span struct {
	typed []rune
	plain string // with full-width characters narrowed
}

// cut splits a span after so many bytes of its plain form.
func (s span) cut(bytes int) (before, after span) {
	characters := utf8.RuneCountInString(s.plain[:bytes])
	before = span{s.typed[:characters], s.plain[:bytes]}
	after = span{s.typed[characters:], s.plain[bytes:]}
	return before, after
}

// Contains reports whether a link begins anywhere in the text.
func Contains(text string, start *regexp.Regexp) bool {
	visible := strings.Map(logic.DropInvisible, text)
	return start.MatchString(strings.Map(logic.Narrow, visible))
}

// Find returns the links of a text in order. The start pattern matches the beginning
// of one. Its first group names the link, and the address is what follows that group.
func Find(text string, start *regexp.Regexp) []Link {
	text = withoutMarkup(text)
	plain := strings.Map(logic.Narrow, text)
	rest := span{[]rune(text), plain}

	var found []Link
	for _, match := range start.FindAllStringSubmatchIndex(plain, -1) {
		linkStart := match[0]
		nameStart := match[2]
		nameEnd := match[3]
		passed := len(plain) - len(rest.plain)

		if len(found) > 0 { // the link before ends where this one begins
			found[len(found)-1].rest, _ = rest.cut(linkStart - passed)
		}
		_, rest = rest.cut(nameEnd - passed)
		found = append(found, Link{Name: strings.ToLower(plain[nameStart:nameEnd]), rest: rest})
	}
	return found
}

// Address returns the link from its name on, unescaped and without any #fragment. Dots
// at its end are kept, as only the reader of its code can tell whether they belong to it.
// Most codes are valid at any length, so an end that is in doubt is refused.
func (l Link) Address() (string, error) { return readAddress(splitAddress(l.rest)) }

// Part is a run of characters that may be more of a long code.
type Part struct {
	Text string // cut and unescaped as an address is
	// Wrapped says that a line break or a question mark comes before it, and not just
	// a space. Editors put question marks into a code so that a forum can wrap it there.
	Wrapped bool
}

// Parts yields the runs of characters that follow the address with only white space between
// them, up to the first punctuation. Only the reader of the code can tell whether a run is
// more of the code or just a word.
func (l Link) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		run, rest := splitAddress(l.rest)
		for !endsCode(run.plain) {
			gap, next := splitSpace(rest)
			wrapped := strings.HasSuffix(run.plain, "?") ||
				strings.ContainsAny(gap.plain, "\r\n") ||
				strings.HasPrefix(next.plain, "?")

			run, rest = splitAddress(next)
			text, err := readAddress(run, rest)
			if run.plain == "" || err != nil {
				return
			}
			if !yield(Part{text, wrapped}) {
				return
			}
		}
	}
}

// splitSpace cuts off the white space with which a span begins.
func splitSpace(s span) (space, rest span) {
	trimmed := strings.TrimLeftFunc(s.plain, unicode.IsSpace)
	return s.cut(len(s.plain) - len(trimmed))
}

// endsCode reports whether a run of characters has a #fragment, or ends with one of the closers other than a question
// mark.
func endsCode(run string) bool {
	return strings.Contains(run, "#") || strings.TrimRight(run, closers) != strings.TrimRight(run, "?")
}

// splitAddress cuts off the characters with which a span begins, as far as an address can have them.
func splitAddress(s span) (run, rest span) { return s.cut(len(addressPattern.FindString(s.plain))) }

// readAddress returns the address in a run of characters. Its arguments are the two results of splitAddress.
func readAddress(run, rest span) (string, error) {
	if err := checkWidths(run.typed); err != nil {
		return "", err
	}
	if err := checkEnd(run.plain, rest.plain); err != nil {
		return "", err
	}
	address, _, _ := strings.Cut(withoutClosers(run.plain), "#")
	return url.PathUnescape(address)
}

// withoutClosers removes the punctuation after an address, but keeps any dots that directly follow it.
func withoutClosers(address string) string {
	end := len(strings.TrimRight(address, closers))
	if strings.HasSuffix(address[:end], ".html") && strings.HasPrefix(address[end:], "?") {
		end++ // a question mark with nothing after it stands for an empty playing field
	}
	afterDots := strings.TrimLeft(address[end:], ".")
	return address[:len(address)-len(afterDots)]
}

// checkWidths refuses a full-width letter beside a plain one, as the link may end there and a word begin.
func checkWidths(typed []rune) error {
	for i := 1; i < len(typed); i++ {
		a, b := typed[i-1], typed[i]
		if isAlphanumeric(a) && isAlphanumeric(b) && logic.IsWide(a) != logic.IsWide(b) {
			return unclear(b)
		}
	}
	return nil
}

// checkEnd returns an error if the text after an address might be more of that address.
func checkEnd(address, rest string) error {
	if rest == "" {
		return nil
	}
	next, _ := utf8.DecodeRuneInString(rest)
	if next == '…' {
		return logic.Errorf("link.cut_short", "it has been cut short")
	}
	if next == utf8.RuneError || unicode.In(next, unicode.Latin, unicode.Mn) {
		return unclear(next)
	}
	// A sign that has been mangled, such as 〜 for ~, may be the first of the code.
	isSign := next > unicode.MaxASCII && !unicode.In(next, unicode.Z, unicode.Pe, unicode.Pf)
	if isSign && beforeCode.MatchString(address) && strings.ContainsFunc(rest, isAlphanumeric) {
		return unclear(next)
	}
	return nil
}

func unclear(r rune) error {
	return logic.Errorf("link.unclear_end", "it is not clear whether %q is part of it", r)
}

func isAlphanumeric(r rune) bool {
	r = logic.Narrow(r)
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}
