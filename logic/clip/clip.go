// Package clip says which part of a replay a clip shows. A clip is a short GIF of a round, made to be shared.
// Start with Choice.
package clip

import "rensa/logic"

// MaxSeconds is the length of the longest clip.
const MaxSeconds = 30

// MaxTicks is MaxSeconds in ticks.
const MaxTicks = MaxSeconds * logic.TicksPerSecond

// Choice is what somebody asks to see of a replay. Its zero value asks for the best moment of all the rounds.
type Choice struct {
	Round int // counted from 1, or 0 for any round
	// From and To are the first and the last tick to show. If To is 0, the round's best moment is shown.
	From, To int32
}

// Best asks for the best moment of a whole replay, such as its longest chain.
func Best() Choice { return Choice{} }

// BestOf asks for the best moment of the round at an index of Replay.Rounds.
func BestOf(index int) Choice { return Choice{Round: index + 1} }

// Between asks for a stretch of the round at an index of Replay.Rounds.
func Between(index int, from, to int32) Choice { return Choice{Round: index + 1, From: from, To: to} }

// IsStretch reports whether the choice names its own ticks.
func (c Choice) IsStretch() bool { return c.To != 0 }
