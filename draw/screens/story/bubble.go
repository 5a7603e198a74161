package story

import (
	"strings"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

// drawBubble draws the words over the speaker's head, which leaves the landmark in the middle of the stage in sight.
// There is no room over a giant, so its bubble is beside it.
func (p *Painter) drawBubble(talk *view.Talk, words string, age float32) {
	const width, height, top, margin = 520, 148, 110, 20
	side := kit.Right
	if talk.ByHero {
		side = kit.Left
	}
	rising := p.Moving(10*(1-kit.EaseOut(age/10)), 0)
	bubble := rect(side.Pick(margin, logic.ScreenWidth-margin-width), top+rising, width, height)

	if talk.Sight.HasGiant() && !talk.ByHero {
		bubble.X = giantBox.X - width - margin
		p.Plate(bubble, 24, canvas.White)
		p.Put(art.BubbleTail.Stamp(0, 100), pt(bubble.Right()+2, bubble.Centre().Y), canvas.White)
	} else {
		p.Plate(bubble, 24, canvas.White)
		tailAt := pt(bubble.Centre().X-side.Sign()*90, bubble.Bottom()+2)
		p.Turn(art.BubbleTail.Stamp(int32(side), 100), tailAt, 1, 1, -90*side.Sign(), canvas.White)
	}

	colour := cast.Characters[talk.Speaking().Character].Colour
	p.Ribbon(talk.Name, pt(bubble.Centre().X+side.Sign()*140, bubble.Y-4), kit.Small, colour, 1)
	inside := rect(bubble.X+22, bubble.Y+16, bubble.W-40, bubble.H-24)
	p.drawSpokenWords(words, inside)
}

// drawSpokenWords breaks words into lines only where the speaker would pause. Spoken Japanese has long runs of kana,
// which a paragraph would break in the middle of a word. If they do not fit that way, they are drawn as a paragraph.
func (p *Painter) drawSpokenWords(words string, box canvas.Rect) {
	st := style{Size: kit.Medium, Colour: art.Ink}
	var lines [3]string
	count := 0
	for rest := words; rest != ""; count++ {
		end := p.lastPauseWithin(rest, st.Size, box.W)
		if end == 0 || count == len(lines) {
			p.Paragraph(words, box, st)
			return
		}
		lines[count] = rest[:end]
		rest = strings.TrimLeft(rest[end:], " ")
	}

	step := st.Size * canvas.Leading
	top := box.Centre().Y - float32(count-1)*step/2
	for i, line := range lines[:count] {
		p.Text(line, pt(box.X, top+float32(i)*step), st)
	}
}

// lastPauseWithin returns the length in bytes of the longest start of a text that fits a width and ends at a space,
// after Japanese punctuation or with the text. It returns 0 if there is none.
func (p *Painter) lastPauseWithin(s string, size, width float32) (end int) {
	const stops = "、。！？"
	if p.Width(s, size) <= width {
		return len(s)
	}
	afterStop := false
	for i, r := range s {
		isStop := strings.ContainsRune(stops, r)
		isPause := r == ' ' || afterStop && !isStop
		if isPause && p.Width(s[:i], size) <= width {
			end = i
		}
		afterStop = isStop
	}
	return end
}
