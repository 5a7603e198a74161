package fonts

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Glyph is a letter's font and measures. They are in ems from its origin on the
// baseline, with y downwards, and so the same in any window.
type Glyph struct {
	File                     int // in Files
	Advance                  float32
	Left, Top, Right, Bottom float32 // of its ink
}

// parsed reads each font on first need.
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

// Find looks a letter up in the first font that has it.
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
			// sfnt cannot read the outline of 峯, which FreeType draws. Han fill their square.
			ink = fixed.Rectangle26_6{Min: fixed.Point26_6{Y: -em}, Max: fixed.Point26_6{X: em}}
			advance = em
		}
		return Glyph{file, ems(advance), ems(ink.Min.X), ems(ink.Min.Y), ems(ink.Max.X), ems(ink.Max.Y)}, true
	}
	return Glyph{}, false
}
