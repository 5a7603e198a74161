package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// In Swap, a piece that clears as its board goes to the back opens a swap combo, and its attack lands on the rival's
// Rensa board. While a combo is open, every clear in front sends more. This file has how the CPU plays for both.

// These are added to the rating of a lock that clears.
const (
	openingBonus = 250 // for the piece that will be in hand at the swap
	comboBonus   = 250 // while a swap combo is open
)

// firstComboLevel is the lowest level that plays for swap combos.
const firstComboLevel = 3

// NewForSwap returns the player of the Blocks board in Swap. Tenths of a level lie between two levels in pace and care.
func NewForSwap(grade logic.Grade, random logic.Rand) logic.Player {
	s := skillAt(grade.Level())
	next := skillAt(grade.Level() + 1)
	between := func(own, next int) int { return int(grade.Between(int32(own), int32(next))) }

	s.think = between(s.think, next.think)
	s.pressTicks = between(s.pressTicks, next.pressTicks)
	s.noise = between(s.noise, next.noise)
	s.blunders = between(s.blunders, next.blunders)
	s.swapCombos = grade.Level() >= firstComboLevel
	return newBot(s, random)
}

// canWaitForSwap reports whether a swap is so near that it costs few pieces to keep the one in play until then.
func (b *bot) canWaitForSwap(swap logic.SwapView) bool {
	const (
		pressesPerPiece = 3
		piecesGivenUp   = 3
	)
	pieceTicks := int32(b.skill.think+pressesPerPiece*b.skill.pressTicks) + b.rules.EntryDelay
	return b.skill.swapCombos && swap.TicksLeft > 0 && swap.TicksLeft <= piecesGivenUp*pieceTicks
}

// swapBonuses returns what Swap adds to the rating of a clear by the piece in play, and by a later piece.
func (b *bot) swapBonuses(swap logic.SwapView) (first, later int32) {
	switch {
	case b.canWaitForSwap(swap):
		return openingBonus, 0
	case b.skill.swapCombos && swap.ComboTicks > 0:
		return comboBonus, comboBonus
	default:
		return 0, 0
	}
}

// waitsForSwap reports whether the piece, which has reached its place, should hang there and clear at the back.
func (b *bot) waitsForSwap(board *tetro.Board, swap logic.SwapView) bool {
	return b.canWaitForSwap(swap) && board.DropClears()
}
