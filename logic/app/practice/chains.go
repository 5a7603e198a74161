package practice

import (
	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
	"rensa/logic/training"
)

// chainTraining is the scene of training with Rensa.
type chainTraining struct {
	trainingScene
	session    *training.Session
	makePuzzle func(*puzzle.Puzzle)
	shelf      *editor.Shelf
}

func (t *chainTraining) open(seed uint64) {
	t.personalise()
	t.session = training.New(t.Setup, seed, t.Seats.NewRunner)
	t.Round = t.session.Round
	t.Mode = &view.ChainTraining{Session: t.session, Aids: t.choice}
	t.garbage = puyo.Width
	t.Shell.Push(t)
}

// Refresh implements shell.Scene.
func (t *chainTraining) Refresh() []shell.Action {
	t.describe()
	t.session.SetGravity(t.choice.Gravity)
	undo := shell.Action{Label: text.Undo, Buttons: logic.Previous}
	pause := shell.Action{Label: text.Menu, Buttons: logic.Pause}
	return [...][]shell.Action{
		training.NoWait:     {undo, {Label: text.Redo, Buttons: logic.Next}, {Label: text.Hint, Buttons: logic.Extra}, pause},
		training.NoRoom:     {undo, {Label: text.EditBoard, Buttons: logic.Extra}, pause},
		training.BeforeFire: {{Label: text.RunChain, Buttons: logic.Confirm}, undo, pause},
		training.OnLink:     {{Label: text.NextLink, Buttons: logic.Confirm}, undo, pause},
	}[t.session.Wait]
}

// Update implements shell.Scene.
func (t *chainTraining) Update(in *input.Tick) {
	s := t.session
	pressed := in.All.Pressed
	wait := s.Wait
	generation := s.Round.Generation
	// A half of the keyboard may have been given a shortcut's key to play with.
	pressed &^= input.Shortcuts.If(pressed.Has(logic.PlayButtons &^ logic.Hold))
	t.Moved = false
	switch {
	case s.Moments() == 0:
		s.Begin(&t.Shell.Events)
	case wait >= training.BeforeFire && in.Pointer.Clicked:
		s.GoOn()
	case t.WantsPause(in) || in.Pointer.Cancel:
		t.Pause(t.Shell.NewMenu(text.Training, t.menu))
	case pressed.Has(logic.Previous):
		t.Shell.TryStep(s.Undo)
	case pressed.Has(logic.Next):
		t.Shell.TryStep(s.Redo)
	case pressed.Has(logic.Restart):
		t.Shell.TryStep(s.SamePairs)
	case pressed.Has(logic.Extra) && wait == training.NoRoom: // not Confirm, whose button may still be dropping or turning
		t.edit()
	case wait == training.NoRoom:
	case pressed.Has(logic.Extra):
		t.choice.Hint = !t.choice.Hint
		t.Shell.SettingsChanged()
	case wait == training.NoWait:
		s.Step(&t.Shell.Events, t.choice.StepChains)
		t.Moved = true
		if t.choice.Hint && s.Wait != training.NoRoom {
			s.Think(&school.Forms[t.choice.Form].Shape, in.Deadline)
		}
	case in.Confirm || in.Playing() || wait == training.OnLink && !t.choice.StepChains || t.Setup.People() == 0:
		s.GoOn()
	}
	t.Shell.InvalidateIf(t.device != t.Seats.LastUsed() || s.Wait != wait || s.Round.Generation != generation)
}

func (t *chainTraining) edit() {
	edited := &training.Editor{Field: t.session.Field()}
	editor.OpenField(t.Shell, t.Arena, edited, func() {
		if edited.Field != t.session.Field() {
			t.session.SetField(edited.Field)
		}
	})
}

func (t *chainTraining) editPairs() {
	pairs := t.session.Position(editor.MostEditedPairs).Steps
	editor.OpenPairs(t.Shell, pairs, func() { t.session.SetPairs(pairs) })
}

func (t *chainTraining) menu(m *shell.MenuScene) {
	sh := t.Shell
	s := t.session
	then := m.Closing
	t.beginMenu(m, s)
	m.Button(text.SamePairs, then(func() { t.Shell.TryStep(s.SamePairs) }))
	m.Button(text.NewPairs, then(func() { s.NewPairs(t.newSeed(), &sh.Events) }))
	m.Button(text.EditBoard, then(t.edit))
	t.addGarbage(m, s, []int32{1, 2, 3, 6, 12, 18, 24, 30})
	m.Button(text.EditPairs, then(t.editPairs))
	m.Button(text.CopyLink, then(func() { editor.CopyLink(t.Seats, notation.FieldURL(s.Field())) }))
	m.Button(text.CopyGame, then(func() { editor.CopyLink(t.Seats, notation.URL(s.Game())) }))
	m.Button(text.PasteField, then(func() {
		if position, err := editor.Pasted(t.Seats.Desktop); !sh.Failed(text.BadClipboard, err) {
			s.SetPosition(position)
		}
	}))
	m.Button(text.Positions, func() {
		editor.OpenPositions(t.Seats, t.shelf, new(s.Position(editor.MostEditedPairs)), func(position puyo.Position) {
			sh.PopTo(m)
			then(func() { s.SetPosition(position) })()
		})
	})
	m.Button(text.PuzzleOfThis, func() {
		position := s.Position(3)
		t.makePuzzle(&puzzle.Puzzle{Field: position.Field, Steps: position.Steps, Goal: editor.NewDraft().Goal})
	})
	trainingSwitches(m, t.choice)
	t.endMenu(m, s)
}
