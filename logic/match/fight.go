package match

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/puyo"
)

// In a boss fight the seats play together against a giant, whose rules are in package boss. This file joins those
// rules to the boards, fighter.go plays a seat's tick, orders.go does to it what the giant and its mates decide, and
// fightrules.go says what can fight.
//
// Every tray counts in puyos, as in Swap. No seat is a rival of another, so the exchange only keeps the accounts.

// fightLinePuyos is the puyos that a line is worth in a boss fight, on a tray and as an attack.
const fightLinePuyos = puyo.Width

// fightState is what a boss fight has besides its boards. In any other round it is the zero value.
type fightState struct {
	on       bool
	rules    boss.Fight
	fighters [logic.MaxSeats]fighter
	// post holds the orders for each tick until the seats are to obey them, which online is the lag later.
	post [MaxLag + 1]boss.Orders
}

// Fight is what can be seen of the round's boss fight, or nil in any other mode. It is for reading.
func (r *Round) Fight() *boss.State {
	if !r.fight.on {
		return nil
	}
	return &r.fight.rules.State
}

// beginFight starts the fight of a round whose boards have been made.
func (r *Round) beginFight(setup *Setup) {
	team := boss.Team{Seats: logic.FirstSeats(r.Boards()), Little: setup.littleSeats()}
	asked := cmp.Or(team.Seats&^team.Little, team.Seats)
	team.Colours = uint8(r.sharedColours(asked))
	r.fight.on = true
	r.fight.rules = boss.New(setup.Boss, team, r.Seed)
	for seat := range r.Boards() {
		r.aside[seat] = r.Board[seat].Clone()
	}
}

// sharedColours is the colours that every Rensa board among the seats is dealt.
func (r *Round) sharedColours(seats logic.SeatSet) puyo.ColourSet {
	shared := puyo.FirstColours(puyo.MaxColours)
	for seat := range seats.All() {
		if board, isRensa := r.Board[seat].(*puyo.Board); isRensa {
			shared &= board.Visible().InPlay
		}
	}
	return cmp.Or(shared, puyo.FirstColours(1))
}

// advanceFight plays all of a tick of a fight but the verdict.
func (r *Round) advanceFight(pads Pads, out *logic.Events) {
	var reports boss.Reports
	for seat := range r.Boards() {
		reports[seat] = r.stepFighter(seat, pads[seat], out.From(eventSeat(seat)))
	}
	if r.Clock() < 0 {
		return
	}

	firstEvent := countEvents(out)
	*r.ordersFor(r.Tick + r.exchange.lag) = r.fight.rules.Step(&reports, out)
	r.countCoversInTrayUnits(out, firstEvent)

	orders := r.ordersFor(r.Tick)
	for seat := range r.Boards() {
		r.obey(seat, &orders[seat], out.From(eventSeat(seat)))
	}
	*orders = boss.Orders{}
}

// ordersFor returns the orders that are obeyed at the end of a tick which is at most MaxLag ticks away.
func (r *Round) ordersFor(tick int32) *boss.Orders {
	return &r.fight.post[int(tick)%len(r.fight.post)]
}

// countCoversInTrayUnits converts the garbage of each EventCover from firstEvent on into the unit of the mate's tray.
func (r *Round) countCoversInTrayUnits(out *logic.Events, firstEvent int) {
	for i := firstEvent; i < countEvents(out); i++ {
		if event := &out.List[i]; event.Kind == logic.EventCover {
			event.N = r.inTrayUnits(int(event.Other-1), event.N)
		}
	}
}

// inTrayUnits converts puyos into the unit of a seat's Tray, rounding up.
func (r *Round) inTrayUnits(seat int, puyos int32) int32 {
	unit := r.TrayUnit(seat)
	return (puyos + unit - 1) / unit
}

// fightVerdict is the verdict of a boss fight, which all seats win or none.
func (r *Round) fightVerdict() (leaders logic.SeatSet, over bool) {
	state := r.Fight()
	if state.Phase == boss.Won {
		leaders = logic.FirstSeats(r.Boards())
	}
	return leaders, state.Over()
}

// spliceFighter takes on what belongs to one seat alone from a round that has run ahead. See Splice.
func (r *Round) spliceFighter(ahead *Round, seat int) {
	r.fight.fighters[seat] = ahead.fight.fighters[seat]
	r.exchange.accounts[seat] = ahead.exchange.accounts[seat]

	own := &r.Fight().Seats[seat]
	later := &ahead.Fight().Seats[seat]
	own.Trick = later.Trick
	own.TrickTicks = later.TrickTicks
	own.ReturnTicks = later.ReturnTicks
}

// fightView is what the player of a seat sees of a fight.
func (r *Round) fightView(seat int) logic.FightView {
	state := r.Fight()
	trick := state.Seats[seat].Trick
	view := logic.FightView{
		On:         true,
		Still:      !r.fight.fighters[seat].steers(),
		NoPreviews: trick == boss.HiddenPreviews,
		NoTurning:  trick == boss.NoTurning,
		Mirrored:   trick == boss.Mirrored,
		Hidden:     trick == boss.Searchlight || trick == boss.Inked,
	}

	if warning := &state.Warning; warning.Move != boss.NoMove && !warning.Done.Has(seat) {
		view.Task = state.TaskLeft(seat)
	}
	return view
}
