package app

import (
	"cmp"
	"strings"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/text"
)

// captureTicks is how long the game waits for a new control. Every button of a
// pad may be meant, so waiting is the only way to say no with one.
const captureTicks = 5 * logic.TicksPerSecond

var actionLabels = map[logic.Buttons]*text.Phrase{
	logic.Left: text.Left, logic.Right: text.Right, logic.Down: text.SoftDrop, logic.Up: text.Up, logic.HardDrop: text.HardDrop,
	logic.Clockwise: text.Clockwise, logic.Anticlockwise: text.Anticlockwise, logic.Hold: text.Hold, logic.HalfTurn: text.HalfTurn,
	logic.Confirm: text.Confirm, logic.Back: text.Back, logic.Pause: text.Pause,
}

// rebinder edits the layout of one pad's model, or of one half of the keyboard.
type rebinder struct {
	*menuScene
	seats   *seats
	slot    int
	device  input.Device
	buttons []input.Action
	remark  string

	// While it is capturing: the button that is asked for, the last that will be, and the ticks left.
	asked, last int
	left        int32
}

func openRebinding(sh *shell, seats *seats, slot int) {
	r := &rebinder{seats: seats, slot: slot, device: seats.slots[slot].device, buttons: input.Actions(slot)}
	r.menuScene = sh.newMenu(nil, r.page)
	r.hook = r.capture
	sh.push(r.menuScene)
}

func (r *rebinder) page(m *menuScene) {
	m.Title, m.Note = r.sh.deviceName(r.slot), cmp.Or(r.remark, " ")
	if m.capturing {
		m.Note = cmp.Or(r.remark, r.sh.say(text.CaptureNote))
	}
	m.Button(text.SetAll, func() { r.remark = ""; r.ask(0, len(r.buttons)-1) })
	for i, action := range r.buttons {
		u := input.Use{Slot: r.slot, Button: action.Button}
		item := m.Button(actionLabels[u.Button], func() { r.remark = ""; r.ask(i, i) })
		item.Value = r.bindingLabel(u)
		if u.Button == logic.HalfTurn && r.remark == "" && !m.capturing {
			item.Note = r.sh.say(text.HalfTurnNote)
		}
		if rival, found := r.seats.prefs.Bindings.Conflict(u, r.device); found {
			item.Warning, item.Note = true, r.sh.say(text.Conflict, r.useLabel(rival))
		}
		if m.capturing && r.asked == i {
			item.Value = r.sh.say(text.PressControl, text.Number((r.left-1)/logic.TicksPerSecond+1))
			item.Warning = true
		}
	}
	m.Button(text.ResetLayout, r.askReset)
	m.backButton()
}

// ask waits for the controls of a run of buttons, if it is not empty.
func (r *rebinder) ask(first, last int) {
	r.capturing = first <= last
	if r.capturing {
		r.asked = first
		r.last = last
		r.left = captureTicks
		r.Cursor = first + 1
	}
}

func (r *rebinder) askReset() {
	r.sh.askAbout(text.ResetLayoutQuestion, r.sh.deviceName(r.slot), text.ResetLayout, func() {
		r.reset()
		r.sh.pop()
	})
}

func (r *rebinder) reset() {
	r.sh.changed()
	r.remark = ""
	if r.seats.prefs.Bindings.Reset(r.slot, r.device) {
		r.remark = r.sh.say(text.BothReset)
	}
}

func (r *rebinder) bindingLabel(u input.Use) string {
	layout := r.seats.prefs.Bindings.Layout(u.Slot, r.device)
	var names []string
	for _, c := range layout.For(u.Button).Controls() {
		names = append(names, r.seats.controlName(r.slot, c))
	}
	return cmp.Or(strings.Join(names, "   "), "-")
}

func (r *rebinder) useLabel(u input.Use) string {
	if u.Slot != r.slot {
		return r.sh.say(text.Of, r.sh.deviceName(u.Slot), r.sh.say(actionLabels[u.Button]))
	}
	return r.sh.say(actionLabels[u.Button])
}

func (r *rebinder) capture(in *input.Tick) bool {
	if !r.capturing {
		return false
	}
	r.sh.stale = true
	key := in.Slots[input.SharedKeys].Touched
	control := in.Slots[max(r.slot, input.SharedKeys)].Touched
	r.left--
	switch {
	case r.left == 0 && r.buttons[r.asked].Button == logic.HalfTurn: // a pad may have no button left for it
		r.ask(r.asked+1, r.last)
	case r.left == 0 || key == input.KeyNamed("Escape") || in.Pointer.Cancel || in.Pointer.Clicked || in.Slots[r.slot].Device != r.device:
		r.capturing = false
		r.sh.blip(logic.EventCancel)
	case control.Kind == input.NoControl:
	case input.Reserved(control):
		r.remark = r.sh.say(text.Reserved, r.seats.controlName(r.slot, control))
	case control.IsStick() && r.buttons[r.asked].Button == logic.HardDrop:
		r.remark = r.sh.say(text.NoStickDrop)
	default:
		r.bind(control)
	}
	return true
}

// bind takes a control, unless that would leave another action unusable.
func (r *rebinder) bind(control input.Control) {
	name := r.seats.controlName(r.slot, control)
	displaced, done := r.seats.prefs.Bindings.Rebind(input.Use{Slot: r.slot, Button: r.buttons[r.asked].Button}, r.device, control)
	r.remark = ""
	if !done {
		r.remark = r.sh.say(text.Needed, name, r.useLabel(displaced[0]))
		return
	}
	for _, u := range displaced {
		r.remark = r.sh.say(text.Displaced, name, r.useLabel(u), r.bindingLabel(u))
	}
	r.sh.changed()
	r.sh.blip(logic.EventAccept)
	r.sh.steered = nil // the new control is still down, and must not move the cursor as well
	r.ask(r.asked+1, r.last)
}
