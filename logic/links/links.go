// Package links finds links and codes, such as a fumen, in the text around them: a
// sentence, a forum post or a web page. It knows where one ends, but not what it
// holds. Nothing is ever opened.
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

// closers end the sentence around a link. Of them only a dot can end a code too.
const closers = "]}.,;:!?*"

var (
	// Round brackets end an address, but for those of Puyo Nexus's old form.
	addressPattern = regexp.MustCompile(`^(?:\?\([\d,]+\)|[!#-&*-;=?-_a-{}~‾])*`)
	// beforeCode matches an address that ends where its code would begin.
	beforeCode = regexp.MustCompile(`(?:/|/\?+|\.html\?)$`)
)

// Link is a place in a text at which a link begins.
type Link struct {
	Name string // what the first group of the start pattern matched, in lower case
	rest span   // from the end of that group to the next link, or to the end of the text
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
	rest := span{[]rune(text), strings.Map(logic.Narrow, text)}
	plain := rest.plain
	var found []Link
	for _, match := range start.FindAllStringSubmatchIndex(plain, -1) {
		passed := len(plain) - len(rest.plain)
		if len(found) > 0 {
			found[len(found)-1].rest, _ = rest.cut(match[0] - passed)
		}
		_, rest = rest.cut(match[3] - passed)
		found = append(found, Link{strings.ToLower(plain[match[2]:match[3]]), rest})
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

// Parts yields what follows the address with only white space between, up to the
// first punctuation. Only the reader of the code can tell more of it from words.
func (l Link) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		run, rest := splitAddress(l.rest)
		for !endsCode(run.plain) {
			gap, next := rest.cut(len(rest.plain) - len(strings.TrimLeftFunc(rest.plain, unicode.IsSpace)))
			wrapped := strings.HasSuffix(run.plain, "?") || strings.ContainsAny(gap.plain, "\r\n") || strings.HasPrefix(next.plain, "?")
			run, rest = splitAddress(next)
			text, err := readAddress(run, rest)
			if run.plain == "" || err != nil || !yield(Part{text, wrapped}) {
				return
			}
		}
	}
}

// endsCode reports whether a run has a fragment, or ends with a closer other than a question mark.
func endsCode(run string) bool {
	return strings.Contains(run, "#") || strings.TrimRight(run, closers) != strings.TrimRight(run, "?")
}

// splitAddress cuts off the characters with which a span begins, as far as an address can have them.
func splitAddress(s span) (run, rest span) { return s.cut(len(addressPattern.FindString(s.plain))) }

// readAddress returns the address in a run of such characters.
func readAddress(run, rest span) (string, error) {
	if err := checkWidths(run.typed); err != nil {
		return "", err
	}
	address := run.plain
	if err := checkEnd(address, rest.plain); err != nil {
		return "", err
	}
	end := len(strings.TrimRight(address, closers))
	if strings.HasSuffix(address[:end], ".html") && strings.HasPrefix(address[end:], "?") {
		end++ // an empty query is an empty field
	}
	afterDots := strings.TrimLeft(address[end:], ".")
	address, _, _ = strings.Cut(address[:len(address)-len(afterDots)], "#")
	return url.PathUnescape(address)
}

// checkWidths refuses full-width and plain letters side by side, of which one may be a word.
func checkWidths(typed []rune) error {
	for i := 1; i < len(typed); i++ {
		a, b := typed[i-1], typed[i]
		if isAlphanumeric(a) && isAlphanumeric(b) && logic.IsWide(a) != logic.IsWide(b) {
			return unclear(b)
		}
	}
	return nil
}

// checkEnd refuses an address that the text after it may be more of.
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
