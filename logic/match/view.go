package match

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// Rival is a seat's next rival in the order of seats. Outside versus it is the seat itself.
func (r *Round) Rival(seat int) int {
	rivals := r.Rivals(seat)
	laterRivals := rivals &^ logic.FirstSeats(seat)
	if next, found := laterRivals.First(); found {
		return next
	}
	if first, found := rivals.First(); found {
		return first
	}
	return seat
}

// View is what the player of a seat sees while it watches its next rival.
func (r *Round) View(seat int) logic.View { return r.viewWatching(seat, r.Rival(seat)) }

// viewWatching is what the player of a seat sees while it watches the given rival.
func (r *Round) viewWatching(seat, rival int) logic.View {
	view := logic.View{Own: r.Board[seat], OwnTray: r.Tray(seat)}
	if r.swap.on {
		view.Swap = logic.SwapView{TicksLeft: r.SwapClock().TicksLeft, ComboTicks: r.SwapCombo(seat).TicksLeft}
	}
	if r.fight.on {
		view.Fight = r.fightView(seat)
		if r.fight.fighters[seat].stance != onOwnBoard {
			view.OwnTray = logic.Tray{} // Nothing falls in a burst.
		}
	}
	if rival == seat {
		return view
	}

	view.Rival = r.Board[rival]
	view.RivalTray = r.Tray(rival)
	view.OwnShare = r.exchange.share(seat)
	view.RivalShare = r.exchange.share(rival)
	if r.IsOut(seat) {
		return view
	}

	for other := range r.exchange.alive.Without(seat).Without(rival).All() {
		view.Bystanders[view.BystanderCount] = logic.Bystander{
			Board:     r.Board[other],
			Tray:      r.Tray(other),
			Share:     r.exchange.share(other),
			HitsOwn:   r.Rivals(other).Has(seat),
			HitsRival: r.Rivals(other).Has(rival),
		}
		view.BystanderCount++
	}
	return view
}

// A rival's menace is counted in puyos.
const (
	// attackerMenace is the menace of a rival whose running chain is a serious attack. It outweighs any field.
	attackerMenace = 100_000
	// seriousAttack is the least garbage that makes an attack serious.
	seriousAttack = puyo.Width
	// blocksMenace is the menace of a board that has no puyos to count.
	blocksMenace = 20
	// menaceMargin is the lead in menace that draws a player's eyes away from the rival whom it watches.
	menaceMargin = 8
)

// rivalToWatch returns the rival who matters most to a seat. That is the one whose attack will fall on it first, or
// else the one who has the most to fire. The rival whom the seat has watched so far is kept in a close case.
func (r *Round) rivalToWatch(seat, watched int) int {
	rivals := r.Rivals(seat)
	if rivals.Count() < 2 {
		return r.Rival(seat)
	}
	if !rivals.Has(watched) {
		watched = r.Rival(seat)
	}

	toBeat := r.menace(watched, seat) + menaceMargin
	// Rivals are taken from the next seat on, so that a tie favours no seat.
	for i := range r.Boards() {
		rival := (seat + i) % r.Boards()
		if !rivals.Has(rival) {
			continue
		}
		if menace := r.menace(rival, seat); menace > toBeat {
			watched = rival
			toBeat = menace
		}
	}
	return watched
}

// menace estimates how much harm a rival can do to a seat, from what anybody can see.
func (r *Round) menace(rival, seat int) int32 {
	board, hasPuyos := r.Board[rival].(*puyo.Board)
	if !hasPuyos {
		return blocksMenace
	}

	state := board.Visible()
	field, whole, ticksLeft := state.Outlook()
	unsent := state.Rules.Garbage(whole) - state.Rules.Garbage(state.Chain)
	surplus := max(unsent-r.Tray(rival).Total(), 0)
	if r.exchange.lane(rival, seat).pending+r.exchange.share(rival).Of(surplus) >= seriousAttack {
		return attackerMenace - ticksLeft
	}

	// Garbage cannot be fired, and each buries a puyo or two that could have been.
	return int32(field.Filled().Count() - 3*field.Holding(puyo.Garbage).Count())
}
