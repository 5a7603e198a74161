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

// editedPieces are two bags.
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
	case t.Seats.OnPad(): // whose shoulders hold
		return []shell.Action{undo, pause}
	}
	return []shell.Action{{Label: text.Undo, Buttons: logic.Previous | logic.Extra}, {Label: text.Redo, Buttons: logic.Next}, {Label: text.SamePieces, Buttons: logic.Restart}, pause}
}

// Update implements shell.Scene.
func (t *blocksTraining) Update(in *input.Tick) {
	s := t.stacking
	pressed := in.All.Pressed
	generation := s.Round.Generation
	showed := s.ShowsFullRows()
	pressed &^= input.Shortcuts.If(pressed.Has(logic.PlayButtons))
	t.Moved = false
	switch {
	case showed && in.Pointer.Clicked:
		s.ClearFullRows(&t.Shell.Events)
	case t.WantsPause(in) || in.Pointer.Cancel:
		t.Pause(t.Shell.NewMenu(text.Training, t.menu))
	case pressed.Has(logic.Previous | logic.Extra):
		t.Shell.TryStep(s.Undo)
	case pressed.Has(logic.Next):
		t.Shell.TryStep(s.Redo)
	case pressed.Has(logic.Restart):
		t.Shell.TryStep(s.SamePieces)
	case s.Stuck() && t.Setup.People() == 0:
		s.NewPieces(t.newSeed())
	case showed && t.Setup.People() > 0:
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
	t.Shell.InvalidateIf(t.device != t.Seats.LastUsed() || s.Round.Generation != generation || s.ShowsFullRows() != showed)
}

func (t *blocksTraining) edit() {
	position := t.stacking.Position(0)
	before := position.Cells
	position.Queue = ""
	editor.OpenField(t.Shell, t.Arena, &training.Editor{Stack: &position.Cells}, func() {
		if position.Cells != before {
			t.stacking.SetEdited(position)
		}
	})
}

// editPieces offers a row of them, each of which is chosen to go on to the next kind.
func (t *blocksTraining) editPieces() {
	sh := t.Shell
	position := t.stacking.Position(editedPieces)
	queue := []byte(position.Queue)
	m := sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape, m.Note = menu.Sheet, sh.Say(text.PiecesNote)
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 88, Y: 250, W: 1104, H: 150}, Title: sh.Say(text.EditPieces)})
		for i := range editedPieces {
			kind := tetro.CellOf(queue[i])
			m.Add(menu.Item{Picture: int32(kind), Choose: func() {
				queue[i] = (tetro.I + (kind-tetro.I+1)%(tetro.L-tetro.I+1)).Letter()[0]
			}}).Place(menu.Sample, 108+76*int32(i), 310, 76, 60)
		}
		m.Button(text.Done, m.GoBack)
		m.PillRow(1, 220)
	})
	m.OnBack = func() {
		sh.Pop()
		if string(queue) != position.Queue {
			position.Queue = string(queue)
			t.stacking.SetEdited(position)
		}
	}
}

func (t *blocksTraining) menu(m *shell.MenuScene) {
	sh := t.Shell
	s := t.stacking
	then := m.Closing
	rules := &t.Setup.Seats[0].Rules
	t.beginMenu(m, s)
	m.Button(text.SamePieces, then(func() { sh.TryStep(s.SamePieces) }))
	m.Button(text.NewPieces, then(func() { s.NewPieces(t.newSeed()) }))
	m.Button(text.EditBoard, then(t.edit))
	t.addGarbage(m, s, menu.Span[int32](1, 10))

	// These go by the letters of the standard pieces.
	first := len(m.Items)
	m.Button(text.EditPieces, then(t.editPieces))
	m.Button(text.FinesseDrill, then(func() { s.BeginDrill(t.newSeed()) }))
	m.Button(text.CopyFumen, then(func() { editor.CopyFumen(t.Seats, tetro.Page{Position: s.Position(1 + int(rules.Tetro.Previews))}) }))
	m.Button(text.CopyPages, then(func() { editor.CopyFumen(t.Seats, s.Game()...) }))
	m.Button(text.PasteFumen, then(func() {
		if pages, found := editor.PastedFumen(t.Seats, rules); found {
			s.SetPages(pages)
		}
	}))
	for i := first; i < len(m.Items); i++ {
		m.Items[i].Disabled = rules.Tetro.Pieces.Custom()
	}
	stackingSwitches(m, t.choice)
	t.endMenu(m, s)
}
