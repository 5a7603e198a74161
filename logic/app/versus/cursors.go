package versus

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
)

// seatCursors gives each cursor of a twin menu its own seat's pad and half of the keyboard.
type seatCursors struct {
	seats  *seating.Seats
	home   [logic.MaxSeats]int // each seat's own item that starts
	ticks  [logic.MaxSeats]input.Tick
	usedAt [logic.MaxSeats]int32
	keys   int // the seat whose half was used last, which Enter belongs to
}

func (h *seatCursors) update(m *shell.MenuScene, in *input.Tick) {
	for half := range input.SharedKeys {
		if in.Slots[half].Pad.Pressed != 0 {
			h.keys = h.seats.SeatOf(half)
		}
	}
	for seat := range h.ticks {
		h.sort(in, seat, m.Hand)
		h.ticks[seat].Steer(m.Shell.Steers(m))
	}
	for seat := range h.ticks {
		own := &h.ticks[seat]
		if !own.Touched() || m.Shell.Top() != shell.Scene(m) {
			continue
		}
		m.Switch(seat)
		m.Home = h.home[seat]
		h.usedAt[seat] = m.Age
		m.Handle(own)
		m.Shell.Refresh() // the other hand must not work an outdated page
	}
}

// sort leaves a seat what is its own. The mouse and a third pad work the cursor that was used last.
func (h *seatCursors) sort(in *input.Tick, seat, last int) {
	own := &h.ticks[seat]
	own.Devices = (input.Devices{})
	if seat == last {
		own.Pointer = in.Pointer
	}
	for slot := range in.Slots {
		owner := h.seats.SeatOf(slot)
		pad := in.Slots[slot].Pad
		switch {
		case slot < input.SharedKeys:
			pad.Pressed |= logic.Confirm.If(pad.Pressed.Has(logic.HardDrop) && !pad.Pressed.Has(logic.Directions))
		case slot == input.SharedKeys:
			owner = h.keys
		case owner < 0:
			owner = last
		}
		if owner == seat {
			own.Slots[slot].Pad = pad
		}
	}
	own.Sum()
}
