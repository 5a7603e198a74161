package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/text"
)

// stat is a labelled number beside a board.
type stat struct {
	label  *text.Phrase
	value  int64
	outOf  int64 // a goal, or 0
	format statFormat
	// minor says that the statistic takes only one small line.
	minor bool
}

// statFormat is how a stat's value is written.
type statFormat uint8

const (
	wholeNumber statFormat = iota
	stopwatch              // ticks, written as a time
	hundredths             // hundredths, written with a decimal point
	timeBehind             // hundredths of a second, written with their sign
)

// These are the heights that stats take in a list.
const (
	majorStep = 78
	minorStep = 30
)

// appendTo appends the stat's value as text.
func (st stat) appendTo(b []byte) []byte {
	switch {
	case st.format == stopwatch:
		return text.AppendStopwatch(b, max(st.value, 0)*100/logic.TicksPerSecond)
	case st.format == timeBehind && st.value >= 0:
		return text.AppendHundredths(append(b, '+'), st.value)
	case st.format != wholeNumber:
		return text.AppendHundredths(b, st.value)
	case st.outOf > 0:
		return appendOutOf(b, st.value, st.outOf)
	}
	return text.AppendNumber(b, st.value)
}

// appendOutOf appends two numbers, as in "3 / 40".
func appendOutOf(b []byte, value, goal int64) []byte {
	b = text.AppendNumber(b, value)
	b = append(b, " / "...)
	return text.AppendNumber(b, goal)
}

// drawStat draws a stat's label at a point, and below it the value in the given style.
func (p *Painter) drawStat(one stat, at canvas.Point, value style) {
	label := value
	label.Size = kit.Small
	label.Colour = p.Theme.Dim
	p.Text(p.Say(one.label), at, label)

	var buffer [32]byte
	p.Text(string(one.appendTo(buffer[:0])), at.Plus(0, 14+value.Size/2), value)
}

// drawMinorStat draws a stat's label at the left of a line, and its value at the right.
func (p *Painter) drawMinorStat(one stat, line canvas.Rect) {
	value := style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Right}
	if one.format == timeBehind {
		value.Colour = p.Theme.Accent
		if one.value > 0 {
			value.Colour = p.Theme.Alarm
		}
	}

	var buffer [32]byte
	y := line.Centre().Y
	width := p.Text(string(one.appendTo(buffer[:0])), pt(line.Right(), y), value)
	p.Text(p.Say(one.label), pt(line.X, y), style{Size: kit.Small, Colour: p.Theme.Dim, Fit: line.W - width - 8})
}

// sideStatStep is the height that each number at the foot of a column takes.
const sideStatStep = 72

// drawSideStat draws a labelled number at the foot of the column beside the board that does not have the coming pieces.
// The places for such numbers count upwards from 0.
func (s *seatView) drawSideStat(p *Painter, place int, label *text.Phrase, value int64) {
	const height = 60
	y := s.layout.well.Bottom() - 4 - height - sideStatStep*float32(place)
	box := rect(s.layout.outer-columnWidth/2, y, columnWidth, height)
	p.Plate(box, 14, p.Theme.Well)
	p.Text(p.Say(label), box.Centre().Plus(0, -14), kit.Centred(kit.Small, p.Theme.OnWell))
	p.Number(value, box.Centre().Plus(0, 13), kit.Fitted(kit.Centred(kit.Normal, canvas.White), box.W-6))
}

// drawSoloStats draws the panel beside a board that plays alone: the player, the rules, the score,
// the game's own stats and the result to beat.
func (s *seatView) drawSoloStats(p *Painter) {
	const width, heading = 280, 104
	arena := s.arena
	stats := s.board.stats(s, p.stats[:0])

	box := rect(s.layout.well.X-s.statsMargin-width, 88, width, heading+majorStep+heightOf(stats))
	if arena.Best != "" {
		box.H += 62
	}
	p.Plate(box, 20, p.Theme.Panel)

	x := box.Right() - 20
	flushRight := func(size float32, c canvas.Colour) style {
		return style{Size: size, Colour: c, Align: canvas.Right, Fit: width - 40}
	}
	p.Text(arena.Names[s.index], pt(x, box.Y+30), flushRight(kit.Medium, p.Theme.Seats[s.index]))
	p.Text(arena.Caption, pt(x, box.Y+62), flushRight(kit.Small, p.Theme.Dim))

	y := box.Y + heading
	major := flushRight(kit.Large, p.Theme.Text)
	p.drawStat(stat{label: text.Score, value: s.status().Score}, pt(x, y), major)
	y += majorStep
	for _, one := range stats {
		if one.minor {
			p.drawMinorStat(one, rect(box.X+20, y-14, width-40, minorStep))
			y += minorStep
		} else {
			p.drawStat(one, pt(x, y), major)
			y += majorStep
		}
	}

	if arena.Best != "" {
		p.Text(p.Say(text.Best), pt(x, y), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right})
		p.Text(arena.Best, pt(x, y+28), flushRight(kit.Normal, p.Theme.Accent))
	}
}

// heightOf is the height of a list of stats.
func heightOf(stats []stat) (height float32) {
	for _, one := range stats {
		if one.minor {
			height += minorStep
		} else {
			height += majorStep
		}
	}
	return height
}
