package platform

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
)

// deviceState turns one device's controls into the buttons of its slot.
type deviceState struct {
	down    [16]press // the controls that are down; only the first count entries are in use
	count   int
	latch   input.Latch
	touched input.Control // the last control that went down since the last tick
}

// press is a control that is down, with the buttons that it gave when it went down. Its release must undo those
// buttons, even if the layout has changed since.
type press struct {
	control input.Control
	buttons logic.Buttons
}

// find returns the index of a control in down, or -1.
func (s *deviceState) find(c input.Control) int {
	return slices.IndexFunc(s.down[:s.count], func(p press) bool { return p.control == c })
}

func (s *deviceState) held() (buttons logic.Buttons) {
	for _, p := range s.down[:s.count] {
		buttons |= p.buttons
	}
	return buttons
}

// set records that a control is down, giving the buttons, or that it is up.
func (s *deviceState) set(c input.Control, buttons logic.Buttons, down bool) {
	i := s.find(c)
	wasDown := i >= 0
	switch {
	case down && !wasDown && s.count < len(s.down):
		s.press(c, buttons)
	case !down && wasDown:
		stillDown := slices.Delete(s.down[:s.count], i, i+1)
		s.count = len(stillDown)
	}
	s.latch.Hold(s.held())
}

func (s *deviceState) press(c input.Control, buttons logic.Buttons) {
	held := s.held()

	// A thumb that rocks a d-pad sideways may brush Up, just before or just after.
	// Up is a pad's hard drop, which must not come from such a slip.
	onPad := c.Kind != input.Key
	if onPad && buttons.Has(logic.Up) && held.Has(logic.Sideways) {
		buttons &^= logic.HardDrop
	}
	if onPad && buttons.Has(logic.Sideways) && held.Has(logic.Up) {
		s.latch.Withdraw(logic.HardDrop, logic.Up)
	}

	s.down[s.count] = press{c, buttons}
	s.count++
	s.touched = c

	// Some pads report one d-pad press twice, as a hat (SDL's name for a d-pad) and as an axis. So a direction that is
	// held already does not count as pressed again.
	heldDirections := held & logic.Directions
	s.latch.Press(buttons &^ heldDirections)
}

// take returns the input for one tick.
func (s *deviceState) take() input.Slot {
	slot := input.Slot{Pad: s.latch.Take(), Touched: s.touched}
	s.touched = input.Control{}
	return slot
}
