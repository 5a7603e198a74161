package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/match"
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
	if arena.Round.IsSwap() {
		p.rehearseSwap(arena)
	}
	switch {
	case p.fight != nil:
		p.stage.RehearseFever()
		p.fight.Rehearse()
	case arena.IsParty():
		p.rehearseParty(arena)
	default:
		p.drawKnockOut(at, 0)
	}
	if line, online := arena.Mode.(*view.Line); online {
		p.rehearseConnection(line)
	}

	for rank := range art.TokenWorth {
		p.Put(art.Token.Stamp(int32(rank), tokenSize), at, canvas.White)
	}
	trayBox := p.seats[0].layout.Tray
	p.Plate(trayBox, trayBox.H/2, canvas.White)
	p.effects.RehearseKinds()
}

// rehearseSeat draws, unseen, all that one seat may come to show. It takes a copy of the seat's view, and so is free to
// change it.
func (p *Painter) rehearseSeat(s seatView) {
	// This word is the first that play needs, so it is asked for before the many sprites of the board.
	s.shout(p, p.Say(text.Go), 0, kit.Grand, 0, canvas.White)
	s.banner(p, text.LevelUp, 0, 0, canvas.White)
	s.board.rehearse(p, &s)
	for count := range int32(2) {
		s.spectacle = spectacle{count: count, rank: cutInRank, label: text.ChainCall, keptAt: p.Now}
		s.drawSpectacleBack(p)
		s.drawCount(p)
	}

	// The rays are drawn here, because a seat leaves them out while a rival celebrates a chain too.
	p.Put(art.Rays.Stamp(0, 140), canvas.Point{}, canvas.White)

	switch {
	case s.inFight():
		s.rehearseInFight(p)
	case s.layout.InParty():
		s.rehearseInParty(p)
	default:
		s.rehearseLarge(p)
	}
}

// rehearseLarge draws, unseen, what only a seat with a large board may come to show.
func (s *seatView) rehearseLarge(p *Painter) {
	calls := [...]*text.Phrase{
		text.Win, text.Lose, text.Draw, text.GameOver, text.Cleared, text.TimeUp, text.KnockOut,
	}
	for _, words := range calls {
		s.shout(p, p.Say(words), 0, kit.Grand, 0, canvas.White)
	}
	for pose := range cast.Poses {
		s.drawActorIn(p, pose)
	}
}

// rehearseInParty draws, unseen, what only a seat of a party may come to show.
func (s *seatView) rehearseInParty(p *Painter) {
	for _, words := range [...]*text.Phrase{text.Win, text.Draw} {
		s.shout(p, p.Say(words), 0, kit.Grand, 0, canvas.White)
	}
	for pose := range cast.Poses {
		s.drawFace(p, pose)
	}
	for _, pose := range [...]cast.Pose{cast.Hurt, cast.Win, cast.Lose} {
		s.drawActorIn(p, pose)
	}
	p.effects.RehearseArc(s.colour(p))
}

// rehearseParty draws, unseen, what the seats of a party have in common.
func (p *Painter) rehearseParty(arena *view.Arena) {
	var at canvas.Point
	for place := range len(text.PlaceEndings) {
		p.drawPlace(place, at, 1)
	}
	p.score.RehearseParty(arena)
}

// rehearseSwap draws, unseen, the timer of Swap in each of its states, and each seat's boards in both places.
func (p *Painter) rehearseSwap(arena *view.Arena) {
	var at canvas.Point
	for digit := range int32(10) {
		for _, next := range [...]match.Game{match.Puyo, match.Tetro} {
			t := swapTime{next: next, seconds: digit, left: 1}
			p.seats[0].drawSwapWarning(p, t)
			if arena.IsParty() {
				p.drawPartyTimer(t, 0)
			} else {
				p.drawDuelTimer(t)
			}
		}
	}
	p.drawSwapCall(at, kit.Medium, 0)
	p.drawSwapCall(at, kit.Large, 0)
	p.Text("+0123456789", at, kit.Loud(kit.Grand, canvas.White))

	for seat := range arena.Round.Boards() {
		front := p.seats[seat]
		back := front.swap.back
		front.drawCombo(p)
		back.rehearseBackSigns(p)
		for range 2 {
			front.rehearseInFront(p)
			back.board.rehearse(p, &back)
			back.drawBackBoard(p)
			front.tradeBoards(&back)
		}
	}
}

// rehearseInFront draws, unseen, a board of Swap in the large place with all that stands beside it.
func (s *seatView) rehearseInFront(p *Painter) {
	s.covered = false
	s.board.rehearse(p, s)
	s.drawBoard(p)
	s.drawSurroundings(p)
}

// rehearseBackSigns draws, unseen, what may come to stand over the small board of Swap.
func (s *seatView) rehearseBackSigns(p *Painter) {
	for count := range int32(11) {
		s.spectacle.count = count
		s.drawBackCount(p)
	}
	s.drawDangerSign(p)
	s.drawComboTime(p, s.backComboBar())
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
