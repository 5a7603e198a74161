package training

import "rensa/logic/puyo"

// mostExported moves, with their falls of garbage, fit in a link of any site.
const mostExported = 200

// Coming fills pairs with those that follow the one in the air.
func (s *Session) Coming(pairs []puyo.Colours) {
	var all [MostComing + 1]puyo.Colours
	s.peek(all[:len(pairs)+1])
	copy(pairs, all[1:])
}

// MostComing is the most pairs that can be asked for.
const MostComing = 16

// peek fills pairs with a link's, and after those the board's own.
func (s *Session) peek(pairs []puyo.Colours) {
	puyoBoard(s.now().round).Peek(pairs)
	for _, step := range s.now().notes.queue {
		if len(pairs) > 0 && !step.IsGarbage() {
			pairs[0], pairs = step.Pair, pairs[1:]
		}
	}
}

// Position is the present field, with so many pairs from the one in the air on.
func (s *Session) Position(count int) puyo.Position {
	position := puyo.Position{Field: s.Field()}
	pairs := make([]puyo.Colours, count)
	s.peek(pairs)
	for _, pair := range pairs {
		position.Steps = append(position.Steps, puyo.Step{Pair: pair})
	}
	return position
}

// Game is the moves up to the present moment, and the pairs in sight. It begins where the
// field was last changed by anything but a move or garbage.
func (s *Session) Game() puyo.Position {
	game := s.Position(3)
	for at, moves := s.at, 0; at > 0 && moves < mostExported; at-- {
		before := puyoBoard(s.history[at-1].round).Visible().Field
		move := s.history[at].notes.move
		after := before
		steps := []puyo.Step{}
		if move.Placed {
			after.Apply(move)
			after.Resolve(&puyo.Scoring{})
			steps = append(steps, move)
			moves = moves + 1
		}
		var garbage puyo.Step
		for x := range garbage.Garbage {
			garbage.Garbage[x] = uint8(max(game.Field.Top(x)-after.Top(x), 0))
		}
		after.Apply(garbage)
		if after != game.Field || garbage != (puyo.Step{}) && !move.Placed {
			break
		} else if garbage != (puyo.Step{}) {
			steps = append(steps, garbage)
		}
		game.Field = before
		game.Steps = append(steps, game.Steps...)
	}
	return game
}
