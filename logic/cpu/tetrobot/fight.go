package tetrobot

import (
	"slices"

	"rensa/logic"
	"rensa/logic/tetro"
)

// This file has the play in a boss fight: bursts, the tasks that stop the giant's moves, and the tricks that hinder the bot.

// taskBonus is added to the rating of a lock that clears while a task asks for lines.
const taskBonus = 150

// hiddenNoise is the most that is added at random to the rating of a placement, beyond the level's own noise, while
// the bot has to play from its memory of the stack.
const hiddenNoise = 200

// sufferTricks takes from what the bot knows of its board whatever a trick hides, and tells the router what it cannot do.
func (b *bot) sufferTricks(fight *logic.FightView) {
	b.router.noTurns = fight.NoTurning
	if fight.NoPreviews {
		b.state.Next = [tetro.MaxPreviews]tetro.Cell{}
	}
}

// noise is the most that is added at random to the rating of a placement.
func (b *bot) noise(fight *logic.FightView) int {
	if fight.Hidden {
		return b.skill.noise + hiddenNoise
	}
	return b.skill.noise
}

// taskBonusOf is what the task that is shown adds to the rating of a lock that clears.
func taskBonusOf(task *logic.TaskView) int32 {
	if task.Lines > 0 {
		return taskBonus
	}
	return 0
}

// aimAtMark drops every target but the place that a burst marks for the piece, if that is within reach.
func (b *bot) aimAtMark(board *tetro.Board) {
	mark, _ := board.Mark()
	targets := b.router.targets
	i := slices.IndexFunc(targets, func(t target) bool { return b.rules.Pieces.SameCells(t.piece, mark) })
	if i >= 0 {
		targets[0] = targets[i]
		b.router.targets = targets[:1]
	}
}
