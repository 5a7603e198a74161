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
	// mostMarks is how many accents a letter carries. More would climb over other text.
	mostMarks = 2
	// markGap lies between an accent and what it stands on, in ems.
	markGap = 0.05
	// mostSpellings bounds the memory that text seen once can take.
	mostSpellings = 1024
)

// fontCache measures the letters of the embedded fonts.
type fontCache struct {
	known     map[rune]*letter
	spellings map[string]string
}

// letter is a character as it is drawn.
type letter struct {
	fonts.Glyph
	found bool // in any font
	mark  bool // it has no width, and sits on the letter before it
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
		l.Advance = 1.25
	}
	if f.known == nil {
		f.known = map[rune]*letter{}
	}
	f.known[r] = l
	return l
}

// advance is a letter's width in ems.
func (f *fontCache) advance(r rune) float32 { return f.letter(r).Advance }

// spell is drawable, without allocating for text that it has seen.
func (f *fontCache) spell(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s
	}
	if spelling, seen := f.spellings[s]; seen {
		return spelling
	}
	if f.spellings == nil || len(f.spellings) >= mostSpellings {
		f.spellings = map[string]string{}
	}
	kept := strings.Clone(s) // or every caller's text would move to the heap
	f.spellings[kept] = f.drawable(kept)
	return f.spellings[kept]
}

// drawable turns any text into one line of letters that the fonts have. Accents
// join their letters, what is not meant to show goes, and the rest is U+FFFD.
func (f *fontCache) drawable(s string) string {
	room := 0 // for marks on the last letter
	return strings.Map(func(r rune) rune {
		found := f.letter(r).found
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		case unicode.IsMark(r):
			if !found || room == 0 {
				return -1
			}
			room--
			return r
		case unicode.IsSpace(r) && (!found || unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp)):
			room = 0
			return ' '
		case text.IsPadButton(r) || found && !unicode.IsControl(r):
			room = mostMarks
			return r
		}
		room = 0
		return utf8.RuneError
	}, norm.NFC.String(s))
}

// joinsLast reports whether a character is part of the letter before it, so that
// text may not be cut there.
func joinsLast(r rune) bool { return unicode.IsMark(r) || r == 'ﾞ' || r == 'ﾟ' }

// carry puts a mark on a letter, which grows by it. It returns the mark's origin,
// in ems from the letter's. The fonts' own tables for this need a shaping engine.
func (l *letter) carry(r rune, mark *letter) Point {
	middle := (mark.Left + mark.Right) / 2
	at := Point{(l.Left+l.Right)/2 - middle, 0}
	switch {
	case r == '\u3099' || r == '\u309a': // kana are voiced at the top right
		at.X = l.Advance - markGap - middle
	case mark.Bottom < -Baseline:
		at.Y = min(l.Top-markGap-mark.Bottom, 0)
		l.Top = at.Y + mark.Top
	case mark.Top > 0:
		at.Y = max(l.Bottom+markGap-mark.Top, 0)
		l.Bottom = at.Y + mark.Bottom
	}
	return at
}
