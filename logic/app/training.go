package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
	"rensa/logic/training"
)

// trainer puts a training session under the user's hands.
type trainer struct {
	coach
	makePuzzle func(*puzzle.Puzzle)
	shelf      *positionShelf
}

func (t *trainer) open(seed uint64) {
	t.personalise()
	t.Training = training.New(t.Setup, seed, t.seats.newRunner)
	t.Round = t.Training.Round
	t.garbage = puyo.Width
	t.sh.push(t)
}

func (t *trainer) refresh() []action {
	t.describe()
	t.Training.SetGravity(t.choice.Gravity)
	undo := action{text.Undo, logic.Previous}
	pause := action{text.Menu, logic.Pause}
	return [...][]action{
		training.NoWait:     {undo, {text.Redo, logic.Next}, {text.Hint, logic.Extra}, pause},
		training.NoRoom:     {undo, {text.EditBoard, logic.Extra}, pause},
		training.BeforeFire: {{text.RunChain, logic.Confirm}, undo, pause},
		training.OnLink:     {{text.NextLink, logic.Confirm}, undo, pause},
	}[t.Training.Wait]
}

func (t *trainer) update(in *input.Tick) {
	s := t.Training
	pressed := in.All.Pressed
	wait := s.Wait
	generation := s.Round.Generation
	// A half of the keyboard may have been given a shortcut's key to play with.
	pressed &^= input.Shortcuts.If(pressed.Has(logic.PlayButtons &^ logic.Hold))
	t.Moved = false
	switch {
	case s.Moments() == 0:
		s.Begin(&t.sh.Events)
	case wait >= training.BeforeFire && in.Pointer.Clicked:
		s.GoOn()
	case t.wantsPause(in) || in.Pointer.Cancel:
		t.pause(t.sh.newMenu(text.Training, t.menu))
	case pressed.Has(logic.Previous):
		t.sh.travel(s.Undo)
	case pressed.Has(logic.Next):
		t.sh.travel(s.Redo)
	case pressed.Has(logic.Restart):
		t.sh.travel(s.SamePairs)
	case pressed.Has(logic.Extra) && wait == training.NoRoom: // not Confirm, whose button may still be dropping or turning
		t.edit()
	case wait == training.NoRoom:
	case pressed.Has(logic.Extra):
		t.choice.Hint = !t.choice.Hint
		t.sh.changed()
	case wait == training.NoWait:
		s.Step(&t.sh.Events, t.choice.StepChains)
		t.Moved = true
		if t.choice.Hint && s.Wait != training.NoRoom {
			s.Think(&school.Forms[t.choice.Form].Shape, in.Deadline)
		}
	case in.Confirm || in.Playing() || wait == training.OnLink && !t.choice.StepChains || t.Setup.People() == 0:
		s.GoOn()
	}
	t.sh.stale = t.sh.stale || t.device != t.seats.device || s.Wait != wait || s.Round.Generation != generation
}

func (t *trainer) edit() {
	edited := &training.Editor{Field: t.Training.Field()}
	openEditor(t.sh, t.Arena, edited, func() {
		if edited.Field != t.Training.Field() {
			t.Training.SetField(edited.Field)
		}
	})
}

func (t *trainer) editPairs() {
	pairs := t.Training.Position(mostEditedPairs).Steps
	openPairs(t.sh, pairs, func() { t.Training.SetPairs(pairs) })
}

func (t *trainer) menu(m *menuScene) {
	sh := t.sh
	s := t.Training
	then := m.closing
	t.beginMenu(m, s)
	m.Button(text.SamePairs, then(func() { t.sh.travel(s.SamePairs) }))
	m.Button(text.NewPairs, then(func() { s.NewPairs(t.newSeed(), &sh.Events) }))
	m.Button(text.EditBoard, then(t.edit))
	t.addGarbage(m, s, []int32{1, 2, 3, 6, 12, 18, 24, 30})
	m.Button(text.EditPairs, then(t.editPairs))
	m.Button(text.CopyLink, then(func() { t.seats.copyLink(notation.FieldURL(s.Field())) }))
	m.Button(text.CopyGame, then(func() { t.seats.copyLink(notation.URL(s.Game())) }))
	m.Button(text.PasteField, then(func() {
		if position, err := pasted(t.seats.desktop); !sh.failed(text.BadClipboard, err) {
			s.SetPosition(position)
		}
	}))
	m.Button(text.Positions, func() {
		openPositions(t.seats, t.shelf, new(s.Position(mostEditedPairs)), func(position puyo.Position) {
			sh.popTo(m)
			then(func() { s.SetPosition(position) })()
		})
	})
	m.Button(text.PuzzleOfThis, func() {
		position := s.Position(3)
		t.makePuzzle(&puzzle.Puzzle{Field: position.Field, Steps: position.Steps, Goal: newDraft().Goal})
	})
	trainingSwitches(m, t.choice)
	t.endMenu(m, s)
}
