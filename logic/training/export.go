package training

import "rensa/logic/puyo"

// mostExported is the most moves that Game returns. With their falls of garbage, they fit in any simulator's URL.
const mostExported = 200

// OnlyPairs reports whether the player is dealt no piece of three or four. A position can describe no such piece.
func (s *Session) OnlyPairs() bool { return s.board.Visible().Rules.DropSet.OnlyPairs() }

// Coming fills pieces with those that follow the one in the air.
func (s *Session) Coming(pieces []puyo.Piece) {
	var colours [MostComing + 1]puyo.Colours
	s.peek(colours[:len(pieces)+1])

	state := puyoBoard(s.now().round).Visible()
	for i := range pieces {
		shape := state.Rules.DropSet.At(state.Pieces + 1 + int32(i))
		pieces[i] = puyo.NewPiece(shape, colours[i+1], state.InPlay)
	}
}

// MostComing is the most pieces that Coming can be asked for.
const MostComing = 16

// peek fills pairs from the one in the air on: first with those of the queue, and then with the board's own.
func (s *Session) peek(pairs []puyo.Colours) {
	puyoBoard(s.now().round).Peek(pairs)
	for _, step := range s.now().notes.queue {
		if len(pairs) > 0 && !step.IsGarbage() {
			pairs[0] = step.Pair
			pairs = pairs[1:]
		}
	}
}

// Position is the present field, with so many pairs from the one in the air on. Unless the session has OnlyPairs,
// it is the field alone.
func (s *Session) Position(count int) puyo.Position {
	position := puyo.Position{Field: s.Field()}
	if !s.OnlyPairs() {
		return position
	}

	pairs := make([]puyo.Colours, count)
	s.peek(pairs)
	for _, pair := range pairs {
		position.Steps = append(position.Steps, puyo.Step{Pair: pair})
	}
	return position
}

// Game is the moves up to the present moment, and the pairs in sight. It begins where the
// field was last changed by anything but a move or garbage. Unless the session has OnlyPairs, it is the field alone.
func (s *Session) Game() puyo.Position {
	game := s.Position(3)
	if !s.OnlyPairs() {
		return game
	}

	moves := 0
	for i := s.present; i > 0 && moves < mostExported; i-- {
		before := puyoBoard(s.history[i-1].round).Visible().Field
		move := s.history[i].notes.move
		steps, explained := stepsBetween(before, game.Field, move)
		if !explained {
			break
		}

		if move.Placed {
			moves++
		}
		game.Field = before
		game.Steps = append(steps, game.Steps...)
	}
	return game
}

// stepsBetween returns the move and the fall of garbage that turn one field into
// another. It reports false if the change needs anything else, such as an edit.
func stepsBetween(before, after puyo.Field, move puyo.Step) (steps []puyo.Step, explained bool) {
	steps = []puyo.Step{}
	field := before
	if move.Placed {
		field.Apply(move)
		field.Resolve(&puyo.Scoring{})
		steps = append(steps, move)
	}

	var garbage puyo.Step
	for x := range garbage.Garbage {
		garbage.Garbage[x] = uint8(max(after.Top(x)-field.Top(x), 0))
	}
	field.Apply(garbage)
	if garbage != (puyo.Step{}) {
		if !move.Placed {
			return nil, false // Garbage falls only after a move, so this was painted.
		}
		steps = append(steps, garbage)
	}
	return steps, field == after
}
