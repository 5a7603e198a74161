package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/drill"
	"rensa/logic/text"
)

// airStat is the air that is left as a percentage, rounded up.
func (v *drillView) airStat() score.Stat {
	return score.Stat{Label: text.Air, Value: int64(fraction(v.board.Air())*100 + 0.99)}
}

// drawGauges draws the air, the capsules and the lives of a digger who plays alone.
func (v *drillView) drawGauges(p *Painter, s *seatView) {
	const perRow, mostHearts = 4, 12
	lives := min(v.board.Lives(), mostHearts)
	extraRows := (max(lives, 1) - 1) / perRow
	box := rect(s.layout.Well.Right()+30, 22, 140, 596+30*float32(extraRows))
	x := box.Centre().X
	p.Plate(box, 20, p.Theme.Panel)

	st := kit.Centred(kit.Large, p.Theme.Text)
	p.score.DrawStat(score.Stat{Label: text.Capsules, Value: int64(v.board.Capsules())}, pt(x, 476), st)
	if v.board.LowAir() {
		st.Colour = p.Theme.Alarm
	}
	p.score.DrawStat(v.airStat(), pt(x, 48), st)
	v.drawTank(p, rect(x-30, 116, 60, 330))

	p.Text(p.Say(text.Lives), pt(x, 558), kit.Centred(kit.Small, p.Theme.Dim))
	middleColumn := float32(min(lives, perRow)-1) / 2
	for i := range lives {
		column := float32(i % perRow)
		row := float32(i / perRow)
		p.Put(art.Heart.Stamp(0, 28), pt(x+31*(column-middleColumn), 590+30*row), art.Pink)
	}
}

// drawTank draws the air that is left as the level in a tank.
func (v *drillView) drawTank(p *Painter, tank canvas.Rect) {
	p.Plate(tank, 20, p.Theme.Well)
	air := fraction(v.board.Air())
	if air <= 0 {
		return
	}

	inside := tank.Grown(-8)
	p.ClipTo(rect(inside.X, inside.Bottom()-inside.H*air, inside.W, inside.H*air))
	p.RoundFill(inside, 12, v.airColour(p))
	p.Unclip()
}

// airColour is the colour of the air that is left, which throbs when there is little.
func (v *drillView) airColour(p *Painter) canvas.Colour {
	if v.board.LowAir() {
		return art.Pink.Mix(canvas.White, 0.4*p.Throb(30))
	}
	return p.RockColour(drill.Capsule)
}

// drawRace draws a racer's air and lives, and a bar that shows how far the racer has come. The bar stands on the side
// nearest to the rival's bar, so that the two can be compared.
func (v *drillView) drawRace(p *Painter, s *seatView) {
	const mostHearts = 5
	box := s.layout.Shaft.Race
	outwards := s.layout.Side.Sign()
	top := box.Y + 76
	length := box.Bottom() - 60 - top
	st := kit.Centred(kit.Normal, p.Theme.Text)
	p.Plate(box, 20, p.Theme.Panel)

	tankX := box.Centre().X + outwards*42
	p.score.DrawStat(v.airStat(), pt(tankX, box.Y+20), st)
	v.drawTank(p, rect(tankX-22, top, 44, length))

	laneX := box.Centre().X - outwards*38
	toGo := max(v.board.Goal()-v.board.Depth(), 0)
	p.score.DrawStat(score.Stat{Label: text.ToGo, Value: int64(toGo)}, pt(laneX, box.Y+20), st)
	v.drawLane(p, s, rect(laneX-6, top, 12, length), p.Theme.Well)

	lives := min(v.board.Lives(), mostHearts)
	for i := range lives {
		x := box.Centre().X + 30*(float32(i)-float32(lives-1)/2)
		p.Put(art.Heart.Stamp(0, 28), pt(x, box.Bottom()-28), art.Pink)
	}
}

// drawLane draws a racer's way to the finish line as a bar, with the digger on it.
func (v *drillView) drawLane(p *Painter, s *seatView, lane canvas.Rect, track canvas.Colour) {
	x := lane.Centre().X
	reached := lane.H * canvas.Unit(float32(v.board.Depth())/float32(v.board.Goal()))
	p.RoundFill(lane, 6, track)
	p.RoundFill(rect(lane.X, lane.Y, lane.W, max(reached, 12)), 6, s.colour(p))
	p.drawFinishLine(rect(x-24, lane.Bottom()-8, 48, 16))

	digger := kit.DiggerStamp(art.Standing, 0, s.layout.WholeCell(p.Canvas))
	p.Put(digger, pt(x, lane.Y+8+reached*0.92), canvas.White)
}

// drawFinishLine chequers a box in two rows.
func (p *Painter) drawFinishLine(box canvas.Rect) {
	size := box.H / 2
	for column := range int(box.W/size + 0.5) {
		for row := range 2 {
			square := rect(box.X+float32(column)*size, box.Y+float32(row)*size, size, size)
			blackOrWhite := canvas.Grey(float32((column + row) % 2))
			p.Fill(square, blackOrWhite.Fade(0.6))
		}
	}
}
