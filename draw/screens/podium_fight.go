package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/awards"
	"rensa/logic/boss"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// These are the measures of the results of a boss fight.
const (
	teamFloor      = 572
	teamStepTop    = 434
	teamStepWidth  = 296
	teamFigureSize = 66
	effortWidth    = 264
	effortRow      = 46
)

// drawFightResults draws the whole team on one step before the giant, who is beaten or gloats. Each seat has an award,
// and none has a place.
func (p *Painter) drawFightResults(m *menu.Menu, arena *view.Arena, age float32) {
	praise := view.PraiseOf(m)
	fight := arena.Round.Fight()
	if fight.Phase == boss.Won {
		p.drawSteadyConfetti(teamFloor)
	}
	p.drawTeamBeforeGiant(arena, age)
	for seat := range praise.Finishers {
		p.drawMatesPraise(&praise.Finishers[seat], arena, seat, age)
	}
	p.drawPodiumGround(teamFloor, &praise.Ranking, age)

	const left, right, columnWidth = 222, 1066, 400
	title := kit.Fitted(kit.Loud(kit.Grand, art.Gold), columnWidth)
	title.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(left, 78), title)
	p.Text(m.Body, pt(left, 146), kit.Fitted(kit.Loud(kit.Medium, canvas.White), columnWidth))
	p.drawDifficultyTag(fight.Difficulty, pt(left, 206))

	for heart := range int32(boss.Hearts) {
		part := int32(signs.WholeHeart)
		if heart >= fight.Hearts {
			part = signs.EmptyHeart
		}
		p.Put(signs.Heart.Stamp(part, 56), pt(right+64*float32(heart-1), 50), canvas.White)
	}
	p.drawEffort(&praise.Effort, pt(right, 94), age)
}

// teamStep returns a seat's part of the step on which the team stands.
func teamStep(arena *view.Arena, seat int) canvas.Rect {
	left := kit.Middle - teamStepWidth*float32(arena.Setup.Boards())/2
	return rect(left+teamStepWidth*float32(seat), teamStepTop, teamStepWidth, teamFloor-teamStepTop)
}

// drawGiantAfterFight draws a giant who gloats behind the team's step. One who is beaten has slumped, and would be
// hidden there, so it lies on a cloud above the team.
func (p *Painter) drawGiantAfterFight(fight *boss.State) {
	const cloudY, cloudSize = 286, 3
	if fight.Phase != boss.Won {
		p.Giant(kit.Giant{Who: fight.Giant, Mood: kit.GiantGloating, Box: rect(kit.Middle-200, 4, 400, teamStepTop-4)})
		return
	}
	p.Giant(kit.Giant{Who: fight.Giant, Mood: kit.GiantBeaten, Box: rect(kit.Middle-176, cloudY-380, 352, 380), Bare: true})
	p.Put(art.GiantsCloud.Stamp(cloudSize, 100), pt(kit.Middle, cloudY), canvas.White)
}

// drawTeamBeforeGiant draws the giant, the team's step and its characters.
func (p *Painter) drawTeamBeforeGiant(arena *view.Arena, age float32) {
	const wallWidth = 480
	fight := arena.Round.Fight()
	p.drawGiantAfterFight(fight)

	// The step of a single seat is narrower than the giant, who needs something to rise from.
	seats := arena.Setup.Boards()
	width := max(teamStepWidth*float32(seats), wallWidth)
	whole := rect(kit.Middle-width/2, teamStepTop, width, teamFloor-teamStepTop)
	for seat := range seats {
		box := teamStep(arena, seat)
		if seats == 1 {
			box = whole
		}
		p.drawStepFace(box, seat)
	}
	p.Raised(rect(whole.X-4, whole.Y-10, whole.W+8, 20), 10, art.Cream)

	pose := cast.Lose
	if fight.Phase == boss.Won {
		pose = cast.Win
	}
	for seat := range seats {
		feet := pt(teamStep(arena, seat).Centre().X, teamStepTop-10)
		actor := kit.Actor{Pose: pose, Feet: feet, Size: teamFigureSize, Age: age}
		if actor.Feet.X > kit.Middle {
			actor.Side = kit.Right
		}
		p.drawSeatCharacter(arena, seat, actor)
	}
}

// drawMatesPraise draws a seat's name and award on the front of the step, and its game and handicap on top. The awards
// appear one after another.
func (p *Painter) drawMatesPraise(finisher *view.Finisher, arena *view.Arena, seat int, age float32) {
	const iconSize = 42
	box := teamStep(arena, seat)
	seated := &arena.Setup.Seats[seat]
	p.Text(arena.Names[seat], pt(box.Centre().X, box.Y+36), kit.Fitted(kit.Centred(kit.Medium, art.Ink), box.W-30))
	p.GameIcon(seated.Rules.Game, pt(box.X+44, box.Y-34), iconSize)
	if seated.Dialled() {
		p.DialIcon(seated.Dial, pt(box.Right()-44, box.Y-34), iconSize)
	}

	due := 20 * float32(1+seat)
	if shown := p.Moving(age-due, kit.Settled); shown >= 0 {
		p.drawAward(&finisher.Award, rect(box.X+11, box.Bottom()-awardHeight-14, box.W-22, awardHeight), shown)
	}
}

// rehearseFightResults draws the pictures of a fight's results that are slow to bake.
func (p *Painter) rehearseFightResults(arena *view.Arena) {
	p.drawTeamBeforeGiant(arena, 0)
	p.rehearseAwards()
}

// drawDifficultyTag draws the name of a difficulty about a point, after its medal.
func (p *Painter) drawDifficultyTag(difficulty logic.Difficulty, at canvas.Point) {
	const height = 40
	words := p.Say(text.Difficulties[difficulty])
	width := p.Width(words, kit.Normal) + medalSize + 36
	tag := rect(at.X-width/2, at.Y-height/2, width, height)
	p.Plate(tag, height/2, p.Theme.Button)
	p.Put(art.BossMedal.Stamp(int32(difficulty), medalSize-6), pt(tag.X+26, at.Y), canvas.White)
	p.Text(words, pt(tag.X+medalSize+10, at.Y), style{Size: kit.Normal, Colour: p.Theme.OnButton})
}

// drawEffort draws a panel with the time and the continues, which hangs from a point. The team's best is below it.
func (p *Painter) drawEffort(effort *view.Effort, top canvas.Point, age float32) {
	const iconSize = 44
	box := rect(top.X-effortWidth/2, top.Y, effortWidth, 2*effortRow+20)
	p.Raised(box, 24, p.Theme.Panel)
	y := box.Y + 12 + effortRow/2
	width := p.Text(effort.Time, pt(top.X+iconSize/2+4, y), kit.Centred(kit.Large, p.Theme.Text))
	p.Put(art.AwardIcon.Stamp(int32(awards.Pace), iconSize), pt(top.X-width/2-4, y), canvas.White)
	p.Text(effort.Continues, pt(top.X, y+effortRow-4), kit.Fitted(kit.Centred(kit.Small, p.Theme.Dim), box.W-20))

	below := pt(top.X, box.Bottom()+30)
	if effort.NewBest {
		p.Ribbon(p.Say(text.TeamsNewBest), below, kit.Medium, art.Pink, p.Pop(age, 24))
	} else {
		p.Text(effort.Best, below.Plus(0, -6), kit.Fitted(kit.Loud(kit.Small, canvas.White), 330))
	}
}
