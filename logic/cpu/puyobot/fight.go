package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// This file has the play in a boss fight: the tasks that stop the giant's moves, and the tricks that hinder the bot.
// A burst is played as a fever is.

// While a trick hides the field, the bot has to play from memory. Any level is then slower and less sure.
const (
	hiddenReaction = 20 // the ticks that are added to its reaction
	hiddenBlunders = 25 // the percent of pieces that it misplaces, beyond its usual blunders
)

// task is the part of a problem that is about stopping the giant's move. It is the zero value if there is nothing to pop.
type task struct {
	colour puyo.Cell // the colour to pop, or Empty
	puyos  int32     // the puyos to pop
	links  int32     // the length of the chain to fire
	turns  int32     // the pieces that there is time for
}

// sufferTricks takes from what the bot knows of its board whatever a trick hides, and tells its hand what it cannot do.
func (b *bot) sufferTricks(fight *logic.FightView) {
	b.fight = *fight
	b.planner.router.noTurns = fight.NoTurning
	if fight.NoPreviews {
		// The planner needs some pieces to follow, so it guesses that they are like the last one that it has seen.
		seen := b.state.Control.Piece.Colours
		b.state.Next = [2]puyo.Colours{seen, seen}
	}
}

// inBurst reports whether the board plays a burst, which is the only fever that a fight has.
func (b *bot) inBurst() bool { return b.fight.On && b.state.Fever.Active }

// reaction is the ticks from a piece's appearance to the bot's first press.
func (b *bot) reaction() int32 {
	if b.fight.Hidden {
		return b.level.reaction + hiddenReaction
	}
	return b.level.reaction
}

// blunderPercent is the chance that the bot places the piece in the air at random. It never misreads the seed of a
// burst, whose trigger is marked.
func (b *bot) blunderPercent() int {
	switch {
	case b.fight.Hidden:
		return b.level.blunders + hiddenBlunders
	case b.inBurst():
		return b.level.blunders
	default:
		return b.level.blunderPercent(&b.state)
	}
}

// mindTask has the problem aim at the task that is shown, unless the running turn pops something, which may do it.
func (b *bot) mindTask(pr *problem, rest turnRest) {
	shown := &b.fight.Task
	if !shown.Shown() || shown.Pieces > 0 || rest.links > 0 {
		return
	}
	ticksLeft := shown.TicksLeft - rest.ticks + b.steeredTicks()
	pr.task = task{colour: puyo.Cell(shown.Colour), puyos: shown.Puyos, links: shown.Links, turns: ticksLeft / pr.turnTicks}
}

// hastens reports whether the bot drops its pieces at once, as it does in a burst and for a task to place some.
func (b *bot) hastens() bool { return b.inBurst() || b.fight.Task.Pieces > 0 }

// resembles reports whether a plan that was made for one task still suits the other.
func (t task) resembles(other task) bool {
	other.turns = t.turns
	return t == other
}

// isDoneBy reports whether a chain that turned one field into another does the task in time.
func (t *task) isDoneBy(chain puyo.Chain, turn int32, before, after *puyo.Field) bool {
	if turn > t.turns || chain.Links < t.links || chain.Cleared < t.puyos {
		return false
	}
	return t.colour == puyo.Empty || after.Holding(t.colour).Count() < before.Holding(t.colour).Count()
}
