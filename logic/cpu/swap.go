package cpu

import (
	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
)

// swapPlayer is the CPU of Swap. It has a player for each board, and each presses nothing while the other's is in front.
type swapPlayer struct {
	rensa, blocks logic.Player
}

func newSwapPlayer(who match.Who, random logic.Rand) logic.Player {
	blocksRandom := logic.NewRand(random.Uint64(), logic.PlayerStream)
	return &swapPlayer{
		rensa:  puyobot.NewForSwap(who.Grade(), who.Style(), random),
		blocks: tetrobot.NewForSwap(who.Grade(), blocksRandom),
	}
}

// Buttons implements logic.Player.
func (p *swapPlayer) Buttons(view logic.View) logic.Pad {
	return p.rensa.Buttons(view).With(p.blocks.Buttons(view))
}
