package canvas

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic/text"
)

// The alignments: the part of a text's width that lies left of its anchor.
const (
	Left   float32 = 0
	Centre float32 = 0.5
	Right  float32 = 1
)

const (
	// Baseline is how far below the middle of the capitals it lies, in ems.
	Baseline = 0.365
	// Readable is the least size that can be read from a sofa. Text shrinks no further to
	// fit, and is cut short instead.
	Readable = 20
	// Leading is the distance between the lines of a paragraph, in ems.
	Leading = 1.3
)

// Style is how a line of text looks.
type Style struct {
	Size    float32
	Colour  Colour
	Align   float32
	Fit     float32 // the widest that it may be; 0 for no limit
	Outline Colour  // none if it is clear
	Drop    float32 // how far the outline is repeated below, as a shadow
	Zoom    float32 // for text in motion; 0 is as 1
}

// Letters come from the fonts, so their art has nothing to paint.
var letterArt, outlineArt, padButtonArt = &Art{}, &Art{}, &Art{Paint: paintPadButton, Mask: true}

// Width measures a line of text.
func (c *Canvas) Width(s string, size float32) float32 {
	var ems float32
	for _, r := range c.fonts.spell(s) {
		ems += c.fonts.advance(r)
	}
	return ems * size
}

// Text draws a line with its anchor at a point, half way up the capitals, and
// returns its width.
func (c *Canvas) Text(s string, at Point, st Style) float32 {
	s = c.fonts.spell(s)
	width := c.Width(s, st.Size)
	cut := false
	if st.Fit > 0 && width > st.Fit {
		st.Size = min(max(2*float32(int(st.Size*st.Fit/width/2)), Readable), st.Size) // few sizes, for the atlas's sake
		width = c.Width(s, st.Size)
	}
	if st.Fit > 0 && width > st.Fit {
		ellipsis := c.Width("…", st.Size)
		s = s[:c.fitting(s, st.Size, st.Fit-ellipsis)]
		cut = true
		width = c.Width(s, st.Size) + ellipsis
	}
	st.Zoom = cmp.Or(st.Zoom, 1)
	origin := at.Plus(-st.Align*width*st.Zoom, Baseline*st.Size*st.Zoom)
	if outline := st.Outline.Fade(float32(st.Colour.A) / 255); outline.A > 0 {
		if st.Drop > 0 {
			c.run(s, origin.Plus(0, st.Drop), st, outlineArt, outline)
		}
		if end := c.run(s, origin, st, outlineArt, outline); cut {
			c.run("…", end, st, outlineArt, outline)
		}
	}
	if end := c.run(s, origin, st, letterArt, st.Colour); cut {
		c.run("…", end, st, letterArt, st.Colour)
	}
	if zoom := min(st.Zoom, 1); c.Spy.Text != nil && s != "" && !c.rehearsing {
		c.Spy.Text(strings.Clone(s), Rect{at.X - st.Align*width*zoom, at.Y - 0.45*st.Size*zoom, width * zoom, 0.9 * st.Size * zoom}, cut)
	}
	return width
}

// fitting returns how many bytes of text, in whole letters, fit in a width.
func (c *Canvas) fitting(s string, size, width float32) (end int) {
	var used float32
	for i, r := range s {
		if !joinsLast(r) {
			end = i
		}
		used += c.fonts.advance(r) * size
		if used > width {
			return end
		}
	}
	return len(s)
}

// run draws letters from an origin on the baseline, and returns where they end.
func (c *Canvas) run(s string, origin Point, st Style, kind *Art, tint Colour) Point {
	em := st.Size * st.Zoom
	var last letter
	for _, r := range s {
		l := c.fonts.letter(r)
		at := origin
		if l.mark {
			shift := last.carry(r, l)
			at = origin.Plus((shift.X-last.Advance)*em, shift.Y*em)
		} else {
			last = *l
		}
		if text.IsPadButton(r) {
			c.Put(Stamp{padButtonArt, r - text.PadSouth, 1.2 * st.Size}, at.Plus(l.Advance*em/2, -Baseline*st.Size), tint)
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
	to := sdl.Rect{X: x + zoomed(sprite.offset.X), Y: y + zoomed(sprite.offset.Y), W: zoomed(sprite.area.W), H: zoomed(sprite.area.H)}
	c.add(quad{page: sprite.page, from: sprite.area, to: to, tint: tint})
}

// Number draws a number without allocating. One that grows too wide is zoomed to fit,
// and so needs no new sprite.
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

// Paragraph draws text in lines, in the middle of a box, smaller if need be.
func (c *Canvas) Paragraph(s string, box Rect, st Style) {
	s = c.fonts.spell(s)
	for st.Size > Readable && float32(c.Lines(s, st.Size, box.W))*st.Size*Leading > box.H {
		st.Size -= 2
	}
	lines := min(c.Lines(s, st.Size, box.W), max(int(box.H/(st.Size*Leading)), 1))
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

// Lines counts those that text is broken into.
func (c *Canvas) Lines(s string, size, width float32) (count int) {
	for s = c.fonts.spell(s); s != ""; count++ {
		_, s = c.breakLine(s, size, width)
	}
	return count
}

// breakLine cuts at a space or between Japanese letters, and between any letters
// of a word that is wider than a line, such as a path.
func (c *Canvas) breakLine(s string, size, width float32) (line, rest string) {
	end := c.fitting(s, size, width)
	if end == len(s) {
		return s, ""
	}
	_, first := utf8.DecodeRuneInString(s)
	cut := max(end, first)
	betweenWords := 0
	last := ' '
	for i, r := range s {
		if i > end {
			break
		}
		if i > 0 && mayBeginLine(r) {
			cut = i
			// Japanese words mostly end in hiragana or at a stop, and begin otherwise.
			if r == ' ' || last == '、' || last == '。' || unicode.Is(unicode.Hiragana, last) && !unicode.Is(unicode.Hiragana, r) {
				betweenWords = i
			}
		}
		last = r
	}
	if betweenWords > cut*2/3 {
		cut = betweenWords
	}
	return s[:cut], strings.TrimLeft(s[cut:], " ")
}

func mayBeginLine(r rune) bool {
	return r == ' ' || r >= 0x3000 && !joinsLast(r) && !unicode.In(r, unicode.Punct, unicode.Hangul) &&
		!strings.ContainsRune("ーっゃゅょッャュョｰｯｬｭｮ", r)
}
