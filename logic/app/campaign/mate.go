package campaign

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// mate is the second person on the hero's side. A mate comes along until the map is closed.
type mate struct {
	joined    bool
	seat      int  // on the sofa
	onPad     bool // the mate joined with a pad, and leaves if it is unplugged
	otherGame bool // the mate plays Blocks beside a hero's Rensa, or the other way round
}

// hasMate reports whether a mate has joined. A mate who has since become the hero is none.
func (r *RoadMap) hasMate() bool { return r.mate.joined && r.mate.seat != r.hero().Seat }

func (r *RoadMap) takeMate(seat int) {
	r.mate = mate{joined: true, seat: seat, onPad: r.seats.PadOf(seat) != 0}
	r.Cursor = playItem
	r.Shell.Invalidate()
}

func (r *RoadMap) dropMate() {
	r.mate = mate{}
	r.Cursor = playItem
	r.Shell.Invalidate()
}

// watchMate lets a second pad join with its first press or with Confirm, and leave with Back. It reports whether that
// has used up the tick's input.
func (r *RoadMap) watchMate(in *input.Tick) (usedUp bool) {
	if !r.hasMate() {
		return r.watchJoining(in)
	}

	pad := r.seats.PadOf(r.mate.seat)
	unplugged := r.mate.onPad && pad == 0
	leaves := pad != 0 && in.Slots[pad].Pad.Pressed.Has(logic.Back)
	if unplugged || leaves {
		r.Shell.Blip(logic.EventCancel)
		r.dropMate()
	}
	return leaves
}

func (r *RoadMap) watchJoining(in *input.Tick) (joined bool) {
	for seat := range seating.SofaSeats {
		pad := r.seats.PadOf(seat)
		if pad == 0 || seat == r.hero().Seat || seat == r.opener {
			continue
		}
		if r.tookSeat(seat) {
			r.takeMate(seat)
			return true
		}
		if in.Slots[pad].Pad.Pressed.Has(logic.Confirm) {
			r.welcome(seat)
			return true
		}
	}
	return false
}

// tookSeat reports whether a pad has taken a seat in this tick.
func (r *RoadMap) tookSeat(seat int) bool {
	return slices.ContainsFunc(r.Shell.Events.List, func(e logic.Event) bool {
		return e.Kind == logic.EventJoin && int(e.Seat) == seat+1
	})
}

// welcome takes somebody who has a seat as the mate, and says so.
func (r *RoadMap) welcome(seat int) {
	r.takeMate(seat)
	r.Shell.Blip(logic.EventJoin)
	r.Shell.Notify(text.MateJoined, r.seats.Name(seat))
}

// mateButton returns the button with which a mate joins or leaves, even one who has no pad.
func (r *RoadMap) mateButton() menu.Item {
	if r.hasMate() {
		return menu.Item{Label: r.Shell.Say(text.MateLeaves, r.seats.Name(r.mate.seat)), Choose: r.dropMate}
	}
	return menu.Item{Label: r.Shell.Say(text.BringMate), Choose: r.askForMate}
}

func (r *RoadMap) askForMate() {
	isHero := func(id people.ID) bool { return id == r.hero().Person }
	choice := widgets.PlayerChoice{Title: text.WhoIsMate, Busy: isHero}
	widgets.ChoosePlayer(r.seats, choice, func(player people.Player) { r.welcome(r.seatMate(player.Person)) })
}

// seatMate finds a person or a guest a seat beside the hero. Whoever holds a pad keeps their own, and anybody else gets
// the first seat that has none.
func (r *RoadMap) seatMate(id people.ID) int {
	roster := r.seats.Roster
	free := seating.NoSeat
	for seat := range seating.SofaSeats {
		holdsPad := r.seats.PadOf(seat) != 0
		switch {
		case seat == r.hero().Seat:
		case holdsPad && roster.PersonAt(seat).Person == id:
			return seat
		case !holdsPad && free == seating.NoSeat:
			free = seat
		}
	}
	if free == seating.NoSeat {
		// Every seat has a pad, so the mate takes over that of the hero's neighbour.
		free = (r.hero().Seat + 1) % seating.SofaSeats
	}
	roster.Sit(free, id)
	return free
}

// matesGame returns the game that the mate plays.
func (r *RoadMap) matesGame() match.Game {
	switch game := r.choice.Game; {
	case !r.mate.otherGame || !game.FacesOthers():
		return game
	case game == match.Puyo:
		return match.Tetro
	}
	return match.Puyo
}

// addMatesGame adds the choice between Rensa and Blocks for the mate, if there is one and the hero plays either.
func (r *RoadMap) addMatesGame(m *shell.MenuScene) {
	if !r.hasMate() || !r.choice.Game.FacesOthers() {
		return
	}
	m.Add(menu.Item{
		Label:  m.Shell.Say(text.MatesGame),
		Value:  m.Shell.GameName(r.matesGame()),
		Change: func(int) { r.mate.otherGame = !r.mate.otherGame },
	})
}
