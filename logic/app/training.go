package app

import (
	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// LinkNote is one link of the last chain.
type LinkNote struct{ Score, Attack int32 }

// Coach is what training shows besides the board.
type Coach struct {
	Links  []LinkNote
	Hint   puyobot.Suggestion
	Hinted bool    // Hint is to be shown
	Editor *Editor // nil unless the board is being edited
}

// training is one board with no way to lose, and a history to move about in.
type training struct {
	Stage
	app     *App
	choice  *TrainingChoice
	history []*match.Round // each with a pair at the top
	at      int            // the entry that play goes on from
	origin  int            // the entry that "same pairs again" goes back to
	players [2]logic.Player
	hint    *puyobot.Hint
	holding bool // a link is on show, and the chain waits for a press
	garbage int32
}

func (a *App) openTraining() {
	book, choice := a.readRulebook(), &a.Settings.Training
	a.open(text.Training, func(m *Menu) {
		setup := match.Setup{Mode: match.Training, FirstTo: 1}
		setup.Seats[0].Rules = book.find(match.Puyo, match.Training, choice.Rules)
		m.action(text.StartEmpty, func() { a.start(setup) })
		m.action(text.FromClipboard, func() {
			var pasted bool
			if setup.Field, pasted = a.pastedField(); pasted {
				a.start(setup)
			}
		})
		book.item(m, a.say(text.Rules), match.Puyo, match.Training, &choice.Rules)
		m.trainingSwitches()
		m.closer()
	})
}

func (m *Menu) trainingSwitches() {
	choice := &m.app.Settings.Training
	m.toggle(text.Gravity, &choice.Gravity)
	m.toggle(text.StepChains, &choice.StepChains)
	m.toggle(text.Hint, &choice.Hint)
}

func (a *App) pastedField() (puyo.Field, bool) {
	var field puyo.Field
	clip, err := a.desktop.Clipboard()
	if err == nil {
		field, err = puyo.ParseField(clip)
	}
	a.clipboardProblem(err)
	return field, err == nil
}

func (a *App) clipboardProblem(err error) {
	if err != nil {
		a.remark(Notice{Text: a.say(text.BadClipboard, err.Error()), Ticks: problemTicks})
	}
}

func newTraining(a *App, setup *match.Setup, seed uint64) *training {
	t := &training{
		Stage: Stage{Setup: setup, Coach: &Coach{Links: make([]LinkNote, 0, puyo.MaxLinks)}},
		app:   a, choice: &a.Settings.Training, hint: puyobot.NewHint(), garbage: puyo.Width, at: -1,
	}
	t.begin(match.NewRound(setup, seed))
	return t
}

func (t *training) board() *puyo.Board {
	board, _ := t.Round.Games[0].(*puyo.Board) // Setup.Check allows no other game
	return board
}

func (t *training) leave() {}

func (t *training) refresh() {
	a := t.app
	t.label(a)
	// Only a person can place a pair that never falls.
	if falls := pick(t.choice.Gravity || t.Setup.People() == 0, t.Setup.Seats[0].Rules.Puyo.FallTicks, 0); falls != t.board().Sight().Rules.FallTicks {
		t.board().SetFallTicks(falls)
	}
	t.Controls[0] = a.gamePrompts(a.loneSlot(0), &t.Setup.Seats[0].Rules)
	switch {
	case t.Coach.Editor != nil:
		a.prompts = append(a.prompts[:0], a.prompt(text.Paint, logic.Confirm), a.prompt(text.Brush, logic.Previous, logic.Next),
			a.prompt(text.ClearBoard, logic.Extra), a.prompt(text.Done, logic.Back))
	case t.holding:
		a.prompts = append(a.prompts[:0], a.prompt(text.NextLink, logic.Confirm), a.prompt(text.Undo, logic.Previous))
	default:
		a.prompts = append(a.prompts[:0], a.prompt(text.Undo, logic.Previous), a.prompt(text.Redo, logic.Next),
			a.prompt(text.Hint, logic.Extra), a.prompt(text.Menu, logic.Pause))
	}
}

func (t *training) update(in *frame) {
	t.Moved = false
	switch pressed := in.all.Pressed; {
	case t.at < 0:
		t.step()
	case t.Coach.Editor != nil:
		t.edit(in)
	case in.wantsPause() || in.Pointer.Clicked:
		t.app.openPause(t, t.app.newMenu(text.Training, t.menu))
	case pressed.Has(logic.Previous):
		t.undo()
	case pressed.Has(logic.Next):
		t.restore(t.at + 1)
	case pressed.Has(logic.Restart):
		t.restore(t.origin)
	case pressed.Has(logic.Extra):
		t.choice.Hint = !t.choice.Hint
		t.app.changed()
	case t.holding:
		t.holding = !in.confirm && !pressed.Has(logic.GameButtons) && t.choice.StepChains
		t.app.stale = t.app.stale || !t.holding
	default:
		t.step()
	}
}

func (t *training) begin(round *match.Round) {
	t.Stage.begin(round)
	t.players = t.app.seatPlayers(t.Setup, round)
	t.holding, t.Coach.Hinted, t.app.stale = false, false, true
}

func (t *training) step() {
	events := &t.app.Events
	t.Round.Step(t.Round.Ask(t.players), events)
	t.Moved = true
	sight := t.board().Sight()
	if events.Has(logic.EventPop) {
		t.Coach.Links = append(t.Coach.Links[:sight.Chain.Links-1], LinkNote{sight.Link.Score, t.Round.Status[0].Attack})
		t.holding = t.choice.StepChains && t.Setup.People() > 0
		t.app.stale = t.app.stale || t.holding
	}
	if events.Has(logic.EventSpawn) {
		t.remember()
	}
	if t.Coach.Hinted = false; t.choice.Hint {
		t.Coach.Hint, t.Coach.Hinted = t.hint.Step(&sight)
	}
}

// remember makes the round as it stands the newest entry of the history.
func (t *training) remember() {
	t.history = append(t.history[:t.at+1], t.Round.Clone())
	t.at++
	t.origin = pick(t.origin < t.at, t.origin, 0)
}

// undo goes back to before the last pair was placed.
func (t *training) undo() {
	placed := t.board().Sight().Phase != puyo.Steering
	t.restore(pick(placed, t.at, t.at-1))
}

func (t *training) restore(entry int) {
	if entry < 0 || entry >= len(t.history) {
		t.app.blip(logic.EventCancel)
		return
	}
	t.at = entry
	t.begin(t.history[entry].Clone())
	t.app.blip(logic.EventCursor)
}

// change alters the round at the start of the present pair, as a step that can be undone.
func (t *training) change(alter func()) {
	t.begin(t.history[t.at].Clone())
	alter()
	t.remember()
}

func (t *training) setField(field puyo.Field) {
	t.change(func() { t.board().SetField(field) })
	t.origin = t.at
}

func (t *training) newPairs() {
	field := t.fieldAt(t.origin)
	t.change(func() {
		t.begin(match.NewRound(t.Setup, t.app.newSeed()))
		t.board().SetField(field)
		t.Round.Step([2]logic.Pad{}, nil)
	})
	t.origin = t.at
}

func (t *training) fieldAt(entry int) puyo.Field {
	board, _ := t.history[entry].Games[0].(*puyo.Board)
	return board.Sight().Field
}

func (t *training) menu(m *Menu) {
	a := t.app
	then := func(do func()) func() {
		return func() {
			m.back()
			do()
		}
	}
	m.pausePage()
	m.action(text.Undo, then(t.undo))
	m.action(text.Redo, then(func() { t.restore(t.at + 1) })).Disabled = t.at+1 == len(t.history)
	m.action(text.SamePairs, then(func() { t.restore(t.origin) }))
	m.action(text.NewPairs, then(t.newPairs))
	m.action(text.EditBoard, then(t.openEditor))
	choice(m, a.say(text.SendGarbage), &t.garbage, []int32{1, 2, 3, 6, 12, 18, 24, 30}, text.Number).choose = then(func() {
		t.change(func() { t.Round.AddGarbage(0, t.garbage) })
	})
	m.action(text.CopyLink, then(func() {
		field := t.fieldAt(t.at)
		a.notify(a.say(text.Copied))
		a.clipboardProblem(a.desktop.SetClipboard(field.URL()))
	}))
	m.action(text.PasteField, then(func() {
		if field, pasted := a.pastedField(); pasted {
			t.setField(field)
		}
	}))
	m.trainingSwitches()
	m.action(text.QuitToTitle, a.toTitle)
}
