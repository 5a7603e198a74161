package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// figure is a labelled number beside a board.
type figure struct {
	label *text.Phrase
	value int64
	outOf int64 // a goal, or 0
	form  form
	minor bool // it takes one small line
}

// form is how a figure is written.
type form uint8

const (
	whole     form = iota
	stopwatch      // from ticks
	hundredths
	lead // hundredths of a second, with their sign
)

func (f figure) appendTo(b []byte) []byte {
	switch {
	case f.form == stopwatch:
		return text.AppendStopwatch(b, max(f.value, 0)*100/logic.TicksPerSecond)
	case f.form == lead && f.value >= 0:
		return text.AppendHundredths(append(b, '+'), f.value)
	case f.form != whole:
		return text.AppendHundredths(b, f.value)
	case f.outOf > 0:
		return text.AppendNumber(append(text.AppendNumber(b, f.value), " / "...), f.outOf)
	}
	return text.AppendNumber(b, f.value)
}

func (p *Painter) drawFigure(f figure, at canvas.Point, st style) {
	label := st
	label.Size = kit.Small
	label.Colour = p.Theme.Dim
	p.Text(p.Say(f.label), at, label)
	var buffer [32]byte
	p.Text(string(f.appendTo(buffer[:0])), at.Plus(0, 14+st.Size/2), st)
}

const minorStep = 30

func (p *Painter) drawMinorFigure(f figure, line canvas.Rect) {
	st := style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Right}
	if f.form == lead && f.value > 0 {
		st.Colour = p.Theme.Alarm
	} else if f.form == lead {
		st.Colour = p.Theme.Accent
	}
	var buffer [32]byte
	width := p.Text(string(f.appendTo(buffer[:0])), pt(line.Right(), line.Centre().Y), st)
	p.Text(p.Say(f.label), pt(line.X, line.Centre().Y), style{Size: kit.Small, Colour: p.Theme.Dim, Fit: line.W - width - 8})
}

// drawNameplate writes a player's name and score under their board.
func (p *Painter) drawNameplate(s *seatView) {
	box := rect(s.home.X-24, s.home.Bottom()+8, s.home.W+48, 42)
	p.Plate(box, 20, art.Seats[s.index])
	inset := rect(box.Right()-146, box.Y+4, 142, box.H-8)
	p.RoundFill(inset, 17, p.Theme.Well)
	p.Number(s.status().Score, pt(inset.Right()-12, box.Centre().Y), style{Size: kit.Medium, Colour: canvas.White, Align: canvas.Right, Fit: inset.W - 20})
	p.Text(s.arena.Names[s.index], pt(box.X+14, box.Centre().Y), style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - inset.W - 20})
}

// drawTally shows the rounds won, either side of the clock.
func (p *Painter) drawTally(arena *view.Arena) {
	const y, mostStars = 660, 3
	firstTo := arena.Setup.FirstTo
	half := 62 + 40*float32(min(firstTo, mostStars))
	p.Plate(rect(kit.Middle-half, y-21, 2*half, 42), 20, p.Theme.Inset)
	p.RoundFill(rect(kit.Middle-46, y-16, 92, 32), 16, p.Theme.Text)
	var buffer [16]byte
	clock := text.AppendClock(buffer[:0], int64(max(arena.Round.Clock(), 0)/logic.TicksPerSecond))
	p.Text(string(clock), pt(kit.Middle, y), style{Size: kit.Normal, Colour: p.Theme.Panel, Align: canvas.Centre})
	for seat, side := range [...]float32{-1, 1} {
		wins := arena.Tally.Seats[seat].Wins
		tint := p.Theme.Seats[seat]
		if firstTo > mostStars {
			tally := text.AppendNumber(append(text.AppendNumber(buffer[:0], int64(wins)), " / "...), int64(firstTo))
			p.Text(string(tally), pt(kit.Middle+112*side, y), style{Size: kit.Normal, Colour: tint, Align: canvas.Centre})
			continue
		}
		for i := range firstTo {
			at := pt(kit.Middle+side*(half-30-40*float32(i)), y+1)
			zoom := float32(1)
			fill := p.Theme.Well
			if i < wins {
				fill = tint
			}
			if i == wins-1 && arena.Round.Winner == seat+1 {
				zoom = p.Pop(float32(arena.SinceOver), 30)
			} else if i == wins && arena.AtMatchPoint(seat) {
				zoom, fill = 1+0.18*p.Throb(50), fill.Mix(art.Gold, 0.6*p.Throb(50))
			}
			p.Stretch(art.Medal.Stamp(0, 36), at, zoom, zoom, tint.Mix(canvas.White, float32(min(max(wins-i, 0), 1))))
			p.Stretch(art.Medal.Stamp(0, 36), at, 0.7*zoom, 0.7*zoom, fill)
		}
	}
	if arena.Round.Clock() < 0 && !view.Is[*view.Transport](arena) {
		p.Ribbon(arena.Caption, pt(kit.Middle, 36), kit.Small, art.Violet, 1)
	}
}

func (p *Painter) drawSoloFigures(s *seatView) {
	const width, step = 280, 78
	arena := s.arena
	figures := s.board.figures(s, p.figures[:0])
	box := rect(s.home.X-s.margin-width, 88, width, 104+step+62*float32(min(len(arena.Best), 1)))
	for _, f := range figures {
		if f.minor {
			box.H += minorStep
		} else {
			box.H += step
		}
	}
	p.Plate(box, 20, p.Theme.Panel)
	x := box.Right() - 20
	y := box.Y + 104
	st := style{Size: kit.Large, Colour: p.Theme.Text, Align: canvas.Right, Fit: width - 40}
	p.Text(arena.Names[0], pt(x, box.Y+30), style{Size: kit.Medium, Colour: p.Theme.Seats[0], Align: canvas.Right, Fit: st.Fit})
	p.Text(arena.Caption, pt(x, box.Y+62), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right, Fit: st.Fit})
	p.drawFigure(figure{label: text.Score, value: s.status().Score}, pt(x, y), st)
	for _, f := range figures {
		if f.minor {
			p.drawMinorFigure(f, rect(box.X+20, y+step-14, width-40, minorStep))
			y += minorStep
		} else {
			y += step
			p.drawFigure(f, pt(x, y), st)
		}
	}
	if arena.Best != "" {
		p.Text(p.Say(text.Best), pt(x, y+step), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right})
		p.Text(arena.Best, pt(x, y+step+28), style{Size: kit.Normal, Colour: p.Theme.Accent, Align: canvas.Right, Fit: st.Fit})
	}
}
