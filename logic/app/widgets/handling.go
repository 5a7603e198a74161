package widgets

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// handlingScreen is the screen on which somebody sets their handling in Blocks, beside a field to try it in.
type handlingScreen struct {
	*shell.MenuScene
	seats *seating.Seats
	who   seating.Side
	// rules gives the handling that applies unless the person has their own.
	rules  match.Rules
	shown  tetro.Handling // the handling that the field has now
	trying bool           // the buttons play on the field, and do not work the menu
}

// OpenHandling lets somebody set their handling in Blocks, which is how pieces answer to held and early presses.
func OpenHandling(seats *seating.Seats, who seating.Side) {
	h := &handlingScreen{seats: seats, who: who, rules: seats.BlocksRules()}
	h.MenuScene = seats.Shell.NewMenu(text.Handling, h.page)
	h.Hook = h.try
	seats.Shell.Push(h.MenuScene)
}

func (h *handlingScreen) page(m *shell.MenuScene) {
	kit := h.seats.Roster.Editable(m, h.who)
	h.updateField(kit)

	m.Shape = menu.Aside
	h.addTryButton(m)
	h.addSource(m, kit)
	h.addValues(m, kit)
	m.BackButton()
}

// updateField makes a new field to try the handling in, if the handling in use has changed. The field has the built-in
// rules Swift, in which no delay holds a piece up.
func (h *handlingScreen) updateField(kit *loadout.Kit) {
	rules, _ := match.Preset(match.Tetro, "swift")
	rules.Tetro.Handling = h.rules.Tetro.Handling
	kit.Fit(&rules)
	if h.Demo == nil || rules.Tetro.Handling != h.shown {
		h.shown = rules.Tetro.Handling
		h.Demo = h.field(rules)
	}
}

// addTryButton adds the button that begins play on the field. During that play, its label says how to stop.
func (h *handlingScreen) addTryButton(m *shell.MenuScene) {
	button := m.Button(text.TryIt, func() {
		h.trying = true
		m.Shell.Invalidate()
	})
	if h.trying {
		pause := h.seats.Prompt(shell.Action{Label: text.Pause, Buttons: logic.Pause})
		button.Label = m.Shell.Say(text.StopTrying, pause.Keys)
	}
}

// addSource adds the choice between the rules' handling and the person's own.
func (h *handlingScreen) addSource(m *shell.MenuScene, kit *loadout.Kit) {
	name := func(own bool) string {
		if own {
			return m.Shell.Say(text.OwnHandling)
		}
		return m.Shell.Say(text.AsRules)
	}
	item := menu.Choice(&m.Menu, m.Shell.Say(text.HandlingOf), &kit.OwnHandling, []bool{false, true}, name)
	item.Then(func() {
		// Somebody who has never set a value starts from what they have been playing with.
		neverSet := kit.Handling == tetro.Handling{} || kit.Handling == tetro.DefaultHandling()
		if kit.OwnHandling && neverSet {
			kit.Handling = h.shown
		}
	})
}

// addValues adds an item for each value of the handling in use. Changing one makes all the values the person's own.
func (h *handlingScreen) addValues(m *shell.MenuScene, kit *loadout.Kit) {
	sh := m.Shell
	values := h.shown
	first := len(m.Items)
	addTicks := func(label *text.Phrase, value *int32, least, most int32, zero *text.Phrase) {
		menu.Choice(&m.Menu, sh.Say(label), value, menu.Span(least, most), sh.SayTicks(zero))
	}
	addTicks(text.RepeatDelay, &values.Repeat.Delay, 1, loadout.MaxRepeatDelay, text.None)
	addTicks(text.RepeatEvery, &values.Repeat.Every, 0, loadout.MaxRepeatEvery, text.Instant)
	addTicks(text.SoftDrop, &values.SoftDrop, 0, 12, text.Instant)
	addTicks(text.RepeatPause, &values.RepeatPause, 0, 20, text.None)
	m.Toggle(text.Recharge, &values.Recharge)
	addTicks(text.DropGuard, &values.DropGuard, 0, 20, text.None)
	addTicks(text.LateDropGuard, &values.LateDropGuard, 0, 30, text.None)
	menu.Named(&m.Menu, text.EarlyTurn, &values.EarlyTurn, text.EarlyNames[:]...)
	menu.Named(&m.Menu, text.EarlyHold, &values.EarlyHold, text.EarlyNames[:]...)

	// The notes are in the same order as the items above.
	for i, note := range text.HandlingNotes {
		item := &m.Items[first+i]
		item.Note = sh.Say(note)
		item.Then(func() {
			kit.OwnHandling = true
			kit.Handling = values
		})
	}
}

// field returns the board on which the handling can be tried. It stands still until then.
func (h *handlingScreen) field(rules match.Rules) *shell.Demo {
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}}
	seed := uint64(0)
	d := shell.NewDemo(h.Shell, setup, 0, func() match.Runner {
		seed++
		return h.seats.NewRunner(setup, match.NewRound(setup, seed))
	})
	d.Moved = false
	d.Still = true
	return d
}

// try gives every button to the field on which the handling is tried, until Pause returns them to the menu.
func (h *handlingScreen) try(in *input.Tick) bool {
	h.Demo.Moved = h.trying
	if !h.trying {
		return false
	}
	if in.Pressed(logic.Pause) || in.Pointer.Clicked || in.Pointer.Cancel {
		h.trying = false
		h.Shell.Invalidate()
		h.Shell.StopSteering()
	} else {
		h.Demo.Step(&h.Shell.Events)
	}
	return true
}
