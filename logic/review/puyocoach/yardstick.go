package puyocoach

import "rensa/logic"

// yardstick is what the player's use of time and puyos is compared with.
type yardstick struct {
	tally
	usedPercent int32 // the part of the field's puyos that is in the main chain
}

// These describe a fair player, who stands in for a rival that plays Blocks.
const (
	fairSteering    = logic.TicksPerSecond // the ticks in which it steers and drops a pair
	fairUsedPercent = 60
)

// yardstickOf returns the figures of the rival who struck a blow, as they were just before it.
func (c *coach) yardstickOf(b *blow) yardstick {
	if b.chain.Links == 0 {
		return c.fairPlayer(b)
	}

	rival := yardstick{tally: b.tallies[b.sender], usedPercent: 100 * b.chain.Cleared / (b.chain.Cleared + b.left)}
	if b.chain.Links == 1 {
		rival.inSingle -= b.chain.Cleared
	} else {
		rival.inChains -= b.chain.Cleared
	}
	return rival
}

// fairPlayer returns the figures of a fair player who has had as much time as the coach's own. It has fired the same
// long chains, and no short ones.
func (c *coach) fairPlayer(b *blow) yardstick {
	rules := b.turns[0].seen.Rules
	fair := yardstick{usedPercent: fairUsedPercent}
	fair.ticks = b.tallies[c.seat].ticks
	fair.pairs = fair.ticks / (fairSteering + rules.SpawnTicks + rules.BounceTicks)
	for i := range b.first {
		if chain := c.turns[i].played.chain; chain.Links >= mainLinks {
			fair.inChains += chain.Cleared
		}
	}
	return fair
}
