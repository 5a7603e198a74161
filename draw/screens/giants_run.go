package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// These are the measures of the row of giants on the page of the run.
const (
	trailLeft   = 32
	trailY      = 262
	trailStep   = 152
	trailHeight = 160
)

// drawGiantRun draws how far a team is in the run through all the giants, or the ending if it has beaten them all.
func (p *Painter) drawGiantRun(m *menu.Menu) {
	run := view.GiantRunOf(m)
	age := p.Now - p.openedAt
	if run.Next.Who == logic.AnyCharacter {
		p.drawRunEnding(m, run, age)
		return
	}

	p.drawPageHeading(m.Title)
	p.drawDifficultyTag(run.Difficulty, pt(kit.Middle, 54))
	count := kit.Fitted(kit.Loud(kit.Large, art.Gold), 420)
	count.Align = canvas.Right
	p.Text(m.Body, pt(logic.ScreenWidth-44, 54), count)

	p.drawTrail(run)
	p.drawTeamOnLedge(run.Team, cast.Idle, rect(32, 538, 470, 30), 62)
	p.drawEffort(&run.Effort, pt(654, 380), age)
	p.drawDossier(&run.Next, run.Team, rect(dossierBox.X, 326, dossierBox.W, dossierBox.H))
}

// drawRunEnding draws a cheering team and its trophy below the beaten giants.
func (p *Painter) drawRunEnding(m *menu.Menu, run *view.GiantRun, age float32) {
	p.drawSteadyConfetti(logic.ScreenHeight)
	title := kit.Fitted(kit.Loud(kit.Grand, art.Gold), 1100)
	title.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(kit.Middle, 54), title)
	p.drawTrail(run)

	p.Put(art.Trophy.Stamp(0, 170), pt(170, 510), canvas.White)
	p.drawDifficultyTag(run.Difficulty, pt(170, 540))
	p.drawTeamOnLedge(run.Team, cast.Win, rect(330, 536, 620, 30), 76)
	p.drawEffort(&run.Effort, pt(1110, 380), age)
}

// drawTrail draws the giants in a row along a road, which is lit as far as the team has come. Those after the next are
// shadows.
func (p *Painter) drawTrail(run *view.GiantRun) {
	const roadHeight = 20
	stop := func(index int) canvas.Point { return pt(trailLeft+trailStep*(float32(index)+0.5), trailY+roadHeight/2) }
	if run.Beaten < view.CastTiles && !p.Theme.Plain {
		p.Turn(art.Rays.Stamp(0, 140), stop(run.Beaten).Plus(0, -90), 0.9, 0.9, 0.15*p.Sway(), art.Gold)
	}
	for index := range view.CastTiles {
		box := rect(stop(index).X-trailStep/2, trailY-trailHeight, trailStep, trailHeight)
		giant := kit.Giant{Who: logic.Mofu + logic.Character(index), Box: box, Bare: true, Shadow: index > run.Beaten}
		if index < run.Beaten {
			giant.Mood = kit.GiantBeaten
		}
		p.Giant(giant)
	}

	road := rect(trailLeft, trailY, trailStep*float32(view.CastTiles), roadHeight)
	p.Plate(road, roadHeight/2, p.Theme.Inset)
	road.W = min(stop(run.Beaten).X-road.X, road.W)
	p.RoundFill(road, roadHeight/2, art.Gold)
	for index := range view.CastTiles {
		switch {
		case index < run.Beaten:
			p.Put(art.TickMark.Stamp(0, 40), stop(index), canvas.White)
		case index == run.Beaten:
			p.Coin(index+1, art.Pink, stop(index), 44)
		default:
			p.Coin(index+1, art.Cream, stop(index), 30)
		}
	}
}

// drawTeamOnLedge stands a team side by side on a ledge, with characters of the given size.
func (p *Painter) drawTeamOnLedge(team []view.Mate, pose cast.Pose, ledge canvas.Rect, size float32) {
	p.Raised(ledge, ledge.H/2, art.Cream)
	step := min(ledge.W/float32(len(team)), 2.4*size)
	for i, mate := range team {
		feet := pt(ledge.Centre().X+step*(float32(i)-float32(len(team)-1)/2), ledge.Y+6)
		p.Character(kit.Actor{Who: mate.Character, Outfit: mate.Outfit, Pose: pose, Feet: feet, Size: size, Age: kit.Settled})
	}
}
