package match

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// obey does to a seat what the giant and its mates have ordered.
func (r *Round) obey(seat int, order *boss.Order, out *logic.Events) {
	if *order == (boss.Order{}) {
		return
	}

	account := &r.exchange.accounts[seat]
	account.ledger.Covered += int64(account.remove(order.Covered, 0).total)
	if r.Fight().Seats[seat].ReturnTicks == 0 {
		r.receiveGarbage(seat, order, out)
		if order.Trick != boss.NoTrick {
			r.setTrick(seat, order.Trick, order.TrickTicks)
		}
	}

	f := &r.fight.fighters[seat]
	switch order.Cue {
	case boss.PutAside:
		r.putAside(seat, out)
	case boss.Play:
		f.stance = inBurst
	case boss.TimeUp:
		f.stance = afterBurst
		if rensa, isRensa := r.Board[seat].(*puyo.Board); isRensa {
			rensa.CloseBurst()
		}
	case boss.GiveBack:
		r.giveBack(seat)
	case boss.NoCue:
	}
	r.updateFighterStatus(seat)
}

// receiveGarbage puts the giant's garbage on a seat's tray, where it can be cancelled for a while before it may fall.
func (r *Round) receiveGarbage(seat int, order *boss.Order, out *logic.Events) {
	account := &r.exchange.accounts[seat]
	tray := account.tray()
	garbage := order.Garbage
	if r.Fight().Seats[seat].Little {
		room := max(boss.LittleGarbage, r.TrayUnit(seat)) - tray.Total()
		garbage = min(garbage, boss.LittleGarbage, room)
	}
	if garbage <= 0 {
		return
	}

	if tray.Pending == 0 {
		r.fight.fighters[seat].graceTicks = boss.GraceTicks
	}
	tray.Pending += garbage
	account.setTray(tray)
	asFightBoard(r.Board[seat]).SetCavingIn(order.FromBelow)
	out.Add(logic.EventReceive, r.inTrayUnits(seat, garbage))
}

func (r *Round) setTrick(seat int, trick boss.Trick, ticks int32) {
	state := &r.Fight().Seats[seat]
	state.Trick = trick
	state.TrickTicks = ticks
	asFightBoard(r.Board[seat]).SetHurried(trick == boss.FastFall)
}

// revive lets a seat that has topped out play again.
func (r *Round) revive(seat int, out *logic.Events) {
	r.Fight().Seats[seat].ReturnTicks = 0
	asFightBoard(r.Board[seat]).Revive()
	out.Add(logic.EventReturn, 0)
}

// putAside keeps a copy of a seat's board, and turns the one on show into a burst's. Nobody sits a burst out.
func (r *Round) putAside(seat int, out *logic.Events) {
	state := &r.Fight().Seats[seat]
	if state.ReturnTicks > 0 {
		r.revive(seat, out)
	}
	r.setTrick(seat, boss.NoTrick, 0)
	r.aside[seat].CopyFrom(r.Board[seat])

	f := &r.fight.fighters[seat]
	f.stance = awaitingBurst
	f.bursts++
	switch board := r.Board[seat].(type) {
	case *puyo.Board:
		board.BeginBurst(f.bursts)
	case *tetro.Board:
		board.BeginBurst(r.Seed, f.bursts, state.Little)
	}
}

// giveBack puts a seat's own board on show again. It stands still for a moment, so that its player can find the piece.
func (r *Round) giveBack(seat int) {
	f := &r.fight.fighters[seat]
	f.burstPieces += r.Board[seat].Status().Pieces - r.aside[seat].Status().Pieces
	f.stance = onOwnBoard
	f.stillTicks = boss.StillTicks
	asFightBoard(r.Board[seat]).EndBurst(r.aside[seat])
}
