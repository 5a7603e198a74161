package match

import (
	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// StartFrom has Puyo boards start from the field to which a position's placed moves lead.
func (s *Setup) StartFrom(position puyo.Position) {
	s.Field = position.Field
	s.Link = &position
	for _, step := range position.Placed() {
		s.Field.Apply(step)
		s.Field.Resolve(&puyo.Scoring{})
	}
}

// newPuyoBoard makes a Puyo board with the set-up's starting field. In training a full board does not lose.
func newPuyoBoard(s *Setup, r *Rules, start logic.Start) logic.Board {
	rules := r.Puyo
	switch {
	case s.Mode == Training && s.People() > 0:
		rules.WhenFull = puyo.Stay
	case s.Mode == Training:
		rules.WhenFull = puyo.Sweep
	}

	board := puyo.New(rules, start)
	board.SetField(dropOnto(board.Visible().Field, &s.Field))
	if !s.Quirks.Has(logic.SeedColours) {
		board.DealColours(s.Field.Colours())
	}
	return board
}

// dropOnto drops a starting field on top of a handicap's rows of garbage.
func dropOnto(bottom puyo.Field, top *puyo.Field) puyo.Field {
	for x := range puyo.Width {
		for y := range top.Top(x) {
			if cell := top.At(x, y); cell != puyo.Empty {
				bottom.Drop(x, cell)
			}
		}
	}
	return bottom
}

// StartFromPages has Blocks boards start from the first page of a fumen.
func (s *Setup) StartFromPages(pages []tetro.Page) {
	s.Stack = pages[0].Position
	s.Pages = &pages
}

// newTetroBoard makes a Blocks board with the set-up's starting position. In training it has no goal and no levels.
func newTetroBoard(s *Setup, r *Rules, start logic.Start) logic.Board {
	rules := r.Tetro
	if s.Mode == Training {
		rules.Goal = 0
		rules.TimeLimit = 0
		rules.DigLines = 0
		rules.LinesPerLevel = 0
	}

	board := tetro.New(rules, start)
	if s.Stack != (tetro.Position{}) {
		// The position goes on top of a handicap's rows of garbage.
		position := s.Stack
		garbage := board.Visible().Grid
		position.Cells = board.Position(0).Cells
		copy(position.Cells[garbage.Top():], s.Stack.Cells[:])
		board.SetPosition(&position, nil)
	}
	return board
}
