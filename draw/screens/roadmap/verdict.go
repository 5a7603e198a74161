package roadmap

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// DrawVerdict draws the three stars of a win, each above its goal, between the cheering heroes and the beaten rival.
func (p Painter) DrawVerdict(title string, verdict *view.Verdict) {
	age := float32(verdict.Age) + kit.Fractional(p.Now)
	p.Confetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), age+40, 70)
	panel := rect(230, 170, 820, 390)
	p.Raised(panel, 32, p.Theme.Panel)
	heading := kit.Fitted(kit.Loud(kit.Grand, art.Gold), 900)
	heading.Zoom = p.Pop(age, 14)
	p.Text(title, pt(kit.Middle, 96), heading)

	const columnWidth = 260
	for i := range verdict.Goals {
		column := rect(panel.X+20+columnWidth*float32(i), panel.Y+20, columnWidth, panel.H-45)
		p.drawJudged(&verdict.Goals[i], column.Grown(-6), age)
	}

	// The mate stands behind the hero, and so is drawn first.
	for i := len(verdict.Heroes) - 1; i >= 0; i-- {
		behind := float32(i)
		hero := actor(verdict.Heroes[i], kit.Left, pt(128-24*behind, 640-210*behind), 92)
		hero.Pose = cast.Win
		p.Character(hero)
	}
	rival := actor(verdict.Rival, kit.Right, pt(1160, 640), 92)
	rival.Pose = cast.Lose
	p.Character(rival)
}

// drawJudged draws a goal in a column, under its star.
func (p Painter) drawJudged(goal *view.JudgedGoal, column canvas.Rect, pageAge float32) {
	const starSize = 160
	x := column.Centre().X
	star := pt(x, column.Y+104)
	age := pageAge - float32(goal.ShowsAt)
	lit := goal.Earned && age >= 0

	p.RoundFill(column, 22, p.Theme.Inset)
	p.Star(star, starSize, 1, false)
	ink := p.Theme.Dim
	if lit {
		ink = p.Theme.Text
		p.drawEarnedStar(goal, star, starSize, age)
	}
	p.Paragraph(goal.Words, rect(column.X+10, column.Y+200, column.W-20, 84), kit.Centred(kit.Normal, ink))
	p.Text(goal.Reached, pt(x, column.Bottom()-28), kit.Centred(kit.Medium, p.Theme.Accent))
}

// drawEarnedStar draws a star that appeared the given ticks ago. One that this win has earned pops in among sparks.
func (p Painter) drawEarnedStar(goal *view.JudgedGoal, at canvas.Point, size, age float32) {
	if goal.ShowsAt == 0 {
		p.Star(at, size, 1, true)
		return
	}
	p.Star(at, size, p.Pop(age, 16), true)

	const sparks, sparkTicks = 8, 30
	if flown := age / sparkTicks; flown < 1 && !p.Look.ReduceMotion {
		reach := 60 + 70*kit.EaseOut(flown)
		for i := range sparks {
			turn := float32(i) / sparks
			spark := at.Plus(reach*canvas.Cos(turn), reach*canvas.Sin(turn))
			p.Stretch(art.Spark.Stamp(0, 44), spark, 1-flown, 1-flown, canvas.White)
		}
	}
	if goal.New {
		p.Ribbon(p.Say(text.NewStar), at.Plus(0, -100), kit.Normal, art.Pink, 1)
	}
}
