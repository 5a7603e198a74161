package draw

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/app"
	"rensa/logic/match"
	"rensa/logic/text"
)

// prepare has a new scene's sprites baked before play needs them, and the last scene's freed.
func (p *Painter) prepare(arena *app.Arena) {
	if p.Offscreen() {
		return // it waits for each sprite, so baking ahead would only be waste
	}
	if !p.rehearsed {
		p.Tidy()
	}
	if arena != nil && !p.rehearsed {
		p.rehearse(arena)
	}
	p.rehearsed = true
	if arena != nil && arena.Round.Over && (arena.MatchWinner() != 0 || arena.Setup.Mode == match.Solo && !arena.Demo) {
		p.Rehearse(true)
		p.drawWinner(arena, 0)
		p.Rehearse(false)
	}
}

// rehearse draws, unseen, all that a round may come to show. A test plays whole matches to find what is left out.
func (p *Painter) rehearse(arena *app.Arena) {
	p.Rehearse(true)
	defer p.Rehearse(false)
	var at canvas.Point
	for _, size := range [...]float32{huge, large, medium, normal, small} {
		p.Text("3210456789,", at, loud(size, canvas.White))
	}
	p.Text(".×▶|", at, style{Size: small, Colour: canvas.White})
	for seat := range arena.Round.Boards() {
		s := p.seats[seat] // a copy, to play with
		for _, words := range [...]*text.Phrase{text.Go, text.Win, text.Lose, text.Draw, text.GameOver, text.Cleared, text.KnockOut} {
			s.shout(p, p.say(words), 0, grand, 0, canvas.White)
		}
		s.banner(p, text.LevelUp, 0, 0, canvas.White)
		s.board.rehearse(p, &s)
		for pose := range art.Poses {
			p.drawCharacter(s.actor.who, pose, seat, at, s.actor.size, 0, canvas.White)
		}
		for count := range int32(2) {
			s.spectacle = spectacle{count: count, rank: cutInRank, call: text.ChainCall, lastAt: p.now}
			s.drawSpectacleBack(p)
			s.drawCount(p)
		}
		p.Put(art.Rays.Stamp(0, 140), at, canvas.White)
		p.Text(p.say(text.Characters[s.actor.who]), at, loud(large, canvas.White))
	}
	p.drawKnockOut(at, 0)
	if arena.Line != nil {
		p.rehearseLine(arena.Line)
	}
	for rank := range art.TokenWorth {
		p.Put(art.Token.Stamp(int32(rank), tokenSize), at, canvas.White)
	}
	p.plate(p.seats[0].trayBox(), p.seats[0].trayBox().H/2, canvas.White)
	for kind := range particleKinds {
		p.drawParticle(&particle{kind: kind, life: 2, size: 1, colour: art.Gold}, 1, at)
	}
}

// rehearseCalls bakes words for the ribbon of a count.
func (p *Painter) rehearseCalls(calls ...*text.Phrase) {
	for _, call := range calls {
		p.ribbon(p.say(call), pt(0, 0), large, canvas.White, 1)
	}
}
