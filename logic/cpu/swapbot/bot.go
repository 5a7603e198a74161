// Package swapbot is the CPU of Swap. It has the CPU of each game play that game's board.
package swapbot

import (
	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/puyo"
)

// Bot plays both boards of a seat.
type Bot struct {
	rensa  logic.Player
	blocks logic.Player
}

// New returns a CPU of a strength, which plays Rensa in a character's style.
func New(grade logic.Grade, style logic.Character, random logic.Rand) *Bot {
	return &Bot{rensa: puyobot.New(grade, style, random), blocks: tetrobot.New(grade.Level(), random)}
}

// Buttons implements logic.Player.
func (b *Bot) Buttons(view logic.View) logic.Pad {
	if _, isRensa := view.Own.(*puyo.Board); isRensa {
		return b.rensa.Buttons(view)
	}
	return b.blocks.Buttons(view)
}
