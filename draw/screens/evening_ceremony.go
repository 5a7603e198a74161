package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

// podiumTop is the height at which the champions of an evening stand.
const podiumTop = 488

// drawCeremony draws the champions with the trophy, between the other entrants' ranks.
func (p *Painter) drawCeremony(ceremony *view.Ceremony) {
	age := p.Now - p.openedAt
	if !p.Theme.Plain {
		p.Turn(art.Rays.Stamp(0, 140), pt(kit.Middle, 330), 3.4, 3.4, 0.15*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
	}
	p.EndlessConfetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), p.Now, 140)

	p.Stretch(art.Podium.Stamp(0, 130), pt(kit.Middle, podiumTop), 1, 0.8, canvas.White)
	p.drawChampions(ceremony.Champions, age)
	p.drawFinalRanks(ceremony.Others)

	headline := kit.Fitted(kit.Loud(kit.Grand, art.Gold), 1100)
	headline.Zoom = p.Pop(age, 14)
	if ceremony.Name == "" {
		p.Text(ceremony.Title, pt(kit.Middle, 72), headline)
		return
	}
	p.Ribbon(ceremony.Title, pt(kit.Middle, 36), kit.Medium, art.Pink, 1)
	p.Text(ceremony.Name, pt(kit.Middle, 104), headline)
}

// drawChampions stands a lone champion beside the trophy, and several in a row behind it.
func (p *Painter) drawChampions(champions []view.Entrant, age float32) {
	actor := kit.Actor{Pose: cast.Win, Feet: pt(kit.Middle-92, podiumTop+4), Size: 124, Age: age}
	trophy := pt(kit.Middle+140, podiumTop+6)
	trophySize := float32(170)
	var step float32
	if count := float32(len(champions)); count > 1 {
		step = 470 / count
		actor.Size = min(float32(int(step/1.8)), 104)
		actor.Feet.X = kit.Middle - step*(count-1)/2
		trophy = pt(kit.Middle, 250)
		trophySize = 110
	}

	for i := range champions {
		actor.Who = champions[i].Character
		actor.Outfit = champions[i].Outfit
		p.Character(actor)
		actor.Feet.X += step
	}

	// The trophy comes down from above.
	trophy.Y -= p.Moving(500*(1-kit.EaseOut(age/40)), 0)
	p.Put(art.Trophy.Stamp(0, trophySize), trophy, canvas.White)
	for i, side := range [...]float32{-1, 1} {
		glint := canvas.Pulse(p.Sway()/70 + 0.5*float32(i) + 0.3)
		at := trophy.Plus(0.42*side*trophySize, (0.14*side-0.98)*trophySize)
		p.Stretch(art.Spark.Stamp(0, 60), at, glint, glint, canvas.White)
	}
}

// drawFinalRanks lists the better half of the entrants on the left of the screen, and the rest on the right.
func (p *Painter) drawFinalRanks(entrants []view.RankedEntrant) {
	const narrowest, widest, height, step, middle = 250, 350, 80, 100, 360
	width := float32(narrowest)
	for i := range entrants {
		width = min(max(width, p.Width(entrants[i].Name, kit.Medium)+height+40), widest)
	}
	margin := 26 + (widest-width)/2

	perSide := (len(entrants) + 1) / 2
	top := middle - float32(step*(perSide-1)+height)/2
	for i := range entrants {
		side := kit.Side(i / perSide)
		x := side.Pick(margin, logic.ScreenWidth-margin-width)
		p.drawFinalRank(&entrants[i], rect(x, top+step*float32(i%perSide), width, height))
	}
}

func (p *Painter) drawFinalRank(entrant *view.RankedEntrant, plate canvas.Rect) {
	fill, ink := p.buttonColours(entrant.Rank == 1)
	p.Plate(plate, plate.H/2, fill)
	face := pt(plate.X+plate.H/2, plate.Centre().Y)
	p.drawEntrantFace(&entrant.Entrant, cast.Win, face, plate.H)
	p.Coin(entrant.Rank, rankColour(entrant.Rank), face.Plus(-32, -28), 34)

	words := style{Size: kit.Medium, Colour: ink, Fit: plate.W - plate.H - 22}
	name := face.Plus(plate.H/2+10, 0)
	if entrant.Score == "" {
		p.Text(entrant.Name, name, words)
		return
	}
	p.Text(entrant.Name, name.Plus(0, -14), words)
	words.Size = kit.Small
	p.Text(entrant.Score, name.Plus(0, 20), words)
}
