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

// CaptureTicks is how long the game waits for a new control. Every button of a
// pad may be meant, so waiting is the only way to say no with one.
const CaptureTicks = 5 * logic.TicksPerSecond

// ActionLabels name the buttons that can be rebound.
var ActionLabels = map[logic.Buttons]*text.Phrase{
	logic.Left: text.Left, logic.Right: text.Right, logic.Down: text.SoftDrop, logic.Up: text.Up, logic.HardDrop: text.HardDrop,
	logic.Clockwise: text.Clockwise, logic.Anticlockwise: text.Anticlockwise, logic.Hold: text.Hold, logic.HalfTurn: text.HalfTurn,
	logic.Confirm: text.Confirm, logic.Back: text.Back, logic.Pause: text.Pause,
}

// bindingsScreen edits the layout of one pad's model, or of one half of the keyboard.
type bindingsScreen struct {
	*shell.MenuScene
	seats   *seating.Seats
	slot    int
	device  input.Device
	buttons []input.Action
	remark  string

	// While it is capturing: the button that is asked for, the last that will be, and the ticks left.
	asked, last int
	left        int32
}

// OpenRebinding edits the controls of the device in a slot.
func OpenRebinding(sh *shell.Shell, seats *seating.Seats, slot int) {
	r := &bindingsScreen{seats: seats, slot: slot, device: seats.DeviceIn(slot), buttons: input.Actions(slot)}
	r.MenuScene = sh.NewMenu(nil, r.page)
	r.Hook = r.capture
	sh.Push(r.MenuScene)
}

func (r *bindingsScreen) page(m *shell.MenuScene) {
	m.Title, m.Note = r.Shell.DeviceName(r.slot), cmp.Or(r.remark, " ")
	if m.Capturing {
		m.Note = cmp.Or(r.remark, r.Shell.Say(text.CaptureNote))
	}
	m.Button(text.SetAll, func() { r.remark = ""; r.ask(0, len(r.buttons)-1) })
	for i, action := range r.buttons {
		u := input.Use{Slot: r.slot, Button: action.Button}
		item := m.Button(ActionLabels[u.Button], func() { r.remark = ""; r.ask(i, i) })
		item.Value = r.bindingLabel(u)
		if u.Button == logic.HalfTurn && r.remark == "" && !m.Capturing {
			item.Note = r.Shell.Say(text.HalfTurnNote)
		}
		if rival, found := r.seats.Settings.Bindings.Conflict(u, r.device); found {
			item.Warning, item.Note = true, r.Shell.Say(text.Conflict, r.useLabel(rival))
		}
		if m.Capturing && r.asked == i {
			item.Value = r.Shell.Say(text.PressControl, text.Number((r.left-1)/logic.TicksPerSecond+1))
			item.Warning = true
		}
	}
	m.Button(text.ResetLayout, r.askReset)
	m.BackButton()
}

// ask waits for the controls of a run of buttons, if it is not empty.
func (r *bindingsScreen) ask(first, last int) {
	r.Capturing = first <= last
	if r.Capturing {
		r.asked = first
		r.last = last
		r.left = CaptureTicks
		r.Cursor = first + 1
	}
}

func (r *bindingsScreen) askReset() {
	r.Shell.AskAbout(text.ResetLayoutQuestion, r.Shell.DeviceName(r.slot), text.ResetLayout, func() {
		r.reset()
		r.Shell.Pop()
	})
}

func (r *bindingsScreen) reset() {
	r.Shell.SettingsChanged()
	r.remark = ""
	if r.seats.Settings.Bindings.Reset(r.slot, r.device) {
		r.remark = r.Shell.Say(text.BothReset)
	}
}

func (r *bindingsScreen) bindingLabel(u input.Use) string {
	layout := r.seats.Settings.Bindings.Layout(u.Slot, r.device)
	var names []string
	for _, c := range layout.For(u.Button).Controls() {
		names = append(names, r.seats.ControlName(r.slot, c))
	}
	return cmp.Or(strings.Join(names, "   "), "-")
}

func (r *bindingsScreen) useLabel(u input.Use) string {
	if u.Slot != r.slot {
		return r.Shell.Say(text.Of, r.Shell.DeviceName(u.Slot), r.Shell.Say(ActionLabels[u.Button]))
	}
	return r.Shell.Say(ActionLabels[u.Button])
}

func (r *bindingsScreen) capture(in *input.Tick) bool {
	if !r.Capturing {
		return false
	}
	r.Shell.Invalidate()
	key := in.Slots[input.SharedKeys].Touched
	control := in.Slots[max(r.slot, input.SharedKeys)].Touched
	r.left--
	switch {
	case r.left == 0 && r.buttons[r.asked].Button == logic.HalfTurn: // a pad may have no button left for it
		r.ask(r.asked+1, r.last)
	case r.left == 0 || key == input.KeyNamed("Escape") || in.Pointer.Cancel || in.Pointer.Clicked || in.Slots[r.slot].Device != r.device:
		r.Capturing = false
		r.Shell.Blip(logic.EventCancel)
	case control.Kind == input.NoControl:
	case input.Reserved(control):
		r.remark = r.Shell.Say(text.Reserved, r.seats.ControlName(r.slot, control))
	case control.IsStick() && r.buttons[r.asked].Button == logic.HardDrop:
		r.remark = r.Shell.Say(text.NoStickDrop)
	default:
		r.bind(control)
	}
	return true
}

// bind takes a control, unless that would leave another action unusable.
func (r *bindingsScreen) bind(control input.Control) {
	name := r.seats.ControlName(r.slot, control)
	displaced, done := r.seats.Settings.Bindings.Rebind(input.Use{Slot: r.slot, Button: r.buttons[r.asked].Button}, r.device, control)
	r.remark = ""
	if !done {
		r.remark = r.Shell.Say(text.Needed, name, r.useLabel(displaced[0]))
		return
	}
	for _, u := range displaced {
		r.remark = r.Shell.Say(text.Displaced, name, r.useLabel(u), r.bindingLabel(u))
	}
	r.Shell.SettingsChanged()
	r.Shell.Blip(logic.EventAccept)
	r.Shell.StopSteering() // the new control is still down, and must not move the cursor as well
	r.ask(r.asked+1, r.last)
}
