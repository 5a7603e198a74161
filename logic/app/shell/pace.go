package shell

import "rensa/logic"

// LateTicks is how long people go on playing after a menu has come up unasked.
const LateTicks = logic.TicksPerSecond / 2

// These set the pace between rounds, in ticks since a round ended.
const (
	// AfterglowTicks is how long after a round a button that also moves pieces is taken for a late move, and not for a
	// choice.
	AfterglowTicks = 90
	// NextRoundTicks is when the next round begins by itself.
	NextRoundTicks = 170
)
