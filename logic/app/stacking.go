package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/tetro"
	"rensa/logic/text"
	"rensa/logic/training"
)

// editedPieces are two bags.
const editedPieces = 14

// stacker puts training with Blocks under the user's hands.
type stacker struct {
	coach
}

func (t *stacker) open(seed uint64) {
	t.personalise()
	t.Stacking = training.NewStacking(t.Setup, seed, t.seats.newRunner)
	t.Round = t.Stacking.Round
	t.garbage = 4
	t.sh.push(t)
}

func (t *stacker) refresh() []action {
	t.describe()
	undo := action{text.Undo, logic.Extra}
	pause := action{text.Menu, logic.Pause}
	switch {
	case t.Stacking.Drill != nil:
		return []action{{text.EndDrill, logic.Extra}, pause}
	case t.Stacking.ShowsFullRows():
		return []action{{text.ClearRows, logic.Confirm}, undo, pause}
	case t.seats.onPad(): // whose shoulders hold
		return []action{undo, pause}
	}
	return []action{{text.Undo, logic.Previous | logic.Extra}, {text.Redo, logic.Next}, {text.SamePieces, logic.Restart}, pause}
}

func (t *stacker) update(in *input.Tick) {
	s := t.Stacking
	pressed := in.All.Pressed
	generation := s.Round.Generation
	showed := s.ShowsFullRows()
	pressed &^= input.Shortcuts.If(pressed.Has(logic.PlayButtons))
	t.Moved = false
	switch {
	case showed && in.Pointer.Clicked:
		s.ClearFullRows(&t.sh.Events)
	case t.wantsPause(in) || in.Pointer.Cancel:
		t.pause(t.sh.newMenu(text.Training, t.menu))
	case pressed.Has(logic.Previous | logic.Extra):
		t.sh.travel(s.Undo)
	case pressed.Has(logic.Next):
		t.sh.travel(s.Redo)
	case pressed.Has(logic.Restart):
		t.sh.travel(s.SamePieces)
	case s.Stuck() && t.Setup.People() == 0:
		s.NewPieces(t.newSeed())
	case showed && t.Setup.People() > 0:
		if in.Confirm || in.Playing() {
			s.ClearFullRows(&t.sh.Events)
		}
	case !s.Stuck():
		s.Step(&t.sh.Events, t.choice.Gravity)
		t.Moved = true
		if t.choice.Hint {
			s.Think(t.choice.Opener, in.Deadline)
		}
	}
	t.sh.stale = t.sh.stale || t.device != t.seats.device || s.Round.Generation != generation || s.ShowsFullRows() != showed
}

func (t *stacker) edit() {
	position := t.Stacking.Position(0)
	before := position.Cells
	position.Queue = ""
	openEditor(t.sh, t.Arena, &training.Editor{Stack: &position.Cells}, func() {
		if position.Cells != before {
			t.Stacking.SetEdited(position)
		}
	})
}

// editPieces offers a row of them, each of which is chosen to go on to the next kind.
func (t *stacker) editPieces() {
	sh := t.sh
	position := t.Stacking.Position(editedPieces)
	queue := []byte(position.Queue)
	m := sh.open(nil, func(m *menuScene) {
		m.Shape, m.Note = menu.Sheet, sh.say(text.PiecesNote)
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 88, Y: 250, W: 1104, H: 150}, Title: sh.say(text.EditPieces)})
		for i := range editedPieces {
			kind := tetro.CellOf(queue[i])
			m.Add(menu.Item{Picture: int32(kind), Choose: func() {
				queue[i] = (tetro.I + (kind-tetro.I+1)%(tetro.L-tetro.I+1)).Letter()[0]
			}}).Place(menu.Sample, 108+76*int32(i), 310, 76, 60)
		}
		m.Button(text.Done, m.goBack)
		m.pillRow(1, 220)
	})
	m.back = func() {
		sh.pop()
		if string(queue) != position.Queue {
			position.Queue = string(queue)
			t.Stacking.SetEdited(position)
		}
	}
}

func (t *stacker) menu(m *menuScene) {
	sh := t.sh
	s := t.Stacking
	then := m.closing
	rules := &t.Setup.Seats[0].Rules
	t.beginMenu(m, s)
	m.Button(text.SamePieces, then(func() { sh.travel(s.SamePieces) }))
	m.Button(text.NewPieces, then(func() { s.NewPieces(t.newSeed()) }))
	m.Button(text.EditBoard, then(t.edit))
	t.addGarbage(m, s, menu.Span[int32](1, 10))

	// These go by the letters of the standard pieces.
	first := len(m.Items)
	m.Button(text.EditPieces, then(t.editPieces))
	m.Button(text.FinesseDrill, then(func() { s.BeginDrill(t.newSeed()) }))
	m.Button(text.CopyFumen, then(func() { t.seats.copyFumen(tetro.Page{Position: s.Position(1 + int(rules.Tetro.Previews))}) }))
	m.Button(text.CopyPages, then(func() { t.seats.copyFumen(s.Game()...) }))
	m.Button(text.PasteFumen, then(func() {
		if pages, found := t.seats.pastedFumen(rules); found {
			s.SetPages(pages)
		}
	}))
	for i := first; i < len(m.Items); i++ {
		m.Items[i].Disabled = rules.Tetro.Pieces.Custom()
	}
	stackingSwitches(m, t.choice)
	t.endMenu(m, s)
}
