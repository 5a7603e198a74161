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
	t.chooseSeeds()
	t.Shell.Push(t)
	if t.Setup.Link != nil {
		t.explainDroppedPairs(*t.Setup.Link)
	}
}

// chooseSeeds hands the choices of Fever training to a session that deals seeds.
func (t *chainTraining) chooseSeeds() {
	if t.session.DealsSeeds() {
		t.session.ChooseSeeds(t.choice.SeedLinks, t.choice.SeedsGrow)
	}
}

// load starts afresh from a position that was pasted or saved.
func (t *chainTraining) load(position puyo.Position) {
	t.session.SetPosition(position)
	t.explainDroppedPairs(position)
}

// explainDroppedPairs says so if a position has pairs that the session cannot deal.
func (t *chainTraining) explainDroppedPairs(position puyo.Position) {
	if len(position.Steps) > 0 && !t.session.OnlyPairs() {
		t.Shell.Remark(t.Shell.Say(text.PairsDropped), shell.ProblemTicks)
	}
}

// Refresh implements shell.Scene.
func (t *chainTraining) Refresh() []shell.Action {
	t.describe()
	t.session.SetGravity(t.choice.Gravity)
	t.showForm()
	t.chooseSeeds()

	undo := shell.Action{Label: text.Undo, Buttons: logic.Previous}
	pause := shell.Action{Label: text.Menu, Buttons: logic.Pause}
	switch wait := t.session.Wait; {
	case wait == training.BeforeFire:
		return []shell.Action{{Label: text.RunChain, Buttons: logic.Confirm}, undo, pause}
	case wait == training.OnLink:
		return []shell.Action{{Label: text.NextLink, Buttons: logic.Confirm}, undo, pause}
	case t.session.DealsSeeds():
		return t.seedPrompts()
	case wait == training.NoRoom:
		return []shell.Action{undo, {Label: text.EditBoard, Buttons: logic.Extra}, pause}
	default:
		redo := shell.Action{Label: text.Redo, Buttons: logic.Next}
		hint := shell.Action{Label: text.Hint, Buttons: logic.Extra}
		return []shell.Action{undo, redo, hint, pause}
	}
}

// Update implements shell.Scene.
func (t *chainTraining) Update(in *input.Tick) {
	s := t.session
	pressed := pressedButtons(in, logic.PlayButtons&^logic.Hold)
	wait := s.Wait
	generation := s.Round.Generation
	t.Moved = false
	t.showForm()
	switch {
	case s.Moments() == 0:
		s.Begin(&t.Shell.Events)
	case wait >= training.BeforeFire && in.Pointer.Clicked:
		s.GoOn()
	case t.WantsPause(in) || in.Pointer.Cancel:
		t.openMenu()
	case pressed.Has(logic.Previous):
		t.Shell.TryStep(s.Undo)
	case pressed.Has(logic.Next):
		t.Shell.TryStep(s.Redo)
	case pressed.Has(logic.Restart) && s.DealsSeeds():
		t.Shell.TryStep(s.SameSeed)
	case pressed.Has(logic.Extra) && s.DealsSeeds():
		t.dealSeed()
	case pressed.Has(logic.Restart):
		t.Shell.TryStep(s.SamePairs)
	case wait == training.NoRoom:
		// The editor opens at Extra and not at Confirm, whose control may still be dropping or turning a pair.
		if pressed.Has(logic.Extra) {
			t.editBoard()
		}
	case pressed.Has(logic.Extra):
		t.choice.Hint = !t.choice.Hint
		t.Shell.SettingsChanged()
	case wait == training.NoWait:
		s.Step(&t.Shell.Events, t.choice.StepChains)
		t.Moved = true
		if t.choice.Hint && s.Wait != training.NoRoom {
			s.Think(in.Deadline)
		}
	case t.chainGoesOn(in):
		s.GoOn()
	}

	changed := s.Wait != wait || s.Round.Generation != generation
	t.Shell.InvalidateIf(changed || t.deviceChanged())
}

// chainGoesOn reports whether a chain that has stopped, to be looked at, should run on. It waits for a press, unless a
// CPU is playing or the option to stop at each link has been switched off meanwhile.
func (t *chainTraining) chainGoesOn(in *input.Tick) bool {
	steppingEnded := t.session.Wait == training.OnLink && !t.choice.StepChains
	return in.Confirm || in.Playing() || steppingEnded || t.Setup.People() == 0
}

func (t *chainTraining) editBoard() {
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

func (t *chainTraining) openMenu() {
	if t.session.DealsSeeds() {
		t.Pause(t.Shell.NewMenu(text.FeverTraining, t.seedMenu))
	} else {
		t.Pause(t.Shell.NewMenu(text.Training, t.pauseMenu))
	}
}

func (t *chainTraining) pauseMenu(m *shell.MenuScene) {
	s := t.session
	t.beginMenu(m, s)
	m.Button(text.SamePairs, m.Closing(func() { t.Shell.TryStep(s.SamePairs) }))
	m.Button(text.NewPairs, m.Closing(func() { s.NewPairs(t.newSeed(), &t.Shell.Events) }))
	m.Button(text.EditBoard, m.Closing(t.editBoard))
	t.addGarbage(m, s, []int32{1, 2, 3, 6, 12, 18, 24, 30})
	t.addPairsButton(m, text.EditPairs, m.Closing(t.editPairs))

	m.Button(text.CopyLink, m.Closing(func() { editor.CopyLink(t.Seats, notation.FieldURL(s.Field())) }))
	t.addPairsButton(m, text.CopyGame, m.Closing(func() { editor.CopyLink(t.Seats, notation.URL(s.Game())) }))
	m.Button(text.PasteField, m.Closing(t.paste))
	positions := m.Button(text.Positions, func() { t.openPositions(m) })
	if !s.OnlyPairs() {
		positions.Note = t.Shell.Say(text.BoardsOnlyNote)
	}
	t.addPairsButton(m, text.PuzzleOfThis, t.openPuzzleMaker)

	keep := m.Button(text.KeepAsForm, func() { t.keepAsForm(m) })
	keep.Note = t.Shell.Say(text.KeepAsFormNote)

	addChainAids(m, t.choice)
	t.endMenu(m, s)
}

// addPairsButton adds a button for something that knows only pairs. Where larger pieces are dealt it is locked, and
// the page says why.
func (t *chainTraining) addPairsButton(m *shell.MenuScene, label *text.Phrase, press func()) {
	button := m.Button(label, press)
	if !t.session.OnlyPairs() {
		button.Disabled = true
		m.Note = t.Shell.Say(text.NeedsPairsNote)
	}
}

func (t *chainTraining) paste() {
	position, err := editor.Pasted(t.Seats.Desktop)
	if !t.Shell.Failed(text.BadClipboard, err) {
		t.load(position)
	}
}

// openPositions offers to save the present position or to load another. Loading closes the pause menu too.
func (t *chainTraining) openPositions(pause *shell.MenuScene) {
	present := t.session.Position(editor.MostEditedPairs)
	editor.OpenPositions(t.Seats, t.shelf, &present, func(position puyo.Position) {
		t.Shell.PopTo(pause)
		closeAndLoad := pause.Closing(func() { t.load(position) })
		closeAndLoad()
	})
}

// openPuzzleMaker begins a puzzle from the board and the next three pairs.
func (t *chainTraining) openPuzzleMaker() {
	t.makePuzzle(editor.DraftFrom(t.session.Position(editor.PairsInSight)))
}
