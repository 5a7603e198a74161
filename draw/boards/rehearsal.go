package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// RehearseRound draws, unseen, all that a round may come to show. That asks for the sprites, which are then baked
// during the countdown. A test plays whole matches to find what is left out here.
func (p *Painter) RehearseRound(arena *view.Arena) {
	p.Rehearse(true)
	defer p.Rehearse(false)

	var at canvas.Point
	for _, size := range [...]float32{kit.Huge, kit.Large, kit.Medium, kit.Normal, kit.Small} {
		p.Text("3210456789,", at, kit.Loud(size, canvas.White))
	}
	p.Text(".×▶|", at, style{Size: kit.Small, Colour: canvas.White})

	for seat := range arena.Round.Boards() {
		p.rehearseSeat(p.seats[seat])
	}
	p.drawKnockOut(at, 0)
	if line, online := arena.Mode.(*view.Line); online {
		p.rehearseConnection(line)
	}

	for rank := range art.TokenWorth {
		p.Put(art.Token.Stamp(int32(rank), tokenSize), at, canvas.White)
	}
	trayBox := p.seats[0].layout.tray
	p.Plate(trayBox, trayBox.H/2, canvas.White)

	for kind := range particleKinds {
		p.drawParticle(&particle{kind: kind, life: 2, size: 1, colour: art.Gold}, 1, at)
	}
}

// rehearseSeat draws, unseen, all that one seat may come to show. It takes a copy of the seat's view, and so is free to
// change it.
func (p *Painter) rehearseSeat(s seatView) {
	calls := [...]*text.Phrase{text.Go, text.Win, text.Lose, text.Draw, text.GameOver, text.Cleared, text.KnockOut}
	for _, words := range calls {
		s.shout(p, p.Say(words), 0, kit.Grand, 0, canvas.White)
	}
	s.banner(p, text.LevelUp, 0, 0, canvas.White)
	s.board.rehearse(p, &s)

	for pose := range art.Poses {
		s.drawActorIn(p, pose)
	}
	for count := range int32(2) {
		s.spectacle = spectacle{count: count, rank: cutInRank, label: text.ChainCall, keptAt: p.Now}
		s.drawSpectacleBack(p)
		s.drawCount(p)
	}

	// The rays and the character's name are drawn here, because a seat leaves them out while a rival celebrates a chain
	// too.
	var at canvas.Point
	p.Put(art.Rays.Stamp(0, 140), at, canvas.White)
	p.Text(p.Say(text.Characters[s.actor.who]), at, kit.Loud(kit.Large, canvas.White))
}

func (p *Painter) rehearseConnection(line *view.Line) {
	p.drawConnection(new(view.Line), false)
	p.drawConnection(&view.Line{Poor: true}, false)
	p.Text("0123456789,", pt(0, 0), style{Size: kit.Small, Colour: canvas.White})
	for _, words := range line.Holdups {
		p.drawHoldup(words)
	}
}

// rehearseLabels draws words as they would stand on the ribbon under a chain's length, so that their letters are baked.
func (p *Painter) rehearseLabels(labels ...*text.Phrase) {
	for _, label := range labels {
		p.Ribbon(p.Say(label), pt(0, 0), kit.Large, canvas.White, 1)
	}
}
