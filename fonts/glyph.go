package fonts

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Glyph says which font has a letter, and how large the letter is. The measures are in ems, which are multiples of
// the text's size, so they hold in any window. They start at the letter's origin on the baseline, with y downwards.
type Glyph struct {
	File                     int     // the font's index in Files
	Advance                  float32 // the distance to the next letter's origin
	Left, Top, Right, Bottom float32 // the bounds of what is drawn
}

// parsed holds a function for each font that parses the font when it is first needed.
var parsed = func() (fonts [len(Files)]func() *sfnt.Font) {
	for i := range Files {
		fonts[i] = sync.OnceValue(func() *sfnt.Font {
			f, err := sfnt.Parse(Files[i]())
			if err != nil {
				panic(err) // the files are part of the program
			}
			return f
		})
	}
	return fonts
}()

// Find returns a letter's glyph in the first font that has it, and reports whether any font does.
func Find(r rune) (Glyph, bool) {
	var buffer sfnt.Buffer
	for file, parse := range parsed {
		f := parse()
		index, err := f.GlyphIndex(&buffer, r)
		if err != nil || index == 0 {
			continue
		}

		em := fixed.Int26_6(f.UnitsPerEm())
		ems := func(length fixed.Int26_6) float32 { return float32(length) / float32(em) }
		ink, advance, err := f.GlyphBounds(&buffer, index, em, font.HintingNone)
		if err != nil {
			// The sfnt package cannot read the outline of 峯, although SDL_ttf draws it. Such a Han character fills its
			// square, so the square serves as its bounds.
			ink = fixed.Rectangle26_6{Min: fixed.Point26_6{Y: -em}, Max: fixed.Point26_6{X: em}}
			advance = em
		}
		return Glyph{
			File:    file,
			Advance: ems(advance),
			Left:    ems(ink.Min.X),
			Top:     ems(ink.Min.Y),
			Right:   ems(ink.Max.X),
			Bottom:  ems(ink.Max.Y),
		}, true
	}
	return Glyph{}, false
}
