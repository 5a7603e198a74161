package practice

import (
	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/tetro"
	"rensa/logic/text"
	"rensa/logic/training"
)

// editedPieces is how many of the coming pieces can be edited: two sets of the seven kinds.
const editedPieces = 14

// blocksTraining is the scene of training with Blocks.
type blocksTraining struct {
	trainingScene
	stacking *training.Stacking
}

func (t *blocksTraining) open(seed uint64) {
	t.personalise()
	t.stacking = training.NewStacking(t.Setup, seed, t.Seats.NewRunner)
	t.Round = t.stacking.Round
	t.Mode = &view.BlocksTraining{Stacking: t.stacking, Aids: t.choice}
	t.garbage = 4
	t.Shell.Push(t)
}

// Refresh implements shell.Scene.
func (t *blocksTraining) Refresh() []shell.Action {
	t.describe()
	undo := shell.Action{Label: text.Undo, Buttons: logic.Extra}
	pause := shell.Action{Label: text.Menu, Buttons: logic.Pause}
	switch {
	case t.stacking.Drill != nil:
		return []shell.Action{{Label: text.EndDrill, Buttons: logic.Extra}, pause}
	case t.stacking.ShowsFullRows():
		return []shell.Action{{Label: text.ClearRows, Buttons: logic.Confirm}, undo, pause}
	case t.Seats.OnPad(): // A pad's shoulder buttons hold a piece, so they cannot undo and redo.
		return []shell.Action{undo, pause}
	}
	return []shell.Action{
		{Label: text.Undo, Buttons: logic.Previous | logic.Extra},
		{Label: text.Redo, Buttons: logic.Next},
		{Label: text.SamePieces, Buttons: logic.Restart},
		pause,
	}
}

// Update implements shell.Scene.
func (t *blocksTraining) Update(in *input.Tick) {
	s := t.stacking
	pressed := pressedButtons(in, logic.PlayButtons)
	generation := s.Round.Generation
	showedFullRows := s.ShowsFullRows()
	t.Moved = false
	switch {
	case showedFullRows && in.Pointer.Clicked:
		s.ClearFullRows(&t.Shell.Events)
	case t.WantsPause(in) || in.Pointer.Cancel:
		t.Pause(t.Shell.NewMenu(text.Training, t.pauseMenu))
	case pressed.Has(logic.Previous | logic.Extra):
		t.Shell.TryStep(s.Undo)
	case pressed.Has(logic.Next):
		t.Shell.TryStep(s.Redo)
	case pressed.Has(logic.Restart):
		t.Shell.TryStep(s.SamePieces)
	case s.Stuck() && t.Setup.People() == 0:
		s.NewPieces(t.newSeed())
	case showedFullRows && t.Setup.People() > 0:
		if in.Confirm || in.Playing() {
			s.ClearFullRows(&t.Shell.Events)
		}
	case !s.Stuck():
		s.Step(&t.Shell.Events, t.choice.Gravity)
		t.Moved = true
		if t.choice.Hint {
			s.Think(t.choice.Opener, in.Deadline)
		}
	}

	changed := s.Round.Generation != generation || s.ShowsFullRows() != showedFullRows
	t.Shell.InvalidateIf(changed || t.deviceChanged())
}

func (t *blocksTraining) editBoard() {
	position := t.stacking.Position(0)
	before := position.Cells
	position.Queue = ""
	editor.OpenField(t.Shell, t.Arena, &training.Editor{Stack: &position.Cells}, func() {
		if position.Cells != before {
			t.stacking.SetEdited(position)
		}
	})
}

// editPieces shows the coming pieces in a row. Choosing one changes it to the next kind.
func (t *blocksTraining) editPieces() {
	position := t.stacking.Position(editedPieces)
	queue := []byte(position.Queue)
	m := t.Shell.OpenMenu(nil, func(m *shell.MenuScene) { piecesPage(m, queue) })
	m.OnBack = func() {
		t.Shell.Pop()
		if string(queue) != position.Queue {
			position.Queue = string(queue)
			t.stacking.SetEdited(position)
		}
	}
}

// piecesPage edits a queue of pieces in place, each of which is a letter.
func piecesPage(m *shell.MenuScene, queue []byte) {
	m.Shape = menu.Sheet
	m.Note = m.Shell.Say(text.PiecesNote)
	panel := menu.Panel{Box: menu.Box{X: 88, Y: 250, W: 1104, H: 150}, Title: m.Shell.Say(text.EditPieces)}
	m.Panels = append(m.Panels, panel)

	for i := range editedPieces {
		kind := tetro.CellOf(queue[i])
		piece := m.Add(menu.Item{Picture: int32(kind), Choose: func() { queue[i] = nextKind(kind).Letter()[0] }})
		piece.Place(menu.Sample, 108+76*int32(i), 310, 76, 60)
	}
	m.Button(text.Done, m.GoBack)
	m.PillRow(1, 220)
}

// nextKind returns the next of the seven standard kinds of piece, and the first after the last.
func nextKind(kind tetro.Cell) tetro.Cell {
	const kinds = tetro.L - tetro.I + 1
	return tetro.I + (kind-tetro.I+1)%kinds
}

func (t *blocksTraining) pauseMenu(m *shell.MenuScene) {
	s := t.stacking
	t.beginMenu(m, s)
	m.Button(text.SamePieces, m.Closing(func() { t.Shell.TryStep(s.SamePieces) }))
	m.Button(text.NewPieces, m.Closing(func() { s.NewPieces(t.newSeed()) }))
	m.Button(text.EditBoard, m.Closing(t.editBoard))
	t.addGarbage(m, s, menu.Span[int32](1, 10))

	// These items work only with the standard pieces. A fumen is the text in which players share positions.
	first := len(m.Items)
	m.Button(text.EditPieces, m.Closing(t.editPieces))
	m.Button(text.FinesseDrill, m.Closing(func() { s.BeginDrill(t.newSeed()) }))
	m.Button(text.CopyFumen, m.Closing(t.copyPosition))
	m.Button(text.CopyPages, m.Closing(func() { editor.CopyFumen(t.Seats, s.Game()...) }))
	m.Button(text.PasteFumen, m.Closing(t.paste))
	for i := first; i < len(m.Items); i++ {
		m.Items[i].Disabled = t.Setup.Seats[0].Rules.Tetro.Pieces.Custom()
	}

	addBlocksAids(m, t.choice)
	t.endMenu(m, s)
}

// copyPosition copies the board, with the falling piece and those that the player can see coming.
func (t *blocksTraining) copyPosition() {
	pieces := 1 + int(t.Setup.Seats[0].Rules.Tetro.Previews)
	editor.CopyFumen(t.Seats, tetro.Page{Position: t.stacking.Position(pieces)})
}

func (t *blocksTraining) paste() {
	if pages, found := editor.PastedFumen(t.Seats, &t.Setup.Seats[0].Rules); found {
		t.stacking.SetPages(pages)
	}
}
