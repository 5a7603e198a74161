package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/drill"
	"rensa/logic/text"
)

func (v *drillView) drawGauges(p *Painter, s *seatView) {
	const perRow = 4
	air := fraction(v.board.Air())
	lives := min(v.board.Lives(), 12)
	st := style{Size: kit.Large, Colour: p.Theme.Text, Align: canvas.Centre}
	box := rect(s.home.Right()+30, 22, 140, 596+30*float32((max(lives, 1)-1)/perRow))
	p.Plate(box, 20, p.Theme.Panel)
	x := box.Centre().X
	p.drawFigure(figure{label: text.Capsules, value: int64(v.board.Capsules())}, pt(x, 476), st)
	if v.board.LowAir() {
		st.Colour = p.Theme.Alarm
	}
	p.drawFigure(figure{label: text.Air, value: int64(air*100 + 0.99)}, pt(x, 48), st)
	v.drawTank(p, rect(x-30, 116, 60, 330))
	p.Text(p.Say(text.Lives), pt(x, 558), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Centre})
	for i := range lives {
		p.Put(art.Heart.Stamp(0, 28), pt(x+31*(float32(i%perRow)-float32(min(lives, perRow)-1)/2), 590+30*float32(i/perRow)), art.Pink)
	}
}

func (v *drillView) drawTank(p *Painter, tank canvas.Rect) {
	air := fraction(v.board.Air())
	tint := rockColour(p, drill.Capsule)
	if v.board.LowAir() {
		tint = art.Pink.Mix(canvas.White, 0.4*p.Throb(30))
	}
	p.Plate(tank, 20, p.Theme.Well)
	if level := tank.Grown(-8); air > 0 {
		p.ClipTo(rect(level.X, level.Bottom()-level.H*air, level.W, level.H*air))
		p.RoundFill(level, 12, tint)
		p.Unclip()
	}
}

// drawRace draws a racer's air and lives, and beside the rival's how far it has come.
func (v *drillView) drawRace(p *Painter, s *seatView) {
	const top, length = 142, 250
	side := float32(2*s.index - 1)
	box := rect(kit.Middle+side*98-84, 66, 168, 386)
	p.Plate(box, 20, p.Theme.Panel)
	st := style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Centre}
	tank := box.Centre().X + side*42
	lane := box.Centre().X - side*38
	p.drawFigure(figure{label: text.Air, value: int64(fraction(v.board.Air())*100 + 0.99)}, pt(tank, 86), st)
	v.drawTank(p, rect(tank-22, top, 44, length))
	p.drawFigure(figure{label: text.ToGo, value: int64(max(v.board.Goal()-v.board.Depth(), 0))}, pt(lane, 86), st)
	reached := length * canvas.Unit(float32(v.board.Depth())/float32(v.board.Goal()))
	p.RoundFill(rect(lane-6, top, 12, length), 6, p.Theme.Well)
	p.RoundFill(rect(lane-6, top, 12, max(reached, 12)), 6, art.Seats[s.index])
	p.drawFinish(rect(lane-24, top+length-8, 48, 16))
	p.Put(art.Digger.Stamp(art.Standing|1<<4, p.Snap(v.rock)), pt(lane, top+8+reached*0.92), canvas.White)
	lives := min(v.board.Lives(), 5)
	for i := range lives {
		p.Put(art.Heart.Stamp(0, 28), pt(box.Centre().X+30*(float32(i)-float32(lives-1)/2), box.Bottom()-28), art.Pink)
	}
}

// drawFinish chequers a box in two rows.
func (p *Painter) drawFinish(box canvas.Rect) {
	size := box.H / 2
	for i := range 2 * int(box.W/size+0.5) {
		column := i / 2
		row := i % 2
		p.Fill(rect(box.X+float32(column)*size, box.Y+float32(row)*size, size, size), canvas.Grey(float32((column+row)%2)).Fade(0.6))
	}
}
