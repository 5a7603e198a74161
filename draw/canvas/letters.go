package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"rensa/fonts"
	"rensa/logic/text"
)

const (
	// maxMarks is how many combining marks, such as accents, a letter may carry. More would climb over other text.
	maxMarks = 2
	// markGap is the space between a mark and the letter that carries it, in ems.
	markGap = 0.05
	// maxCachedTexts bounds the memory that cachedDrawable takes.
	maxCachedTexts = 1024
	// padButtonAdvance is the width of the picture of a pad's button, in ems.
	padButtonAdvance = 1.25
)

// A fontCache remembers the measures of letters, and the texts that the method drawable has cleaned up.
type fontCache struct {
	known     map[rune]*letter
	drawables map[string]string
}

// A letter is a character with its font and its measures.
type letter struct {
	fonts.Glyph
	found bool // some font has the character
	// mark says that the character is a combining mark, which has no width and sits on the letter before it.
	mark bool
}

func (f *fontCache) letter(r rune) *letter {
	if l := f.known[r]; l != nil {
		return l
	}
	l := &letter{mark: unicode.IsMark(r)}
	l.Glyph, l.found = fonts.Find(r)
	switch {
	case l.mark:
		l.Advance = 0
	case text.IsPadButton(r):
		l.Advance = padButtonAdvance
	}
	if f.known == nil {
		f.known = map[rune]*letter{}
	}
	f.known[r] = l
	return l
}

// advance returns a letter's width in ems.
func (f *fontCache) advance(r rune) float32 { return f.letter(r).Advance }

// cachedDrawable returns what the method drawable would, but allocates nothing for text that it has seen before.
func (f *fontCache) cachedDrawable(s string) string {
	if !strings.ContainsFunc(s, outsidePrintableASCII) {
		return s
	}
	if cached, seen := f.drawables[s]; seen {
		return cached
	}

	if f.drawables == nil || len(f.drawables) >= maxCachedTexts {
		f.drawables = map[string]string{}
	}
	kept := strings.Clone(s) // keeping s itself would move every caller's text to the heap
	f.drawables[kept] = f.drawable(kept)
	return f.drawables[kept]
}

func outsidePrintableASCII(r rune) bool { return r < ' ' || r > '~' }

// drawable turns any text into one line of letters that the fonts have. It composes accents with their letters, drops
// the characters that are not meant to show, and replaces whatever else cannot be drawn with U+FFFD.
func (f *fontCache) drawable(s string) string {
	const drop = -1
	marksLeft := 0 // how many more marks the last letter may carry
	return strings.Map(func(r rune) rune {
		found := f.letter(r).found
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return drop
		case unicode.IsMark(r):
			if !found || marksLeft == 0 {
				return drop
			}
			marksLeft--
			return r
		case unicode.IsSpace(r) && (!found || unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp)):
			marksLeft = 0
			return ' '
		case text.IsPadButton(r) || found && !unicode.IsControl(r):
			marksLeft = maxMarks
			return r
		}
		marksLeft = 0
		return utf8.RuneError
	}, norm.NFC.String(s))
}

// joinsPrevious reports whether a character is part of the letter before it, so that text may not be cut between them.
func joinsPrevious(r rune) bool { return unicode.IsMark(r) || r == 'ﾞ' || r == 'ﾟ' }

// placeMark returns where a combining mark goes, in ems from the letter's origin. It also grows the letter's bounds, so
// that the next mark stacks on this one. The fonts have tables for this, but reading those needs a shaping engine.
func (l *letter) placeMark(r rune, mark *letter) Point {
	middle := (mark.Left + mark.Right) / 2
	at := Point{(l.Left+l.Right)/2 - middle, 0}
	switch {
	case r == '\u3099' || r == '\u309a': // the voicing marks of kana go at the top right
		at.X = l.Advance - markGap - middle
	case mark.Bottom < -Baseline: // the mark goes above the letter
		at.Y = min(l.Top-markGap-mark.Bottom, 0)
		l.Top = at.Y + mark.Top
	case mark.Top > 0: // the mark goes below the letter
		at.Y = max(l.Bottom+markGap-mark.Top, 0)
		l.Bottom = at.Y + mark.Bottom
	}
	return at
}
