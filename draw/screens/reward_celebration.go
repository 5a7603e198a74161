package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

// These are the times of a celebration, in ticks since it opened.
const (
	unveilTicks    = 24 // the character is a silhouette until then
	prizeStepTicks = 8  // from one picture of several rewards to the next
)

// These are the places of a celebration's parts.
var (
	celebrantFeet      = pt(370, 500)
	celebrationBox     = rect(670, 176, 520, 280)
	celebrationNextBox = rect(750, 490, 360, 84)
)

// drawCelebration draws a character who is unveiled in what they have earned, beside a panel that names it.
func (p *Painter) drawCelebration(title string, celebration *view.Celebration) {
	age := p.Now - p.openedAt
	unveiled := p.Moving(age-unveilTicks, kit.Settled)
	if !p.Theme.Plain {
		zoom := 3.2 * kit.EaseOut(unveiled/16)
		p.Turn(art.Rays.Stamp(0, 140), celebrantFeet.Plus(0, -150), zoom, zoom, 0.15*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
	}
	if unveiled >= 0 {
		p.EndlessConfetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), min(unveiled, p.Now), 110)
	}
	p.drawCelebrant(celebration, unveiled)

	headline := kit.Fitted(kit.Loud(kit.Grand, art.Gold), 1100)
	headline.Zoom = p.Pop(age, 14)
	p.Text(title, pt(kit.Middle, 70), headline)
	if unveiled < 0 {
		return
	}

	box := celebrationBox
	p.Raised(box, 24, p.Theme.Panel)
	p.Ribbon(celebration.Name, pt(box.Centre().X, box.Y-4), kit.Medium, p.Theme.Tab, 1)
	if len(celebration.Prizes) == 1 {
		p.drawLonePrize(&celebration.Prizes[0], unveiled)
	} else {
		p.drawSeveralPrizes(celebration, unveiled)
	}
	p.drawNextReward(&celebration.Next, celebrationNextBox)
}

// drawCelebrant draws the character on a podium. It was unveiled the given ticks ago, which are negative until then.
func (p *Painter) drawCelebrant(celebration *view.Celebration, unveiled float32) {
	p.Stretch(art.Podium.Stamp(0, 100), celebrantFeet.Plus(0, -4), 1, 0.8, canvas.White)
	actor := kit.Actor{Who: celebration.Wearer, Outfit: celebration.Outfit, Feet: celebrantFeet, Size: 130}
	actor.Pose = cast.Win
	actor.Age = unveiled
	if unveiled < 0 {
		actor.Pose = cast.Idle
		actor.Age = unveiled + unveilTicks
		actor.Shadow = true
	}
	p.Character(actor)
}

// drawLonePrize draws the picture and the name of a reward, above the goal that has earned it.
func (p *Painter) drawLonePrize(prize *view.Prize, age float32) {
	box := celebrationBox
	middle := box.Centre().X
	p.drawPrizeTile(prize, rect(middle-110, box.Y+34, 220, 124))

	name := kit.Fitted(kit.Loud(kit.Large, canvas.White), box.W-40)
	name.Zoom = p.Pop(age, 12)
	p.Text(prize.Name, pt(middle, box.Y+194), name)

	const tick = 34
	need := pt(middle+tick/2, box.Y+244)
	width := p.Text(prize.Need, need, kit.Centred(kit.Normal, p.Theme.Text))
	p.Put(art.TickMark.Stamp(0, 28), need.Plus(-width/2-tick/2-4, 0), canvas.White)
}

// drawSeveralPrizes pictures rewards one after another, in rows of three. A single row has room for their names.
func (p *Painter) drawSeveralPrizes(celebration *view.Celebration, age float32) {
	const columns, width, height, gap = 3, 152, 98, 14
	box := celebrationBox
	prizes := celebration.Prizes
	oneRow := len(prizes) <= columns
	top := box.Y + 32
	if oneRow {
		top += 26
	}

	for i := range prizes {
		if age < float32(prizeStepTicks*i) {
			break
		}
		row := i / columns
		inRow := min(len(prizes)-row*columns, columns)
		left := box.Centre().X - (float32(inRow)*(width+gap)-gap)/2
		tile := rect(left+float32(i%columns)*(width+gap), top+float32(row)*(height+gap-4), width, height)
		p.drawPrizeTile(&prizes[i], tile)
		if oneRow {
			p.Paragraph(prizes[i].Name, rect(tile.X-4, tile.Bottom()+10, width+8, 80), kit.Centred(kit.Normal, p.Theme.Text))
		}
	}
	more := kit.Fitted(kit.Centred(kit.Small, p.Theme.Text), box.W-30)
	p.Text(celebration.More, pt(box.Centre().X, box.Bottom()-24), more)
}

// drawPrizeTile pictures a reward by itself, on a tile.
func (p *Painter) drawPrizeTile(prize *view.Prize, tile canvas.Rect) {
	hanger := view.Hanger{Prize: *prize, Kind: view.CoatHanger}
	switch prize.Reward.Kind() {
	case logic.HatReward:
		hanger.Kind = view.HatHanger
	case logic.PiecesReward:
		hanger.Kind = view.PiecesHanger
	default:
	}
	p.drawHanger(&hanger, tile, false)
}
