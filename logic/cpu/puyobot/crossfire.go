package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// crossfire is the garbage that the running chains of bystanders have yet to send. A bystander is a mate, or a rival
// whom the bot does not watch. In a duel there is none.
type crossfire struct {
	onOwn, onRival int32
	rivalDueIn     int32 // the ticks until the last of the chains that hit the rival ends
}

// crossfireOf reads the bystanders' boards.
func crossfireOf(view *logic.View) (c crossfire) {
	for _, bystander := range view.Bystanders[:view.BystanderCount] {
		unsent, ticks := runningChain(bystander.Board)
		surplus := max(unsent-bystander.Tray.WithHeld(), 0)
		sent := bystander.Share.Of(min(surplus, garbageLimit))
		if bystander.HitsOwn {
			c.onOwn += sent
		}
		if bystander.HitsRival {
			c.onRival += sent
			c.rivalDueIn = max(c.rivalDueIn, ticks)
		}
	}
	return c
}

// runningChain returns the garbage that a board's chain has yet to make, and the ticks until it ends. Both are 0 for
// a board of another game.
func runningChain(game logic.Board) (unsent, ticks int32) {
	board, readable := game.(*puyo.Board)
	if !readable {
		return 0, 0
	}
	state := board.Visible()
	_, whole, ticks := state.Outlook()
	valuation := valuationOf(&state, true)
	return valuation.unsent(state.Chain, whole), ticks
}

// outlook returns the garbage that will wait for the bot and for its rival once all running chains have ended. It is
// given the garbage that the bot's own chain has yet to make.
func (b *bot) outlook(view *logic.View, unsent int32) (incoming, lead int32) {
	own := view.OwnTray.Total() + b.crossfire.onOwn - unsent
	rival := view.RivalTray.WithHeld() + b.crossfire.onRival - b.rival.unsent
	if b.fillsHeld && b.state.Fever.Active {
		rival = max(rival, 0)
	}
	if view.BystanderCount == 0 {
		return max(own-rival, 0), max(rival-own, 0)
	}

	// With bystanders, garbage can wait on both trays at once. Only what is left of an attack crosses over.
	incoming = own + view.RivalShare.Of(max(-rival, 0))
	lead = rival + view.OwnShare.Of(max(-own, 0))
	return max(incoming, 0), max(lead, 0)
}
