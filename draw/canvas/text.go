package canvas

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic/text"
)

// These are the values of Style.Align. Each is the part of a text's width that lies to the left of its anchor.
const (
	Left   float32 = 0
	Centre float32 = 0.5
	Right  float32 = 1
)

const (
	// Baseline is how far the baseline lies below the middle of the capitals, in ems. An em is the size of the text.
	Baseline = 0.365
	// Readable is the smallest size that can be read from a sofa. Text that is too wide at this size is cut short.
	Readable = 20
	// Leading is the distance between the lines of a paragraph, in ems.
	Leading = 1.3
)

// A Style says how a line of text looks.
type Style struct {
	Size    float32 // the length of an em on the screen
	Colour  Colour
	Align   float32 // Left, Centre or Right
	Fit     float32 // the widest that the text may be; 0 for no limit
	Outline Colour  // the zero value draws no outline
	Drop    float32 // how far below the text its outline is repeated, as a shadow
	Zoom    float32 // stretches the baked letters, for text in motion; 0 means 1
}

// Letters and their outlines come from the fonts, so their art has nothing to paint. The code is the character.
var (
	letterArt    = &Art{}
	outlineArt   = &Art{}
	padButtonArt = &Art{Paint: paintPadButton, Mask: true}
)

// ellipsis ends a text that has been cut short.
const ellipsis = "…"

// Width measures a line of text.
func (c *Canvas) Width(s string, size float32) float32 {
	var ems float32
	for _, r := range c.fonts.cachedDrawable(s) {
		ems += c.fonts.advance(r)
	}
	return ems * size
}

// Text draws one line of text and returns its width. The point is its anchor, which lies half way up the capitals.
// Text that is wider than the style allows is made smaller, and then cut short.
func (c *Canvas) Text(s string, at Point, st Style) float32 {
	s = c.fonts.cachedDrawable(s)
	width := c.Width(s, st.Size)
	if st.Fit > 0 && width > st.Fit {
		// Shrinking only to even sizes leaves fewer letters to bake.
		evenSize := 2 * float32(int(st.Size*st.Fit/width/2))
		st.Size = min(max(evenSize, Readable), st.Size)
		width = c.Width(s, st.Size)
	}
	cut := st.Fit > 0 && width > st.Fit
	if cut {
		ellipsisWidth := c.Width(ellipsis, st.Size)
		s = s[:c.bytesThatFit(s, st.Size, st.Fit-ellipsisWidth)]
		width = c.Width(s, st.Size) + ellipsisWidth
	}

	st.Zoom = cmp.Or(st.Zoom, 1)
	origin := at.Plus(-st.Align*width*st.Zoom, Baseline*st.Size*st.Zoom)
	c.drawLayers(s, origin, st, cut)

	if c.Spy.Text != nil && s != "" && !c.rehearsing {
		zoom := min(st.Zoom, 1)
		box := Rect{at.X - st.Align*width*zoom, at.Y - 0.45*st.Size*zoom, width * zoom, 0.9 * st.Size * zoom}
		c.Spy.Text(strings.Clone(s), box, cut)
	}
	return width
}

// drawLayers draws a line's shadow, then its outline, then its letters. A line that was cut ends in an ellipsis.
func (c *Canvas) drawLayers(s string, origin Point, st Style, cut bool) {
	outline := st.Outline.Fade(float32(st.Colour.A) / 255)
	if outline.A > 0 {
		if st.Drop > 0 {
			c.drawLetters(s, origin.Plus(0, st.Drop), st, outlineArt, outline)
		}
		end := c.drawLetters(s, origin, st, outlineArt, outline)
		if cut {
			c.drawLetters(ellipsis, end, st, outlineArt, outline)
		}
	}

	end := c.drawLetters(s, origin, st, letterArt, st.Colour)
	if cut {
		c.drawLetters(ellipsis, end, st, letterArt, st.Colour)
	}
}

// bytesThatFit returns how many bytes of a text, in whole letters, fit in a width.
func (c *Canvas) bytesThatFit(s string, size, width float32) (end int) {
	var used float32
	for i, r := range s {
		if !joinsPrevious(r) {
			end = i
		}
		used += c.fonts.advance(r) * size
		if used > width {
			return end
		}
	}
	return len(s)
}

// drawLetters draws letters or their outlines from an origin on the baseline, and returns where they end.
func (c *Canvas) drawLetters(s string, origin Point, st Style, kind *Art, tint Colour) Point {
	em := st.Size * st.Zoom
	var last letter
	for _, r := range s {
		l := c.fonts.letter(r)
		at := origin
		if l.mark {
			shift := last.placeMark(r, l)
			at = origin.Plus((shift.X-last.Advance)*em, shift.Y*em)
		} else {
			last = *l
		}

		if text.IsPadButton(r) {
			button := padButtonArt.Stamp(r-text.PadSouth, 1.2*st.Size)
			c.Put(button, at.Plus(l.Advance*em/2, -Baseline*st.Size), tint)
		} else if r != ' ' {
			c.putLetter(Stamp{kind, r, st.Size}, at, st.Zoom, tint)
		}
		origin.X += l.Advance * em
	}
	return origin
}

func (c *Canvas) putLetter(s Stamp, origin Point, zoom float32, tint Colour) {
	zoomed := func(pixels int32) int32 { return round(float32(pixels) * zoom) }
	sprite := c.stamp(s)
	x, y := c.Pixel(origin)
	to := sdl.Rect{
		X: x + zoomed(sprite.offset.X),
		Y: y + zoomed(sprite.offset.Y),
		W: zoomed(sprite.area.W),
		H: zoomed(sprite.area.H),
	}
	c.add(quad{page: sprite.page, from: sprite.area, to: to, tint: tint})
}

// Number draws a number without allocating, and returns its width. A number that grows too wide is zoomed to fit, so
// it needs no new sprites.
func (c *Canvas) Number(n int64, at Point, st Style) float32 {
	var buffer [32]byte
	digits := string(text.AppendNumber(buffer[:0], n))
	width := c.Width(digits, st.Size)
	if st.Fit > 0 && width > st.Fit {
		st.Zoom = st.Fit / width
		width = st.Fit
		st.Fit = 0
	}
	c.Text(digits, at, st)
	return width
}

// Paragraph breaks text into lines, and draws them centred between the top and the bottom of a box. Text that does not
// fit is made smaller, and then cut short.
func (c *Canvas) Paragraph(s string, box Rect, st Style) {
	s = c.fonts.cachedDrawable(s)
	for st.Size > Readable && float32(c.Lines(s, st.Size, box.W))*st.Size*Leading > box.H {
		st.Size -= 2
	}
	maxLines := max(int(box.H/(st.Size*Leading)), 1)
	lines := min(c.Lines(s, st.Size, box.W), maxLines)

	at := Point{box.X + st.Align*box.W, box.Centre().Y - float32(lines-1)*st.Size*Leading/2}
	st.Fit = box.W
	for ; lines > 1; lines-- {
		var line string
		line, s = c.breakLine(s, st.Size, box.W)
		c.Text(line, at, st)
		at.Y += st.Size * Leading
	}
	c.Text(s, at, st)
}

// Lines returns how many lines a text takes when it is broken to a width.
func (c *Canvas) Lines(s string, size, width float32) int {
	count := 0
	s = c.fonts.cachedDrawable(s)
	for s != "" {
		_, s = c.breakLine(s, size, width)
		count++
	}
	return count
}

// breakLine splits off the first line of a text. It breaks at a space or between Japanese letters. A word that is wider
// than a line, such as a path, is broken between any two letters.
func (c *Canvas) breakLine(s string, size, width float32) (line, rest string) {
	end := c.bytesThatFit(s, size, width)
	if end == len(s) {
		return s, ""
	}

	_, firstLetterBytes := utf8.DecodeRuneInString(s)
	cut := max(end, firstLetterBytes)
	betweenWords := 0
	last := ' '
	for i, r := range s {
		if i > end {
			break
		}
		if i > 0 && mayBeginLine(r) {
			cut = i
			if endsWord(last, r) {
				betweenWords = i
			}
		}
		last = r
	}

	// A break between words is better, unless it leaves the line much shorter.
	if betweenWords > cut*2/3 {
		cut = betweenWords
	}
	return s[:cut], strings.TrimLeft(s[cut:], " ")
}

// mayBeginLine reports whether a line may be broken before a character.
func mayBeginLine(r rune) bool {
	const (
		firstCJK     = 0x3000
		neverAtStart = "ーっゃゅょッャュョｰｯｬｭｮ" // the long vowel mark and the small kana
	)
	if r < firstCJK {
		return r == ' '
	}
	// Korean has spaces, so it is broken only at those.
	return !joinsPrevious(r) && !unicode.In(r, unicode.Punct, unicode.Hangul) && !strings.ContainsRune(neverAtStart, r)
}

// endsWord guesses whether a word ends between two characters. Japanese has no spaces, but its words mostly end in
// hiragana or at a stop, and begin with something else.
func endsWord(before, after rune) bool {
	if after == ' ' || before == '、' || before == '。' {
		return true
	}
	return unicode.Is(unicode.Hiragana, before) && !unicode.Is(unicode.Hiragana, after)
}
