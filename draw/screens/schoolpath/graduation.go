package schoolpath

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// These are the times of an ending, in ticks since it opened.
const (
	awardTicks = 30 // the belt or the rosette arrives
	countTicks = 4  // from the stars of one exercise to those of the next
)

// These are the places of an ending's parts.
var (
	medallionAt = pt(330, 250)
	reportBox   = rect(620, 136, 620, 296)
	bubbleBox   = rect(290, 474, 700, 116)
	// RewardBox is where an ending leaves room for rewards.
	RewardBox = rect(644, 332, 572, 84)
)

// DrawGraduation draws the ending of a course or a set, which opened the given ticks ago.
func (p Painter) DrawGraduation(m *menu.Menu, page *view.Graduation, age float32) {
	awarded := p.Moving(age-awardTicks, kit.Settled)
	cheering := page.Medallion.Done() && awarded >= 0
	if cheering && !p.Theme.Plain {
		zoom := 2.6 * kit.EaseOut(awarded/16)
		p.Turn(art.Rays.Stamp(0, 140), medallionAt, zoom, zoom, 0.15*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
	}
	if cheering {
		p.EndlessConfetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), min(awarded, p.Now), 110)
	}

	headline := kit.Fitted(kit.Loud(kit.Grand, art.Gold), 1180)
	headline.Zoom = p.Pop(age, 14)
	p.Text(m.Title, pt(kit.Middle, 62), headline)

	p.drawHonour(page, awarded)
	p.drawReport(page, p.Moving(age, kit.Settled))
	p.drawTeacherAndPupil(page, cheering, awarded)
	p.Speech(logic.Fuku, m.Body, bubbleBox, kit.Left, kit.Normal)
}

// drawHonour draws the large medallion, or the cup for a whole tab. Its belt or rosette arrived the given ticks ago.
func (p Painter) drawHonour(page *view.Graduation, awarded float32) {
	const size = 200
	awardAt := medallionAt.Plus(0, outerRadius(size)-14)
	if page.Diploma != nil {
		p.Put(art.Trophy.Stamp(0, 230), awardAt.Plus(0, 10), canvas.White)
		awardAt.Y += 14
	} else {
		p.DrawMedallion(&page.Medallion, medallionAt, size)
	}
	if page.Medallion.Done() && awarded >= 0 {
		p.drawAward(&page.Medallion, awardAt, size, p.Pop(awarded, 14))
	}
}

// drawReport draws the panel with the stars of each exercise, or with the medallions of a whole tab.
func (p Painter) drawReport(page *view.Graduation, age float32) {
	box := reportBox
	p.Raised(box, cardRadius, p.Theme.Panel)
	heading := pt(box.X+24, box.Y+36)
	counted := p.drawStarCount(page.Stars, pt(box.Right()-24, heading.Y), p.Theme.Accent, p.Theme.Dim)
	p.Text(page.Name, heading, style{Size: kit.Large, Colour: p.Theme.Text, Fit: box.W - counted - 60})

	row := rect(box.X+18, box.Y+72, box.W-36, 104)
	if page.Diploma != nil {
		p.drawDiploma(page.Diploma, row, age)
		return
	}
	stars := page.Medallion.Stars
	pitch := float32(min(int(row.W)/len(stars), 112))
	left := row.Centre().X - pitch*float32(len(stars))/2
	for i, earned := range stars {
		if age < float32(countTicks*i) {
			earned = 0
		}
		p.drawExercise(i+1, earned, rect(left+pitch*float32(i)+4, row.Y+8, pitch-8, 76), false)
	}
}

// drawDiploma draws medallions with their awards along a row, one after another. If they are many, they stand in a zigzag.
func (p Painter) drawDiploma(all []view.Medallion, row canvas.Rect, age float32) {
	const size, widestPitch, zigzag = 48, 90, 20
	width := 2 * outerRadius(size)
	pitch := min((row.W-width)/max(float32(len(all)-1), 1), widestPitch)
	left := row.Centre().X - pitch*float32(len(all)-1)/2
	for i := range all {
		if age < float32(countTicks*i) {
			return
		}
		at := pt(left+pitch*float32(i), row.Centre().Y-6)
		if pitch < width {
			at.Y += zigzag * float32(2*(i%2)-1)
		}
		p.DrawMedallion(&all[i], at, size)
		p.drawAward(&all[i], at.Plus(0, width/2-3), size, 1)
	}
}

func (p Painter) drawTeacherAndPupil(page *view.Graduation, cheering bool, awarded float32) {
	const size = 84
	teacher := kit.Actor{Who: logic.Fuku, Pose: cast.Idle, Side: kit.Left, Feet: pt(146, 600), Size: size, Age: kit.Settled}
	p.Character(teacher)

	pupil := kit.Actor{Who: page.Pupil.Character, Outfit: page.Pupil.Outfit, Side: kit.Right, Feet: pt(1120, 606), Size: 66}
	pupil.Pose = cast.Idle
	pupil.Age = kit.Settled
	if cheering {
		pupil.Pose = cast.Win
		pupil.Age = awarded
	}
	p.Character(pupil)
}
