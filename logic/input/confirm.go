package input

import "rensa/logic"

// ConfirmButton says whether a pad's south or east face button is Confirm. The other of those two is Back.
type ConfirmButton uint8

// These are the choices of the confirm_button setting.
const (
	ConfirmByMake ConfirmButton = iota // east on Nintendo's pads, where A is, and south on all others
	ConfirmSouth
	ConfirmEast
)

var (
	southOnly = Binding{{PadButton, PadSouth}}
	eastOnly  = Binding{{PadButton, PadEast}}
)

// isEast reports whether the choice means the east button on a pad.
func (c ConfirmButton) isEast(device Device) bool {
	return c == ConfirmEast || (c == ConfirmByMake && device.Family == Nintendo)
}

// confirmsWith reports whether Confirm and Back have just these bindings.
func (l *Layout) confirmsWith(confirm, back Binding) bool {
	return *l.For(logic.Confirm) == confirm && *l.For(logic.Back) == back
}

func (l *Layout) swapConfirmAndBack() {
	confirm := l.For(logic.Confirm)
	back := l.For(logic.Back)
	*confirm, *back = *back, *confirm
}

// followConfirmChoice applies the choice of Bindings.Confirm to a stored layout. A layout that
// has Confirm on south and Back on east follows that choice. Any other was bound by the user, and stays.
func (b *Bindings) followConfirmChoice(layout *Layout, device Device) {
	if b.Confirm.isEast(device) && layout.confirmsWith(southOnly, eastOnly) {
		layout.swapConfirmAndBack()
	}
}

// storePad stores a layout for a pad's model, in such a form that Pad returns the same layout.
func (b *Bindings) storePad(layout Layout, device Device) {
	east := b.Confirm.isEast(device)
	switch {
	case east && layout.confirmsWith(eastOnly, southOnly):
		// Confirm and Back are stored swapped, because Bindings.Pad swaps them again while east is the choice.
		layout.swapConfirmAndBack()
	case east && layout.confirmsWith(southOnly, eastOnly):
		// Bindings.Pad would swap Confirm and Back, so the choice of button changes to what the user has bound.
		b.Confirm = ConfirmSouth
	}
	b.Pads[device.Model] = layout
}
