package versus

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
)

// seatCursors runs a menu that has a cursor for each seat. Each cursor obeys only its own seat's pad and half of the
// keyboard.
type seatCursors struct {
	seats        *seating.Seats
	home         [logic.MaxSeats]int        // the index of each seat's Start item
	ticks        [logic.MaxSeats]input.Tick // each seat's share of the input
	usedAt       [logic.MaxSeats]int32      // the menu's age when each cursor was last used
	keyboardSeat int                        // the seat whose half of the keyboard was used last; it gets Enter
}

// update shares a tick's input out among the seats, and lets each work the menu in turn.
func (c *seatCursors) update(m *shell.MenuScene, in *input.Tick) {
	for half := range input.SharedKeys {
		if in.Slots[half].Pad.Pressed != 0 {
			c.keyboardSeat = c.seats.SeatOf(half)
		}
	}

	for seat := range c.ticks {
		c.takeInput(in, seat, m.Hand)
		c.ticks[seat].Steer(m.Shell.Steers(m))
	}

	for seat := range c.ticks {
		own := &c.ticks[seat]
		if !own.Touched() || m.Shell.Top() != shell.Scene(m) {
			continue
		}
		m.Switch(seat)
		m.Home = c.home[seat]
		c.usedAt[seat] = m.Age
		m.Handle(own)
		m.Shell.Refresh() // The next seat must not work an outdated page.
	}
}

// takeInput copies a seat's share of the input into its own tick. The mouse and any pad without a seat
// belong to the seat whose cursor was used last.
func (c *seatCursors) takeInput(in *input.Tick, seat, last int) {
	own := &c.ticks[seat]
	own.Devices = input.Devices{}
	if seat == last {
		own.Pointer = in.Pointer
	}

	for slot := range in.Slots {
		owner := c.seats.SeatOf(slot)
		pad := in.Slots[slot].Pad
		switch {
		case slot < input.SharedKeys:
			// On a half of the keyboard the hard drop confirms, unless its key also moves the cursor.
			if pad.Pressed.Has(logic.HardDrop) && !pad.Pressed.Has(logic.Directions) {
				pad.Pressed |= logic.Confirm
			}
		case slot == input.SharedKeys:
			owner = c.keyboardSeat
		case owner < 0:
			owner = last
		}
		if owner == seat {
			own.Slots[slot].Pad = pad
		}
	}
	own.Sum()
}
