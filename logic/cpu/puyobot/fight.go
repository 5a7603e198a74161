package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// This file has the play in a boss fight: the tasks that stop the giant's moves, and the tricks that hinder the bot.
// A burst is played as a fever is.

// hiddenBlunders is the percent of pieces that any level misplaces, beyond its usual blunders, while it has to play
// from its memory of the field.
const hiddenBlunders = 25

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

// blunderPercent is the chance that the bot places the piece in the air at random.
func (b *bot) blunderPercent() int {
	percent := b.level.blunderPercent(&b.state)
	if b.fight.Hidden {
		percent += hiddenBlunders
	}
	return percent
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

// hastens reports whether the bot drops its pieces at once, because the task is to place some.
func (b *bot) hastens() bool { return b.fight.Task.Pieces > 0 }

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
