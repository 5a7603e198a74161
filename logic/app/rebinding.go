package app

import (
	"strings"

	"rensa/logic"
	"rensa/logic/text"
)

// captureTicks is how long the game waits for a new control. Every button of a
// pad may be meant, so waiting is the only way to say no with one.
const captureTicks = 5 * logic.TicksPerSecond

// firstActionItem is the place of the first action among a rebinding menu's items.
const firstActionItem = 1

// rebinder edits the layout of one pad's model, or of one half of the keyboard.
type rebinder struct {
	app     *App
	slot    int
	device  logic.Device
	actions []action
	remark  string
}

// capture is a rebinder waiting for a press.
type capture struct {
	*rebinder
	action, last int // the one that is asked for, and the last that will be
	left         int32
}

func (a *App) openRebinding(slot int) {
	r := &rebinder{app: a, slot: slot, device: a.seats.guests[slot].device, actions: keyActions}
	if slot >= logic.FirstPad {
		r.actions = padActions
	}
	a.open(nil, r.build)
}

// layouts returns the layouts that share controls, and which of them is edited.
func (r *rebinder) layouts() ([]logic.Layout, int) {
	if r.slot < logic.FirstPad {
		return r.app.Settings.Bindings.Keys[:], r.slot
	}
	return []logic.Layout{r.app.Settings.Bindings.Pad(r.device)}, 0
}

func (r *rebinder) build(m *Menu) {
	a := r.app
	layouts, own := r.layouts()
	m.Title = a.deviceName(r.slot)
	m.Note = pick(m.capture != nil && r.remark == "", a.say(text.CaptureNote), pick(r.remark != "", r.remark, " "))
	ask := func(first, last int) func() {
		return func() {
			m.capture, m.Cursor, r.remark = &capture{r, first, last, captureTicks}, firstActionItem+first, ""
		}
	}
	m.action(text.SetAll, ask(0, len(r.actions)-1))
	for i, action := range r.actions {
		item := m.action(action.label, ask(i, i))
		binding := *layouts[own].For(action.button)
		item.Value = r.bindingLabel(binding)
		for _, c := range binding.Controls() {
			for _, rival := range rivals(layouts, r.actions, use{own, action.button}, c) {
				item.Warning, item.Note = true, a.say(text.Conflict, r.useLabel(rival))
			}
		}
		if m.capture != nil && m.capture.action == i {
			item.Value, item.Warning = a.say(text.PressControl, text.Number(m.capture.left/logic.TicksPerSecond+1)), true
		}
	}
	m.action(text.ResetLayout, r.reset)
	m.closer()
}

func (r *rebinder) reset() {
	bindings := &r.app.Settings.Bindings
	if r.slot < logic.FirstPad {
		bindings.Keys[r.slot] = logic.DefaultBindings().Keys[r.slot]
	} else {
		delete(bindings.Pads, r.device.Model)
	}
	r.remark = ""
	r.app.changed()
}

func (r *rebinder) bindingLabel(b logic.Binding) string {
	labels := []string{r.app.controlLabel(b[0])}
	for _, c := range b[1:] {
		if c.Kind != logic.NoControl {
			labels = append(labels, r.app.controlLabel(c))
		}
	}
	return strings.Join(labels, "   ")
}

func (r *rebinder) useLabel(u use) string {
	var label string
	for _, action := range r.actions {
		if action.button == u.button {
			label = r.app.say(action.label)
		}
	}
	if r.slot < logic.FirstPad && u.layout != r.slot {
		return r.app.say(text.Of, r.app.deviceName(u.layout), label)
	}
	return label
}

func (c *capture) update(m *Menu, in *frame) {
	a := c.app
	a.stale = true
	control := in.Slots[pick(c.slot < logic.FirstPad, logic.SharedKeys, c.slot)].Touched
	escape := in.Slots[logic.SharedKeys].Touched == logic.KeyNamed("Escape")
	switch c.left--; {
	case c.left == 0 || escape || in.Pointer.Cancel || in.Slots[c.slot].Device != c.device:
		m.capture = nil
		a.blip(logic.EventCancel)
	case control.Kind == logic.NoControl:
	case reservedKey(control):
		c.remark = a.say(text.Reserved, a.controlLabel(control))
	case control.IsStick() && c.actions[c.action].button == logic.HardDrop:
		c.remark = a.say(text.NoStickDrop)
	default:
		c.bind(control)
		// The new control is still down, and must not move the cursor as well.
		in.steering = nil
		if c.action++; c.action > c.last {
			m.capture = nil
		} else {
			c.left, m.Cursor = captureTicks, firstActionItem+c.action
		}
	}
}

func (c *capture) bind(control logic.Control) {
	a := c.app
	layouts, own := c.layouts()
	c.remark = ""
	for _, u := range rebind(layouts, c.actions, use{own, c.actions[c.action].button}, control) {
		c.remark = a.say(text.Displaced, a.controlLabel(control), c.useLabel(u), c.bindingLabel(*layouts[u.layout].For(u.button)))
	}
	if c.slot >= logic.FirstPad {
		a.Settings.Bindings.Pads[c.device.Model] = layouts[own]
	}
	a.changed()
	a.blip(logic.EventAccept)
}
