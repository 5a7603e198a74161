package fumen

import (
	"regexp"
	"strings"

	"rensa/logic"
	"rensa/logic/links"
)

// This file takes the digits of a fumen out of a text.

// afterFumen are the signs that may stand between a fumen and more text, with no space.
const afterFumen = "&,.;:!]}*_~"

var (
	// startPattern finds a fumen by itself or in a link, where its @ may be escaped. It names the version.
	startPattern = regexp.MustCompile(`(?i)[vmd](1[01][05])(?:@|%40)`)
	// plainWord matches a word or a number. It cannot match a fumen's page, which always has capitals among its digits.
	plainWord = regexp.MustCompile(`^(?:[A-Z]?[a-z]*|\d+)$`)

	errShort = logic.Errorf("fumen.cut_short", "the fumen is cut short")
)

// Contains reports whether text has a fumen in it, of any version.
func Contains(text string) bool { return links.Contains(text, startPattern) }

// digits is a fumen's digits, and perhaps words after it, which are made of the same letters.
type digits struct {
	all  string
	read int // how many digits have been read
	// gaps has an entry for each place in d.all that had white space before it in the text. The entry says whether an
	// ordinary word begins there.
	gaps map[int]bool
	stop rune  // the character right after the last digit, or 0 if white space or nothing follows
	err  error // set once a number runs past the end
}

// number reads a number that has so many digits, the lowest first.
func (d *digits) number(count int) (n int) {
	if d.read+count > len(d.all) {
		d.read = len(d.all)
		d.err = errShort
		return 0
	}
	for i := range count {
		n |= strings.IndexByte(alphabet, d.all[d.read+i]) << (bitsPerDigit * i)
	}
	d.read += count
	return n
}

// checkStop refuses a fumen that has been read up to a character that does not end one.
func (d *digits) checkStop() error {
	if d.read < len(d.all) || d.stop == 0 || strings.ContainsRune(afterFumen, d.stop) {
		return nil
	}
	return logic.Errorf("fumen.bad_character", "the fumen has the character %q, which none can have", d.stop)
}

// findFumen returns the one fumen in a text.
func findFumen(text string) (links.Link, error) {
	if len(text) > MaxBytes {
		return links.Link{}, logic.Errorf("fumen.too_large", "the fumen is larger than the limit of %d MB",
			MaxBytes>>20)
	}
	found := links.Find(text, startPattern)
	switch {
	case len(found) == 0:
		return links.Link{}, logic.Errorf("fumen.none", "this is no fumen: one begins with v115@")
	case found[0].Name != "115":
		return links.Link{}, logic.Errorf("fumen.version",
			"the fumen is of version %s: open it in a fumen editor, and copy it as v115", found[0].Name)
	case len(found) > 1:
		return links.Link{}, logic.Errorf("fumen.several", "there is more than one fumen")
	}
	return found[0], nil
}

// digitsOf collects the digits of the one fumen in a text, also over line breaks.
func digitsOf(text string) (digits, error) {
	link, err := findFumen(text)
	if err != nil {
		return digits{}, err
	}
	address, err := link.Address()
	if err != nil {
		return digits{}, logic.Errorf("in.fumen", "the fumen: %w", err)
	}

	first, stop := leadingDigits(strings.TrimPrefix(address, "@"))
	all := []byte(first)
	gaps := map[int]bool{}
	for part := range link.Parts() {
		more, nextStop := leadingDigits(part.Text)
		isWord := plainWord.MatchString(more)
		if stop != 0 || isWord && !part.Wrapped {
			break
		}
		gaps[len(all)] = isWord
		all = append(all, more...)
		stop = nextStop
	}
	return digits{all: string(all), gaps: gaps, stop: stop}, nil
}

// leadingDigits returns the digits with which text begins, less the question marks
// among them, and the character that ends them, or 0.
func leadingDigits(text string) (leading string, stop rune) {
	text = strings.ReplaceAll(text, "?", "")
	for i, r := range text {
		if !strings.ContainsRune(alphabet, r) {
			return text[:i], r
		}
	}
	return text, 0
}
