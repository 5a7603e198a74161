package score

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// Stat is a labelled number beside a board.
type Stat struct {
	Label  *text.Phrase
	Value  int64
	OutOf  int64 // a goal, or 0
	Format Format
	// Minor says that the statistic takes only one small line.
	Minor bool
}

// Format is how a stat's value is written.
type Format uint8

// These are the formats.
const (
	WholeNumber Format = iota
	Stopwatch          // ticks, written as a time
	Hundredths         // hundredths, written with a decimal point
	TimeBehind         // hundredths of a second, written with their sign
)

// These are the heights that stats take in a list.
const (
	majorStep = 78
	MinorStep = 30
)

// appendTo appends the stat's value as text.
func (st Stat) appendTo(b []byte) []byte {
	switch {
	case st.Format == Stopwatch:
		return text.AppendStopwatch(b, max(st.Value, 0)*100/logic.TicksPerSecond)
	case st.Format == TimeBehind && st.Value >= 0:
		return text.AppendHundredths(append(b, '+'), st.Value)
	case st.Format != WholeNumber:
		return text.AppendHundredths(b, st.Value)
	case st.OutOf > 0:
		return AppendOutOf(b, st.Value, st.OutOf)
	}
	return text.AppendNumber(b, st.Value)
}

// AppendOutOf appends two numbers, as in "3 / 40".
func AppendOutOf(b []byte, value, goal int64) []byte {
	b = text.AppendNumber(b, value)
	b = append(b, " / "...)
	return text.AppendNumber(b, goal)
}

// DrawStat draws a stat's label at a point, and below it the value in the given style.
func (p *Painter) DrawStat(one Stat, at canvas.Point, value canvas.Style) {
	label := value
	label.Size = kit.Small
	label.Colour = p.Theme.Dim
	p.Text(p.Say(one.Label), at, label)

	var buffer [32]byte
	p.Text(string(one.appendTo(buffer[:0])), at.Plus(0, 14+value.Size/2), value)
}

// DrawMinorStat draws a stat's label at the left of a line, and its value at the right.
func (p *Painter) DrawMinorStat(one Stat, line canvas.Rect) {
	value := style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Right}
	if one.Format == TimeBehind {
		value.Colour = p.Theme.Accent
		if one.Value > 0 {
			value.Colour = p.Theme.Alarm
		}
	}

	var buffer [32]byte
	y := line.Centre().Y
	width := p.Text(string(one.appendTo(buffer[:0])), pt(line.Right(), y), value)
	p.Text(p.Say(one.Label), pt(line.X, y), style{Size: kit.Small, Colour: p.Theme.Dim, Fit: line.W - width - 8})
}

// DrawSoloStats draws the panel beside a board that plays alone: the player, the rules, the score,
// the game's own stats and the result to beat. Right is the x of the panel's right edge.
func (p *Painter) DrawSoloStats(arena *view.Arena, seat int, stats []Stat, right float32) {
	const width, heading = 280, 104

	box := rect(right-width, 88, width, heading+majorStep+heightOf(stats))
	if arena.Best != "" {
		box.H += 62
	}
	p.Plate(box, 20, p.Theme.Panel)

	x := box.Right() - 20
	flushRight := func(size float32, c canvas.Colour) style {
		return style{Size: size, Colour: c, Align: canvas.Right, Fit: width - 40}
	}
	p.Text(arena.Names[seat], pt(x, box.Y+30), flushRight(kit.Medium, p.Theme.Seats[seat]))
	p.Text(arena.Caption, pt(x, box.Y+62), flushRight(kit.Small, p.Theme.Dim))

	y := box.Y + heading
	major := flushRight(kit.Large, p.Theme.Text)
	p.DrawStat(Stat{Label: text.Score, Value: arena.Round.Status[seat].Score}, pt(x, y), major)
	y += majorStep
	for _, one := range stats {
		if one.Minor {
			p.DrawMinorStat(one, rect(box.X+20, y-14, width-40, MinorStep))
			y += MinorStep
		} else {
			p.DrawStat(one, pt(x, y), major)
			y += majorStep
		}
	}

	if arena.Best != "" {
		p.Text(p.Say(text.Best), pt(x, y), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right})
		p.Text(arena.Best, pt(x, y+28), flushRight(kit.Normal, p.Theme.Accent))
	}
}

// heightOf is the height of a list of stats.
func heightOf(stats []Stat) (height float32) {
	for _, one := range stats {
		if one.Minor {
			height += MinorStep
		} else {
			height += majorStep
		}
	}
	return height
}
