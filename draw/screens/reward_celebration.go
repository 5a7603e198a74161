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

// mostListedPrizes is the most rewards for which a celebration has room to give their names.
const mostListedPrizes = 3

// These are the places of a celebration's parts.
var (
	celebrantFeet      = pt(350, 506)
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
	switch prizes := celebration.Prizes; {
	case len(prizes) == 1:
		p.drawLonePrize(&prizes[0], unveiled)
	case len(prizes) <= mostListedPrizes:
		p.drawPrizeList(prizes, unveiled)
	default:
		p.drawPrizeGrid(celebration, unveiled)
	}
	p.drawNextReward(&celebration.Next, celebrationNextBox)
}

// drawCelebrant draws the character on a podium. It was unveiled the given ticks ago, which are negative until then.
func (p *Painter) drawCelebrant(celebration *view.Celebration, unveiled float32) {
	p.Stretch(art.Podium.Stamp(0, 100), celebrantFeet.Plus(0, -4), 1, 0.8, canvas.White)
	actor := kit.Actor{Who: celebration.Wearer, Outfit: celebration.Outfit, Feet: celebrantFeet, Size: 120}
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

	p.drawMetNeed(prize, pt(middle-(p.Width(prize.Need, kit.Normal)+tickWidth)/2, box.Y+244))
}

// tickWidth is the room for the tick before a goal that has been reached.
const tickWidth = 36

// drawMetNeed draws a tick and then the goal that has earned a prize, from a point rightwards.
func (p *Painter) drawMetNeed(prize *view.Prize, at canvas.Point) {
	p.Put(art.TickMark.Stamp(0, 26), at.Plus(14, 0), canvas.White)
	p.Text(prize.Need, at.Plus(tickWidth, 0), style{Size: kit.Normal, Colour: p.Theme.Text})
}

// drawPrizeList shows a few rewards one after another, each on a line with its name and its goal.
func (p *Painter) drawPrizeList(prizes []view.Prize, age float32) {
	const top, bottom, gap = 28, 10, 8
	box := celebrationBox
	step := (box.H - top - bottom) / float32(len(prizes))
	for i := range prizes {
		if age < float32(prizeStepTicks*i) {
			break
		}
		tile := rect(box.X+22, box.Y+top+step*float32(i), 150, step-gap)
		p.drawPrizeTile(&prizes[i], tile)
		words := pt(tile.Right()+20, tile.Centre().Y)
		p.Text(prizes[i].Name, words.Plus(0, -17), style{Size: kit.Medium, Colour: p.Theme.Accent, Fit: box.Right() - words.X - 16})
		p.drawMetNeed(&prizes[i], words.Plus(0, 19))
	}
}

// drawPrizeGrid pictures many rewards one after another, in rows of three.
func (p *Painter) drawPrizeGrid(celebration *view.Celebration, age float32) {
	const columns, width, height, gap = 3, 152, 98, 10
	box := celebrationBox
	prizes := celebration.Prizes
	for i := range prizes {
		if age < float32(prizeStepTicks*i) {
			break
		}
		row := i / columns
		inRow := min(len(prizes)-row*columns, columns)
		left := box.Centre().X - (float32(inRow)*(width+gap)-gap)/2
		tile := rect(left+float32(i%columns)*(width+gap), box.Y+32+float32(row)*(height+gap), width, height)
		p.drawPrizeTile(&prizes[i], tile)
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
