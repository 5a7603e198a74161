package input

import "rensa/logic"

// ConfirmButton says which face button of a pad confirms. The other of the two goes back.
type ConfirmButton uint8

// The choices.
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
	return c == ConfirmEast || c == ConfirmByMake && device.Family == Nintendo
}

// confirmsWith reports whether Confirm and Back have just these bindings.
func (l *Layout) confirmsWith(confirm, back Binding) bool {
	return *l.For(logic.Confirm) == confirm && *l.For(logic.Back) == back
}

func (l *Layout) swapConfirmAndBack() {
	confirm, back := l.For(logic.Confirm), l.For(logic.Back)
	*confirm, *back = *back, *confirm
}

// followConfirmChoice makes a kept layout into the one that a pad uses. Confirm on south
// with Back on east stands for "as the choice says"; any other binding is the user's own.
func (b *Bindings) followConfirmChoice(layout *Layout, device Device) {
	if b.Confirm.isEast(device) && layout.confirmsWith(southOnly, eastOnly) {
		layout.swapConfirmAndBack()
	}
}

// keepPad stores the layout that a pad's model is to use, so that Pad returns it.
func (b *Bindings) keepPad(layout Layout, device Device) {
	east := b.Confirm.isEast(device)
	switch {
	case east && layout.confirmsWith(eastOnly, southOnly):
		layout.swapConfirmAndBack() // so that the pad goes on following the choice
	case east && layout.confirmsWith(southOnly, eastOnly):
		b.Confirm = ConfirmSouth // the user has asked for just what that choice gives
	}
	b.Pads[device.Model] = layout
}
