package options

import (
	"cmp"
	"strings"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/text"
)

// CaptureTicks is how long the game waits for a new control. Any button of a pad could be that control, so letting the
// time run out is the only way to cancel with a pad.
const CaptureTicks = 5 * logic.TicksPerSecond

// ActionLabels name the buttons that can be rebound.
var ActionLabels = map[logic.Buttons]*text.Phrase{
	logic.Left:          text.Left,
	logic.Right:         text.Right,
	logic.Down:          text.SoftDrop,
	logic.Up:            text.Up,
	logic.HardDrop:      text.HardDrop,
	logic.Clockwise:     text.Clockwise,
	logic.Anticlockwise: text.Anticlockwise,
	logic.Hold:          text.Hold,
	logic.HalfTurn:      text.HalfTurn,
	logic.Confirm:       text.Confirm,
	logic.Back:          text.Back,
	logic.Pause:         text.Pause,
}

// bindingsScreen edits the layout of one pad's model, or of one half of the keyboard.
type bindingsScreen struct {
	*shell.MenuScene
	seats   *seating.Seats
	slot    int
	device  input.Device
	actions []input.Action // the actions that can be rebound on this device
	remark  string         // what came of the last change

	// These are used while the screen is capturing, that is, waiting for a control to be pressed.
	asked     int // the index of the action that the control is for
	last      int // the index of the last action that will be asked for
	ticksLeft int32
}

// OpenRebinding edits the controls of the device in a slot.
func OpenRebinding(sh *shell.Shell, seats *seating.Seats, slot int) {
	b := &bindingsScreen{seats: seats, slot: slot, device: seats.DeviceIn(slot), actions: input.Actions(slot)}
	b.MenuScene = sh.NewMenu(nil, b.page)
	b.Hook = b.capture
	sh.Push(b.MenuScene)
}

func (b *bindingsScreen) page(m *shell.MenuScene) {
	m.Title = b.Shell.DeviceName(b.slot)
	m.Note = cmp.Or(b.remark, " ")
	if m.Capturing {
		m.Note = cmp.Or(b.remark, b.Shell.Say(text.CaptureNote))
	}

	m.Button(text.SetAll, func() { b.beginAsking(0, len(b.actions)-1) })
	for i := range b.actions {
		b.addAction(m, i)
	}
	m.Button(text.ResetLayout, b.askReset)
	m.BackButton()
}

// addAction adds the item that shows an action's controls, and asks for a new one when it is chosen.
func (b *bindingsScreen) addAction(m *shell.MenuScene, index int) {
	use := input.Use{Slot: b.slot, Button: b.actions[index].Button}
	item := m.Button(ActionLabels[use.Button], func() { b.beginAsking(index, index) })
	item.Value = b.bindingLabel(use)

	if use.Button == logic.HalfTurn && b.remark == "" && !m.Capturing {
		item.Note = b.Shell.Say(text.HalfTurnNote)
	}
	if other, found := b.seats.Settings.Bindings.Conflict(use, b.device); found {
		item.Warning = true
		item.Note = b.Shell.Say(text.Conflict, b.useLabel(other))
	}
	if m.Capturing && b.asked == index {
		seconds := (b.ticksLeft-1)/logic.TicksPerSecond + 1
		item.Value = b.Shell.Say(text.PressControl, text.Number(seconds))
		item.Warning = true
	}
}

func (b *bindingsScreen) beginAsking(first, last int) {
	b.remark = ""
	b.ask(first, last)
}

// ask waits for a control for each action from first to last. If that range is empty, the waiting ends.
func (b *bindingsScreen) ask(first, last int) {
	b.Capturing = first <= last
	if b.Capturing {
		b.asked = first
		b.last = last
		b.ticksLeft = CaptureTicks
		b.Cursor = first + 1
	}
}

func (b *bindingsScreen) askReset() {
	b.Shell.AskAbout(text.ResetLayoutQuestion, b.Shell.DeviceName(b.slot), text.ResetLayout, func() {
		b.reset()
		b.Shell.Pop()
	})
}

func (b *bindingsScreen) reset() {
	b.Shell.SettingsChanged()
	b.remark = ""
	if b.seats.Settings.Bindings.Reset(b.slot, b.device) {
		b.remark = b.Shell.Say(text.BothReset)
	}
}

// bindingLabel names the controls that an action has.
func (b *bindingsScreen) bindingLabel(use input.Use) string {
	layout := b.seats.Settings.Bindings.Layout(use.Slot, b.device)
	var names []string
	for _, c := range layout.For(use.Button).Controls() {
		names = append(names, b.seats.ControlName(b.slot, c))
	}
	return cmp.Or(strings.Join(names, "   "), "-")
}

// useLabel names an action, and its device if that is the other half of the keyboard.
func (b *bindingsScreen) useLabel(use input.Use) string {
	if use.Slot != b.slot {
		return b.Shell.Say(text.Of, b.Shell.DeviceName(use.Slot), b.Shell.Say(ActionLabels[use.Button]))
	}
	return b.Shell.Say(ActionLabels[use.Button])
}

// capture is the menu's hook. While a control is awaited, it takes all input.
func (b *bindingsScreen) capture(in *input.Tick) bool {
	if !b.Capturing {
		return false
	}
	b.Shell.Invalidate()
	b.ticksLeft--

	// Keys are reported in the slot of the shared keys, which comes after the halves and before the pads.
	control := in.Slots[max(b.slot, input.SharedKeys)].Touched
	button := b.actions[b.asked].Button
	timedOut := b.ticksLeft == 0

	switch {
	case timedOut && button == logic.HalfTurn:
		b.ask(b.asked+1, b.last) // A pad may have no button to spare for the half turn.
	case timedOut || b.cancelled(in):
		b.Capturing = false
		b.Shell.Blip(logic.EventCancel)
	case control.Kind == input.NoControl:
		// Nothing has been pressed yet.
	case input.Reserved(control):
		b.remark = b.Shell.Say(text.Reserved, b.seats.ControlName(b.slot, control))
	case control.IsStick() && button == logic.HardDrop:
		b.remark = b.Shell.Say(text.NoStickDrop)
	default:
		b.bind(control)
	}
	return true
}

// cancelled reports whether Escape or a mouse button has been pressed, or the device has gone.
func (b *bindingsScreen) cancelled(in *input.Tick) bool {
	escaped := in.Slots[input.SharedKeys].Touched == input.KeyNamed("Escape")
	unplugged := in.Slots[b.slot].Device != b.device
	return escaped || unplugged || in.Pointer.Cancel || in.Pointer.Clicked
}

// bind gives a control to the action that is asked for, unless that would leave another action unusable.
func (b *bindingsScreen) bind(control input.Control) {
	name := b.seats.ControlName(b.slot, control)
	use := input.Use{Slot: b.slot, Button: b.actions[b.asked].Button}
	displaced, done := b.seats.Settings.Bindings.Rebind(use, b.device, control)
	if !done {
		b.remark = b.Shell.Say(text.Needed, name, b.useLabel(displaced[0]))
		return
	}

	b.remark = ""
	for _, other := range displaced {
		b.remark = b.Shell.Say(text.Displaced, name, b.useLabel(other), b.bindingLabel(other))
	}

	b.Shell.SettingsChanged()
	b.Shell.Blip(logic.EventAccept)
	b.Shell.StopSteering() // The new control is still down, and must not move the cursor as well.
	b.ask(b.asked+1, b.last)
}
