package adventure

import (
	"rensa/logic/match"
)

// Feat is something that can be counted in a round, and that a goal asks for.
type Feat uint8

// The feats.
const (
	Win        Feat = iota // the rounds won
	Chain                  // the links of the longest chain
	Lines                  // the most lines that one piece cleared
	Fours                  // the clears of four lines
	Combo                  // the most pieces in a row that cleared lines
	DugPuyos               // the garbage cleared in Rensa
	DugLines               // the lines of garbage cleared in Blocks
	Cancelled              // the waiting garbage that attacks cancelled
	Fevers                 // the fevers entered
	SwapCombos             // the swap combos made
	Capsules               // the capsules of air collected
	Seconds                // the length of the round; fewer are better
	LivesLost              // in Drill; fewer are better
	HeartsLost             // in the boss fight; fewer are better
	FeatCount              // the number of feats
)

// IsLimit reports whether a goal asks for at most so much of the feat, and not for at least so much.
func (f Feat) IsLimit() bool { return f == Seconds || f == LivesLost || f == HeartsLost }

// Goal is what earns a star. It counts only in a round that is won.
type Goal struct {
	Feat  Feat
	Count int32
}

// MetBy reports whether a team has done what the goal asks.
func (g Goal) MetBy(feats *Feats) bool {
	if g.Feat.IsLimit() {
		return feats[g.Feat] <= g.Count
	}
	return feats[g.Feat] >= g.Count
}

// extraGoals are a rival's two goals besides the win, at all difficulties.
type extraGoals [StarsPerRival - 1]struct {
	feat   Feat
	counts byDifficulty
}

// none is the count of a goal that allows no loss.
var none byDifficulty

// These goals are the same on several roads.
var (
	raceGoals = extraGoals{{Capsules, byDifficulty{2, 2, 3}}, {LivesLost, none}}
	swapGoals = extraGoals{{Lines, byDifficulty{2, 3, 4}}, {SwapCombos, byDifficulty{1, 1, 2}}}
)

// rensaGoals are the goals of a hero who plays Rensa or Swap.
var rensaGoals = [Length]extraGoals{
	{{Chain, byDifficulty{2, 3, 5}}, {Seconds, byDifficulty{150, 90, 60}}},
	{{DugPuyos, byDifficulty{8, 12, 18}}, {Chain, byDifficulty{2, 4, 5}}},
	{{Fevers, byDifficulty{1, 1, 1}}, {Chain, byDifficulty{5, 6, 8}}},
	raceGoals,
	swapGoals,
	{{Cancelled, byDifficulty{5, 10, 20}}, {Chain, byDifficulty{3, 5, 6}}},
	{{Chain, byDifficulty{4, 6, 8}}, {Seconds, byDifficulty{150, 120, 90}}},
	{{Chain, byDifficulty{4, 6, 8}}, {HeartsLost, none}},
}

// blocksGoals are the goals of a hero who plays Blocks.
var blocksGoals = [Length]extraGoals{
	{{Lines, byDifficulty{2, 3, 4}}, {Seconds, byDifficulty{150, 90, 60}}},
	{{DugLines, byDifficulty{2, 4, 6}}, {Combo, byDifficulty{2, 3, 4}}},
	{{Fours, byDifficulty{1, 2, 3}}, {Combo, byDifficulty{2, 3, 4}}},
	raceGoals,
	swapGoals,
	{{Cancelled, byDifficulty{1, 2, 4}}, {Combo, byDifficulty{3, 4, 5}}},
	{{Fours, byDifficulty{1, 3, 4}}, {Seconds, byDifficulty{150, 120, 90}}},
	{{Fours, byDifficulty{2, 3, 4}}, {HeartsLost, none}},
}

// drillGoals are the goals of a hero who plays Drill.
var drillGoals = [Length]extraGoals{
	raceGoals,
	raceGoals,
	{{Seconds, byDifficulty{90, 60, 45}}, {LivesLost, none}},
	{{Capsules, byDifficulty{6, 8, 10}}, {LivesLost, none}},
	raceGoals,
	{{Seconds, byDifficulty{100, 80, 60}}, {LivesLost, none}},
	{{Capsules, byDifficulty{3, 4, 5}}, {Seconds, byDifficulty{100, 80, 60}}},
	{{Capsules, byDifficulty{4, 5, 6}}, {HeartsLost, none}},
}

var goalsByGame = [match.GameCount]*[Length]extraGoals{
	match.Puyo:  &rensaGoals,
	match.Tetro: &blocksGoals,
	match.Drill: &drillGoals,
	match.Swap:  &rensaGoals,
}

// DuelGoal is the one goal of the last meeting that is judged in its duel. The others are judged in the boss fight.
const DuelGoal = 1

// Goals returns the meeting's goals. The first is to win. Stored stars name a goal by its place here.
func (m Meeting) Goals() [StarsPerRival]Goal {
	goals := [StarsPerRival]Goal{{Feat: Win, Count: 1}}
	for i, extra := range goalsByGame[m.Game][m.Step] {
		goals[i+1] = Goal{Feat: extra.feat, Count: extra.counts[m.Difficulty]}
	}
	return goals
}

// AtStake is the set of goals that a match of the meeting can meet, given the match's mode.
func (m Meeting) AtStake(mode match.Mode) Stars {
	duel := Stars(0).With(DuelGoal)
	switch {
	case !m.Last():
		return AllStars
	case mode == match.Boss:
		return AllStars &^ duel
	}
	return duel
}

// Judge returns the stars that the heroes have earned in a match of the meeting. A match that was not won earns none.
func (m Meeting) Judge(mode match.Mode, feats *Feats) Stars {
	if feats[Win] == 0 {
		return 0
	}
	var stars Stars
	for i, goal := range m.Goals() {
		if goal.MetBy(feats) {
			stars = stars.With(i)
		}
	}
	return stars & m.AtStake(mode)
}
