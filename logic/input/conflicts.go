package input

import (
	"slices"

	"rensa/logic"
)

const (
	// menuButtons are what it takes to get around the menus.
	menuButtons = logic.Directions | logic.Confirm | logic.Back
	// optional may have no control, as few rules use it.
	optional = logic.HalfTurn
	// Shortcuts cannot be rebound, and a pad with few buttons can do without them.
	Shortcuts = logic.Previous | logic.Next | logic.Extra
)

// clash reports whether one control must not give both buttons on one device.
// Up does nothing while a piece falls, Confirm and Back do nothing in play, and
// Hold does nothing where the shortcuts work.
func clash(a, b logic.Buttons) bool {
	const play = logic.PlayButtons &^ logic.Up
	both := a | b
	return a != b && (both.Has(logic.Pause) || both&^play == 0 || both&^menuButtons == 0 ||
		both.Has(Shortcuts) && !both.Has(logic.Hold))
}

// Reserved reports whether a key has a meaning in play or is needed to get
// around the menus, so that no half may have it.
func Reserved(c Control) bool {
	return sharedKeys.Buttons(c).Has(logic.Pause|logic.Restart|logic.Mute|logic.Debug|logic.FullScreen|logic.Extra) ||
		c == sharedKeys.For(logic.Confirm)[0]
}

// Use is one button of the device in a slot.
type Use struct {
	Slot   int
	Button logic.Buttons
}

// keymap is layouts that share their controls: the keyboard's halves, or one pad.
type keymap struct {
	first   int // the slot of the first layout
	layouts []Layout
	actions []Action
}

func (k keymap) binding(u Use) *Binding { return k.layouts[u.Slot-k.first].For(u.Button) }

// rivals lists the other uses that have the control and must not share it with u.
func (k keymap) rivals(u Use, c Control) []Use {
	var found []Use
	for i := range k.layouts {
		for _, a := range k.actions {
			if other := (Use{k.first + i, a.Button}); k.binding(other).Has(c) && (other.Slot != u.Slot || clash(u.Button, a.Button)) {
				found = append(found, other)
			}
		}
	}
	return found
}

func (k keymap) conflict(u Use) (rival Use, found bool) {
	for _, c := range k.binding(u) {
		if rivals := k.rivals(u, c); len(rivals) > 0 {
			return rivals[0], true
		}
	}
	return Use{}, false
}

// broken lists the uses that are in conflict, or have no control that works.
func (k keymap) broken() []Use {
	var found []Use
	for i := range k.layouts {
		for _, a := range k.actions {
			u := Use{k.first + i, a.Button}
			works := func(c Control) bool {
				return c.Kind != NoControl && (u.Button != logic.HardDrop || !c.IsStick())
			}
			if _, clashes := k.conflict(u); clashes || a.Button != optional && !slices.ContainsFunc(k.binding(u)[:], works) {
				found = append(found, u)
			}
		}
	}
	return found
}

// rebind gives a use a new control, and returns those that had to give it up. A
// pad's direction keeps its stick when it gets a button, and the other way round.
func (k keymap) rebind(u Use, c Control) (displaced []Use) {
	binding := k.binding(u)
	old := binding.Controls()
	*binding = Binding{c}
	var spare Control
	for _, other := range slices.Backward(old) {
		if u.Button.Has(logic.Directions) && other.IsStick() != c.IsStick() {
			binding[1] = other
		} else if other != c {
			spare = other
		}
	}
	return k.claim(u, c, spare)
}

// claim takes a control from the rivals of u. One that is left with none gets the
// spare, which u gave up; whatever shared the spare with u and cannot share it with
// the rival goes along with u.
func (k keymap) claim(u Use, c, spare Control) (displaced []Use) {
	displaced = k.rivals(u, c)
	for _, rival := range displaced {
		if k.replace(rival, c, spare) {
			for _, follower := range k.rivals(rival, spare) {
				k.replace(follower, spare, c)
			}
		}
	}
	return displaced
}

// replace takes a control from a use, and reports whether it needed the spare.
func (k keymap) replace(u Use, c, spare Control) bool {
	binding := k.binding(u)
	kept := slices.DeleteFunc(binding.Controls(), func(other Control) bool { return other == c })
	*binding = Binding{}
	needed := copy(binding[:], kept) == 0 && u.Button != optional
	if needed {
		binding[0] = spare
	}
	return needed
}

// placeShortcuts returns a pad's layout with its shortcuts where they were at first,
// as far as those buttons are still free. Previous, which alone is enough to undo,
// erase and pick any brush, falls back on the button for Hold.
func placeShortcuts(layout Layout, device Device) Layout {
	defaults, k := DefaultPadLayout(device.Raw()), keymap{FirstPad, []Layout{layout}, padActions}
	var taken []Control
	for _, button := range [...]logic.Buttons{logic.Previous, logic.Next, logic.Extra} {
		unfree := func(c Control) bool { return slices.Contains(taken, c) || len(k.rivals(Use{FirstPad, button}, c)) > 0 }
		free := slices.DeleteFunc(defaults.For(button).Controls(), unfree)
		if hold := layout.For(logic.Hold)[0]; len(free) == 0 && button == logic.Previous && !unfree(hold) {
			free = append(free, hold)
		}
		*layout.For(button) = Binding{}
		copy(layout.For(button)[:], free)
		taken = append(taken, free...)
	}
	return layout
}
