package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// RehearseRound draws, unseen, all that a round may come to show. A test plays whole matches to find what is left out.
func (p *Painter) RehearseRound(arena *view.Arena) {
	p.Rehearse(true)
	defer p.Rehearse(false)
	var at canvas.Point
	for _, size := range [...]float32{kit.Huge, kit.Large, kit.Medium, kit.Normal, kit.Small} {
		p.Text("3210456789,", at, kit.Loud(size, canvas.White))
	}
	p.Text(".×▶|", at, style{Size: kit.Small, Colour: canvas.White})
	for seat := range arena.Round.Boards() {
		s := p.seats[seat] // a copy, to play with
		for _, words := range [...]*text.Phrase{text.Go, text.Win, text.Lose, text.Draw, text.GameOver, text.Cleared, text.KnockOut} {
			s.shout(p, p.Say(words), 0, kit.Grand, 0, canvas.White)
		}
		s.banner(p, text.LevelUp, 0, 0, canvas.White)
		s.board.rehearse(p, &s)
		for pose := range art.Poses {
			p.Character(s.actor.who, pose, seat, at, s.actor.size, 0, canvas.White)
		}
		for count := range int32(2) {
			s.spectacle = spectacle{count: count, rank: cutInRank, call: text.ChainCall, lastAt: p.Now}
			s.drawSpectacleBack(p)
			s.drawCount(p)
		}
		p.Put(art.Rays.Stamp(0, 140), at, canvas.White)
		p.Text(p.Say(text.Characters[s.actor.who]), at, kit.Loud(kit.Large, canvas.White))
	}
	p.drawKnockOut(at, 0)
	if line, ok := arena.Mode.(*view.Line); ok {
		p.rehearseLine(line)
	}
	for rank := range art.TokenWorth {
		p.Put(art.Token.Stamp(int32(rank), tokenSize), at, canvas.White)
	}
	p.Plate(p.seats[0].trayBox(), p.seats[0].trayBox().H/2, canvas.White)
	for kind := range particleKinds {
		p.drawParticle(&particle{kind: kind, life: 2, size: 1, colour: art.Gold}, 1, at)
	}
}

// rehearseCalls bakes words for the ribbon of a count.
func (p *Painter) rehearseCalls(calls ...*text.Phrase) {
	for _, call := range calls {
		p.Ribbon(p.Say(call), pt(0, 0), kit.Large, canvas.White, 1)
	}
}
