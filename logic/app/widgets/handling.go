package widgets

import (
	"cmp"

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
	seats  *seating.Seats
	who    seating.Side
	rules  match.Rules    // whose handling holds unless the person has their own
	shown  tetro.Handling // that the field has
	trying bool
}

// OpenHandling lets somebody set their handling in Blocks.
func OpenHandling(seats *seating.Seats, who seating.Side) {
	h := &handlingScreen{seats: seats, who: who, rules: seats.BlocksRules()}
	h.MenuScene = seats.Shell.NewMenu(text.Handling, h.page)
	h.Hook = h.try
	seats.Shell.Push(h.MenuScene)
}

func (h *handlingScreen) page(m *shell.MenuScene) {
	sh := m.Shell
	kit := h.seats.Roster.Editable(m, h.who)
	// The field has Swift's rules, in which nothing waits, with the handling that is in use.
	rules, _ := match.Preset(match.Tetro, "swift")
	rules.Tetro.Handling = h.rules.Tetro.Handling
	kit.Fit(&rules)
	if m.Demo == nil || rules.Tetro.Handling != h.shown {
		h.shown = rules.Tetro.Handling
		m.Demo = h.field(rules)
	}
	m.Shape = menu.Aside
	if try := m.Button(text.TryIt, func() {
		h.trying = true
		sh.Invalidate()
	}); h.trying {
		try.Label = sh.Say(text.StopTrying, h.seats.Prompt(shell.Action{Label: text.Pause, Buttons: logic.Pause}).Keys)
	}
	menu.Choice(&m.Menu, sh.Say(text.HandlingOf), &kit.OwnHandling, []bool{false, true}, func(own bool) string {
		return sh.Say(map[bool]*text.Phrase{false: text.AsRules, true: text.OwnHandling}[own])
	}).Then(func() {
		// Somebody who has never set a value starts from what they have been playing with.
		neverSet := kit.Handling == tetro.Handling{} || kit.Handling == tetro.DefaultHandling()
		if kit.OwnHandling && neverSet {
			kit.Handling = h.shown
		}
	})

	// The values shown are those in force. To change one makes them all the person's own.
	values := h.shown
	first := len(m.Items)
	frames := func(label *text.Phrase, value *int32, least, most int32, zero *text.Phrase) {
		menu.Choice(&m.Menu, sh.Say(label), value, menu.Span(least, most), sh.SayTicks(cmp.Or(zero, text.None)))
	}
	frames(text.RepeatDelay, &values.Repeat.Delay, 1, loadout.MaxRepeatDelay, nil)
	frames(text.RepeatEvery, &values.Repeat.Every, 0, loadout.MaxRepeatEvery, text.Instant)
	frames(text.SoftDrop, &values.SoftDrop, 0, 12, text.Instant)
	frames(text.RepeatPause, &values.RepeatPause, 0, 20, nil)
	m.Toggle(text.Recharge, &values.Recharge)
	frames(text.DropGuard, &values.DropGuard, 0, 20, nil)
	frames(text.LateDropGuard, &values.LateDropGuard, 0, 30, nil)
	menu.Named(&m.Menu, text.EarlyTurn, &values.EarlyTurn, text.EarlyNames[:]...)
	menu.Named(&m.Menu, text.EarlyHold, &values.EarlyHold, text.EarlyNames[:]...)
	for i, note := range text.HandlingNotes {
		m.Items[first+i].Then(func() {
			kit.OwnHandling = true
			kit.Handling = values
		}).Note = sh.Say(note)
	}
	m.BackButton()
}

// field returns a board that stands still until it is tried.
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

// try gives every button to the field, until Pause takes them back.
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
