// Package clip says which part of a replay a clip shows. A clip is a short GIF of a round, made to be shared.
// Start with Choice.Find. The search for the best moment is in best.go.
package clip

import (
	"rensa/logic"
	"rensa/logic/replay"
)

const second = logic.TicksPerSecond

// The length of the longest clip.
const (
	MaxSeconds = 30
	MaxTicks   = MaxSeconds * second
)

// Choice is what somebody asks to see of a replay. Its zero value asks for the best moment of all the rounds.
type Choice struct {
	Round int // counted from 1, or 0 for any round
	// From and To are the ticks at which the clip begins and ends. If both are 0, it shows the best moment.
	From, To int32
}

// Best asks for the best moment of a whole replay, such as its longest chain.
func Best() Choice { return Choice{} }

// BestOf asks for the best moment of the round at an index of Replay.Rounds.
func BestOf(index int) Choice { return Choice{Round: index + 1} }

// Between asks for a stretch of the round at an index of Replay.Rounds.
func Between(index int, from, to int32) Choice { return Choice{Round: index + 1, From: from, To: to} }

// IsStretch reports whether the choice names its own ticks.
func (c Choice) IsStretch() bool { return c.From != 0 || c.To != 0 }

// Stretch is the part of a replay that a clip shows.
type Stretch struct {
	Index int // the round's index in Replay.Rounds
	// From and To are ticks of that round. To lies beyond the round's end if the clip goes on to show who has won.
	From, To int32
}

// Ticks is the length of the stretch.
func (s Stretch) Ticks() int32 { return s.To - s.From }

// Check says why a replay has no clip for the choice. It plays nothing, so it answers at once.
func (c Choice) Check(recorded *replay.Replay) error {
	rounds := len(recorded.Rounds)
	if c.Round > rounds || rounds == 0 {
		return logic.Errorf("clip.no_round", "there is no round %d: the replay has only %d", max(c.Round, 1), rounds)
	}
	if !c.IsStretch() {
		return nil
	}

	end := recorded.Rounds[c.stretch().Index].Ticks
	switch {
	case c.To <= c.From:
		return logic.Errorf("clip.backwards", "a clip must end after it begins")
	case c.To-c.From > MaxTicks:
		return logic.Errorf("clip.too_long", "a clip can be at most %d seconds long, which is %d ticks", MaxSeconds, MaxTicks)
	case c.To > end:
		return logic.Errorf("clip.past_end", "the round ends at tick %d, so a clip cannot go on to tick %d", end, c.To)
	}
	return nil
}

// stretch returns the ticks that the choice names. If it names no round, they are of the first.
func (c Choice) stretch() Stretch { return Stretch{Index: max(c.Round, 1) - 1, From: c.From, To: c.To} }

// Find returns the stretch of a replay that the choice stands for.
func (c Choice) Find(recorded *replay.Replay) (Stretch, error) {
	if err := c.Check(recorded); err != nil {
		return Stretch{}, err
	}
	if c.IsStretch() {
		return c.stretch(), nil
	}

	search := search{setup: &recorded.Setup}
	for index, recording := range recorded.Rounds {
		if c.Round == 0 || c.Round == index+1 {
			search.watch(index, recording)
		}
	}
	return search.best.stretch(recorded), nil
}
