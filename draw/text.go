package draw

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic/text"
)

// The alignments: the part of a text's width that lies left of its anchor.
const (
	left   float32 = 0
	centre float32 = 0.5
	right  float32 = 1
)

const (
	// baseline is how far below the middle of the capitals it lies, in ems.
	baseline = 0.365
	// smallest is how far text shrinks to fit before it is cut short instead.
	smallest = 0.62
)

// style is how a line of text looks.
type style struct {
	size    float32
	colour  colour
	align   float32
	fit     float32 // the widest that it may be; 0 for no limit
	outline colour  // none if it is clear
	zoom    float32 // for text in motion; 0 is as 1
}

func (c *canvas) width(s string, size float32) float32 {
	var ems float32
	for _, r := range s {
		ems += c.letters.advance(r)
	}
	return ems * size
}

// text draws a line with its anchor at a point, half way up the capitals, and
// returns its width.
func (c *canvas) text(s string, at point, st style) float32 {
	width, cut := c.width(s, st.size), false
	if st.fit > 0 && width > st.fit {
		st.size = float32(int(max(st.size*st.fit/width, st.size*smallest)))
		width = c.width(s, st.size)
	}
	for st.fit > 0 && width > st.fit && s != "" {
		_, last := utf8.DecodeLastRuneInString(s)
		s, cut = s[:len(s)-last], true
		width = c.width(s, st.size) + c.width("…", st.size)
	}
	st.zoom = choose(st.zoom == 0, 1, st.zoom)
	origin := at.plus(-st.align*width*st.zoom, baseline*st.size*st.zoom)
	if st.outline.A > 0 {
		c.run(s, origin, st, outlineArt, st.outline.fade(float32(st.colour.A)/255))
	}
	if end := c.run(s, origin, st, letterArt, st.colour); cut {
		c.run("…", end, st, letterArt, st.colour)
	}
	if c.spy != nil && c.spy.text != nil && s != "" {
		c.spy.text(strings.Clone(s), rect{at.x - st.align*width, at.y - 0.45*st.size, width, 0.9 * st.size}, cut)
	}
	return width
}

// run draws letters from an origin on the baseline, and returns where they end.
func (c *canvas) run(s string, origin point, st style, id artID, tint colour) point {
	zoomed := func(pixels int32) int32 { return round(float32(pixels) * st.zoom) }
	for _, r := range s {
		advance := c.letters.advance(r) * st.size * st.zoom
		if isPadButton(r) {
			c.put(stamp{padButtonArt, r - text.PadSouth, 1.2 * st.size}, origin.plus(advance/2, -baseline*st.size), tint)
		} else if r != ' ' {
			letter := c.sprite(c.key(stamp{id, r, st.size}))
			x, y := c.pixel(origin)
			to := sdl.Rect{X: x + zoomed(letter.offset.X), Y: y + zoomed(letter.offset.Y), W: zoomed(letter.area.W), H: zoomed(letter.area.H)}
			c.add(quad{letter.page, letter.area, to, tint})
		}
		origin.x += advance
	}
	return origin
}

func isPadButton(r rune) bool { return r >= text.PadSouth && r <= text.PadNorth }

// number draws a number without allocating.
func (c *canvas) number(n int64, at point, st style) float32 {
	var digits [32]byte
	return c.text(string(text.AppendNumber(digits[:0], n)), at, st)
}

// paragraph draws text in lines, in the middle of a box, smaller if need be.
func (c *canvas) paragraph(s string, box rect, st style) {
	const leading = 1.4
	least := st.size * smallest
	for st.size > least && float32(c.lines(s, st.size, box.w))*st.size*leading > box.h {
		st.size--
	}
	lines := min(c.lines(s, st.size, box.w), max(int(box.h/(st.size*leading)), 1))
	at := point{box.x + st.align*box.w, box.centre().y - float32(lines-1)*st.size*leading/2}
	st.fit = box.w
	for ; lines > 1; lines-- {
		var line string
		line, s = c.breakLine(s, st.size, box.w)
		c.text(line, at, st)
		at.y += st.size * leading
	}
	c.text(s, at, st)
}

func (c *canvas) lines(s string, size, width float32) (count int) {
	for ; s != ""; count++ {
		_, s = c.breakLine(s, size, width)
	}
	return count
}

// breakLine cuts at a space or between Japanese letters, and anywhere in a word
// that is wider than a line, such as a path.
func (c *canvas) breakLine(s string, size, width float32) (line, rest string) {
	var used float32
	cut := 0
	for i, r := range s {
		if r == ' ' || r >= 0x3000 && !unicode.IsPunct(r) && !strings.ContainsRune("ーっゃゅょッャュョ", r) {
			cut = i
		}
		if used += c.letters.advance(r) * size; used > width && i > 0 {
			cut = choose(cut > 0, cut, i)
			return s[:cut], strings.TrimLeft(s[cut:], " ")
		}
	}
	return s, ""
}
