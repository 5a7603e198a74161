package shell

import "rensa/logic"

// LateTicks is how long people go on playing after a menu has come up unasked.
const LateTicks = logic.TicksPerSecond / 2

// The pace between rounds, in ticks since a round ended.
const (
	// Until then, a button that also plays is taken for a late move, not a choice.
	AfterglowTicks = 90
	NextRoundTicks = 170
)
