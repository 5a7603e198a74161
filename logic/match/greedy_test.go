package match_test

import (
	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// greedy is a player that costs next to nothing and yet cancels garbage and fires seeds. It puts a piece of any shape
// where that scores most at once. Another player has its Blocks board.
type greedy struct {
	blocks logic.Player
	random logic.Rand
	target puyo.Piece
}

// greedyRunner seats a greedy player wherever the set-up has a random one. Its Blocks board goes to that random player,
// or in every seventh round to a CPU, which lasts longer but costs far more.
func greedyRunner(setup *match.Setup, r *match.Round) *match.Runner {
	runner := runnerOf(setup, r)
	for i, seat := range setup.Playing() {
		if seat.Who == match.Random {
			random := logic.NewRand(^r.Seed, logic.PlayerStream+logic.Stream(i))
			player := &greedy{blocks: runner.Players[i], random: random}
			if r.Seed%7 == 1 {
				player.blocks = tetrobot.New(2, random)
			}
			runner.Players[i] = player
		}
	}
	return runner
}

func (g *greedy) Buttons(view logic.View) logic.Pad {
	board, isPuyo := view.Own.(*puyo.Board)
	if !isPuyo {
		return g.blocks.Buttons(view)
	}
	state := board.Visible()
	if state.Phase != puyo.Steering {
		return logic.Pad{}
	}
	if state.Control.Age == 0 {
		g.aim(&state)
	}

	const patience = 20 // in ticks; a piece that is not in place by then is stuck
	piece := state.Control.Piece
	switch {
	case state.Control.Age > patience:
	case g.random.Chance(30): // so that the seats do not keep in step
		return logic.Pad{}
	case piece.Facing != g.target.Facing:
		return logic.Tap(logic.Clockwise)
	case piece.X < g.target.X:
		return logic.Tap(logic.Right)
	case piece.X > g.target.X:
		return logic.Tap(logic.Left)
	}
	return logic.Pad{Held: logic.Down}
}

// aim picks the place that pops most, and else one that is low and joins puyos of a colour.
func (g *greedy) aim(state *puyo.VisibleState) {
	best := int32(-1 << 20)
	piece := state.Control.Piece
	for place := range int8(4 * puyo.Width) {
		piece.X = place % puyo.Width
		piece.Facing = puyo.Facing(place / puyo.Width)
		if !piece.Fits(&state.Field, state.Rules) {
			continue
		}

		after := state.Field
		after.Place(piece)
		links := after.Resolve(&state.Rules.Scoring).Links
		joined := after.Connections()
		worth := 20*links + 2*joined.Twos + 5*joined.Threes - int32(after.Top(int(piece.X))) + int32(g.random.Intn(6))
		if worth > best {
			best = worth
			g.target = piece
		}
	}
}
