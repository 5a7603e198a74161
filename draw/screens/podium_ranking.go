package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/awards"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// These are the measures of the podium of three or four seats.
const (
	podiumFloor      = 604
	podiumNoteHeight = 46 // the floor is higher by this much if a line of text stands above the buttons
	awardHeight      = 62
	awardIconSize    = 58
	roundStarSize    = 34
	widestRoundStars = 150 // the stars overlap to keep within this
	mostRoundStars   = 5   // a match to more rounds than this shows one star and a number
	// mostWinnersBeside is the most winners who leave room for the title beside them. Above more, it stands overhead.
	mostWinnersBeside = 2
)

// winnerSizes holds the size of the characters in the first place, by how many they are.
var winnerSizes = [1 + logic.MaxSeats]float32{1: 104, 2: 100, 3: 78, 4: 78}

// drawRanking draws the results of three or four seats: each stands on a step as high as its place, which bears its
// award.
func (p *Painter) drawRanking(m *menu.Menu, arena *view.Arena, age float32) {
	floor := float32(podiumFloor)
	if len(m.Captions) > 0 || m.Remark() != "" {
		floor -= podiumNoteHeight
	}
	stairs := newStaircase(arena, floor)

	p.drawSteadyConfetti(floor)
	p.drawSteps(&stairs, arena)
	p.drawFinishers(&stairs, arena, age)
	for _, st := range stairs.steps() {
		p.drawStepFront(st, &view.RankingOf(m).Finishers[st.seat], arena, age)
	}
	p.drawWinnersTitle(m.Title, &stairs, age)
	p.drawPodiumGround(floor, view.RankingOf(m), age)
}

// drawPodiumGround draws the floor on which the steps stand, with the wait for the buttons while that lasts.
func (p *Painter) drawPodiumGround(floor float32, ranking *view.Ranking, age float32) {
	// The floor reaches beyond the screen, since the window may be of another shape.
	ground := rect(-logic.ScreenWidth, floor, 3*logic.ScreenWidth, logic.ScreenHeight)
	p.Fill(ground, p.Theme.Panel)
	p.Fill(rect(ground.X, floor-kit.EdgeWidth, ground.W, kit.EdgeWidth+1), p.Theme.Edge)
	if wait := ranking.WaitTicks; wait > 0 {
		p.drawWaitForButtons(age / float32(wait))
	}
}

// drawSteadyConfetti keeps the sky above a floor full of falling scraps. With reduced motion they hang still.
func (p *Painter) drawSteadyConfetti(floor float32) {
	const scraps = 110
	now := p.Sway()
	for i := range scraps {
		ticksToFall := 330 + 200*canvas.Noise(i, 1)
		fallen := kit.Fractional(canvas.Noise(i, 2) + now/ticksToFall)
		phase := canvas.Noise(i, 3)
		x := logic.ScreenWidth*(float32(i)+0.5)/scraps + 14*canvas.Sin(phase+now/110)
		high := 0.2 + 0.3*canvas.Pulse(phase+now/50)
		tint := p.Theme.Blocks[i%len(p.Theme.Blocks)].Mix(canvas.White, 0.25).Fade(12 * fallen)
		p.Turn(art.Dot.Stamp(0, 20), pt(x, floor*fallen), 0.85, high, 360*canvas.Noise(i, 4)+now, tint)
	}
}

// rehearseRanking draws the pictures of a podium that are slow to bake.
func (p *Painter) rehearseRanking(arena *view.Arena) {
	stairs := newStaircase(arena, podiumFloor)
	p.drawSteps(&stairs, arena)
	p.drawFinishers(&stairs, arena, 0)
	p.rehearseAwards()
}

func (p *Painter) rehearseAwards() {
	for kind := range awards.KindCount {
		p.Put(art.AwardIcon.Stamp(int32(kind), awardIconSize), pt(0, 0), canvas.White)
	}
}

// drawSteps draws each step in its seat's colour. Mates share one top in their team's colour, with its badge.
func (p *Painter) drawSteps(stairs *staircase, arena *view.Arena) {
	for _, st := range stairs.steps() {
		p.drawStepFace(st.box, st.seat)
	}

	steps := stairs.steps()
	for first := 0; first < len(steps); {
		members := arena.Setup.Mates(steps[first].seat).Count()
		p.drawStepTop(steps[first:first+members], arena.Setup.Seats[steps[first].seat].Team)
		first += members
	}
}

// drawStepFace fills the front of a step with a seat's colour.
func (p *Painter) drawStepFace(box canvas.Rect, seat int) {
	p.Fill(box.Grown(kit.EdgeWidth/2), p.Theme.Edge)
	inside := box.Grown(-kit.EdgeWidth / 2)
	fill := p.Theme.SeatFills[seat]
	shade := fill.Mix(art.Ink, 0.12)
	p.Fill(inside, shade)
	p.Fill(rect(inside.X, inside.Y+20, inside.W-12, inside.H-20), fill)
}

// drawStepTop draws the slab on which one seat or a whole team stands.
func (p *Painter) drawStepTop(steps []step, team match.Team) {
	box := steps[0].box
	fill := art.Cream
	if len(steps) > 1 {
		fill = art.Teams[team]
	}
	p.Raised(rect(box.X-4, box.Y-10, box.W*float32(len(steps))+8, 20), 10, fill)
	for _, st := range steps[1:] {
		p.TeamIcon(team, pt(st.box.X, box.Y), 66)
	}
}

// drawFinishers stands each character on its step, facing the winners.
func (p *Painter) drawFinishers(stairs *staircase, arena *view.Arena, age float32) {
	top, winners := stairs.winners()
	for _, st := range stairs.steps() {
		actor := kit.Actor{Pose: cast.Idle, Feet: pt(st.box.Centre().X, st.box.Y-10), Size: 76, Age: age}
		if st.place == 1 {
			actor.Pose = cast.Win
			actor.Size = winnerSizes[winners]
		}
		if actor.Feet.X > top.Centre().X {
			actor.Side = kit.Right
		}
		p.drawSeatCharacter(arena, st.seat, actor)
	}
}

// drawWinnersTitle says who has won, in the sky beside the winners or else above them.
func (p *Painter) drawWinnersTitle(title string, stairs *staircase, age float32) {
	const margin = 24
	top, winners := stairs.winners()
	left := top.Right() + margin
	st := kit.Loud(88, art.Gold)
	y := top.Y - 226
	if winners > mostWinnersBeside {
		left = margin
		st = kit.Loud(kit.Grand, art.Gold)
		y = 46
	}
	st.Fit = logic.ScreenWidth - margin - left
	st.Zoom = p.Pop(age, 14)
	p.Text(title, pt(left+st.Fit/2, y), st)
}

// drawStepFront draws all that a step says of its seat, and in a mixed match that seat's game. The awards appear one
// after another, from the last place.
func (p *Painter) drawStepFront(st step, finisher *view.Finisher, arena *view.Arena, age float32) {
	const nameHeight = 44
	box := st.box
	award := rect(box.X+11, box.Bottom()-awardHeight-14, box.W-22, awardHeight)
	nameSize := float32(kit.Medium)
	if st.place == 1 {
		nameSize = kit.Large
	}

	// The place and the name share the room between the top and the award.
	spare := box.H - stepHeights[logic.MaxSeats-1]
	standing := rect(box.X, box.Y+22+spare/8, box.W, 64+spare/2)
	p.drawStanding(st, finisher, arena, standing)
	nameAt := pt(box.Centre().X, award.Y-nameHeight/2-spare/8)
	p.Text(arena.Names[st.seat], nameAt, kit.Fitted(kit.Centred(nameSize, art.Ink), box.W-30))

	due := 20 * float32(1+logic.MaxSeats-st.place)
	if shown := p.Moving(age-due, kit.Settled); shown >= 0 {
		p.drawAward(&finisher.Award, award, shown)
	}
	if arena.Mixed() {
		p.GameIcon(arena.Setup.Seats[st.seat].Rules.Game, pt(box.X+48, box.Y-36), 46)
	}
}

// drawStanding draws a seat's place on a coin that is as tall as the box, and beside it the seat's stars and handicap.
func (p *Painter) drawStanding(st step, finisher *view.Finisher, arena *view.Arena, box canvas.Rect) {
	const gap = 14
	dial := arena.Setup.Seats[st.seat].Dial
	firstTo := arena.Setup.FirstTo
	starsWidth := min(roundStarSize*float32(firstTo), widestRoundStars)
	if firstTo > mostRoundStars {
		starsWidth = 2.4 * roundStarSize
	}
	besideWidth := max(starsWidth, p.handicapTagWidth(finisher.Handicap, dial))
	coinSize := min(box.H-4, box.W-besideWidth-gap-36)
	left := box.Centre().X - (coinSize+gap+besideWidth)/2
	coin := pt(left+coinSize/2, box.Centre().Y)
	p.Put(art.Dot.Stamp(0, coinSize+8), coin, art.Ink)
	p.Put(art.Dot.Stamp(0, coinSize), coin, art.Places[st.place-1])
	p.Number(int64(st.place), coin, kit.Centred(float32(int(0.8*coinSize)), art.Ink))

	beside := pt(left+coinSize+gap+besideWidth/2, box.Centre().Y)
	if finisher.Handicap != "" {
		p.drawHandicapTag(finisher.Handicap, dial, beside.Plus(0, 18))
		beside.Y -= 18
	}
	p.drawRoundsWon(arena.Tally.Seats[st.seat].Wins, firstTo, rect(beside.X-starsWidth/2, beside.Y, starsWidth, 0))
}

// drawRoundsWon draws a star for each round that wins the match, along a line, and lights those that were won.
func (p *Painter) drawRoundsWon(wins, firstTo int32, line canvas.Rect) {
	at := pt(line.X+roundStarSize/2, line.Y)
	star := art.GoldStar.Stamp(0, roundStarSize+2)
	if firstTo > mostRoundStars {
		p.Put(star, at, canvas.White)
		p.Number(int64(wins), at.Plus(0.7*roundStarSize, 0), style{Size: kit.Medium, Colour: art.Ink})
		return
	}
	gap := (line.W - roundStarSize) / float32(max(firstTo-1, 1))
	for i := range firstTo {
		tint := canvas.White
		if i >= wins {
			tint = art.Ink.Fade(0.35)
		}
		p.Put(star, at.Plus(gap*float32(i), 0), tint)
	}
}

// drawAward draws an award on a plate. Its picture pops as it appears.
func (p *Painter) drawAward(award *view.Award, plate canvas.Rect, age float32) {
	p.RoundFill(plate.Grown(3), plate.H, art.Ink)
	p.RoundFill(plate, plate.H, art.Cream)
	zoom := p.Pop(age, 14)
	icon := art.AwardIcon.Stamp(award.Picture, awardIconSize)
	p.Stretch(icon, pt(plate.X+plate.H/2, plate.Centre().Y), zoom, zoom, canvas.White)

	x := plate.X + plate.H + 6
	room := plate.Right() - x - 12
	p.Text(award.Title, pt(x, plate.Y+20), style{Size: kit.Normal, Colour: art.Ink, Fit: room})
	p.Text(award.Figure, pt(x, plate.Y+45), style{Size: kit.Small, Colour: canvas.RGB(0x5c3c88), Fit: room})
}

// drawWaitForButtons draws a bar where the buttons will be, which is filled as far as the wait for them has gone.
func (p *Painter) drawWaitForButtons(part float32) {
	bar := rect(kit.Middle-150, 638, 300, 16)
	p.Plate(bar, bar.H/2, p.Theme.Inset)
	bar.W = canvas.Lerp(bar.H, bar.W, canvas.Unit(part))
	p.RoundFill(bar, bar.H/2, art.Green)
}
