package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// drawNextReward draws the chip that shows a reward, what it needs, and how near it is. It is made for a box of about
// 340 by 84. Its tab rises 16 above the box, and a hat may rise 30.
func (p *Painter) drawNextReward(next *view.NextReward, box canvas.Rect) {
	const pictureWidth, margin = 104, 16
	p.Raised(box, 20, p.Theme.Button)
	picture := rect(box.Right()-pictureWidth, box.Y, pictureWidth, box.H-5)
	p.RoundFill(picture.Grown(-5), 15, backdropOf(&next.Prize))
	p.drawPrize(&next.Prize, picture, canvas.White)

	name := next.Name
	need := next.Need
	if next.AllEarned {
		name = p.Say(text.AllEarned)
		need = p.Say(text.AllEarnedNote)
	} else {
		p.drawTab(next.Heading, pt(box.X+margin-4, box.Y-4), art.Pink)
	}

	words := rect(box.X+margin, box.Y, box.W-pictureWidth-margin-4, box.H)
	middle := words.Centre().Y
	p.Text(name, pt(words.X, middle-14), style{Size: kit.Normal, Colour: p.Theme.OnButton, Fit: words.W})
	p.Text(need, pt(words.X, middle+10), style{Size: kit.Small, Colour: p.Theme.OnButton.Fade(0.8), Fit: words.W})
	if !next.AllEarned {
		p.drawProgressBar(next.Have, next.Goal, rect(words.X, middle+24, words.W-4, 9))
	}
}

// drawTab draws a few words on a small plate, whose left end is at a point.
func (p *Painter) drawTab(words string, at canvas.Point, fill canvas.Colour) {
	plate := rect(at.X, at.Y-12, p.Width(words, kit.Small)+20, 24)
	p.RoundFill(plate.Grown(3), 15, art.Ink)
	p.RoundFill(plate, 12, fill)
	st := kit.Loud(kit.Small, canvas.White)
	st.Drop = 0
	p.Text(words, plate.Centre(), st)
}

// drawProgressBar fills the part of a bar that a count is of its goal.
func (p *Painter) drawProgressBar(have, goal int, bar canvas.Rect) {
	radius := bar.H / 2
	p.RoundFill(bar.Grown(2), radius+2, art.Ink)
	p.RoundFill(bar, radius, art.Dull)
	if have > 0 {
		bar.W = max(bar.W*float32(have)/float32(goal), bar.H)
		p.RoundFill(bar, radius, art.Gold)
	}
}

// backdropOf is the colour against which a prize shows best.
func backdropOf(prize *view.Prize) canvas.Colour {
	if prize.Reward.Kind() == logic.PiecesReward {
		return art.Violet
	}
	return cast.Characters[prize.Wearer].Backdrop
}

// drawPrize pictures a prize in a box: a sample of the pieces, or else the wearer, who stands on the box's foot.
func (p *Painter) drawPrize(prize *view.Prize, box canvas.Rect, tint canvas.Colour) {
	if prize.Reward.Kind() == logic.PiecesReward {
		p.LookSample(prize.Reward.Pieces, box.Centre(), float32(int(box.W/5.1)), tint)
		return
	}
	p.drawStill(prize.Wearer, prize.Outfit, box, tint)
}

// drawStill draws a character who stands still on the foot of a box, and is about as tall as the box.
func (p *Painter) drawStill(who logic.Character, outfit logic.Outfit, box canvas.Rect, tint canvas.Colour) {
	size := float32(int(min(box.H/2.35, box.W/2.5)))
	figure := cast.Figure.Stamp(cast.FigureCode(who, outfit, cast.Idle, int(kit.Right)), size)
	p.Put(figure, pt(box.Centre().X, box.Bottom()-6), tint)
}

// drawMeasure draws the picture of something that is counted towards rewards. Size is roughly its width.
func (p *Painter) drawMeasure(measure rewards.Measure, at canvas.Point, size float32) {
	switch measure {
	case rewards.Stars:
		p.Star(at, size, 1, true)
	case rewards.Belts:
		p.Put(art.Belt.Stamp(0, size), at, canvas.White)
	case rewards.Bosses:
		p.Put(art.BossIcon.Stamp(0, size), at, canvas.White)
	case rewards.Medals:
		p.Put(art.BossMedal.Stamp(int32(logic.Hard), size), at, canvas.White)
	case rewards.Trophies:
		p.Put(art.Trophy.Stamp(0, 0.85*size), at.Plus(0, 0.45*size), canvas.White)
	default:
		p.Put(art.PadIcon.Stamp(0, size), at, canvas.White)
	}
}

// drawBelt draws the belt with an index. One that has been earned lies on a pale cushion, and any other is faint.
func (p *Painter) drawBelt(index int, earned bool, at canvas.Point, size float32) {
	tint := canvas.White.Fade(0.3)
	if earned {
		tint = canvas.White
		p.RoundFill(rect(at.X-0.72*size, at.Y-0.48*size, 1.44*size, 0.96*size), 10, art.Cushion)
	}
	p.Put(art.Belt.Stamp(int32(index), size), at, tint)
}
