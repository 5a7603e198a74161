package adventure

import (
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Twist is what sets the match against one rival apart from the others.
type Twist uint8

// The twists.
const (
	Plain     Twist = iota // a gentle first match
	Washout                // the rain has washed garbage onto every board
	Fever                  // Rensa is played by the rules of Fever
	DrillRace              // everybody races down a shaft of Drill
	Swap                   // everybody plays Rensa and Blocks in turn
	Double                 // the rival brings a double
	Exam                   // small attacks send nothing
	Showdown               // a duel, after which the rival is fought as a giant

	// The following twists stand in for those that would make no sense in the hero's game.

	PlainRace  // a gentle first race
	RivalFever // only the rival has fever, because Blocks has none
	QuickSwap  // the boards of Swap change places twice as often
	Rubble     // the shaft is full of X blocks
	Landslide  // the shaft has two colours, so its groups are huge
	LongRace   // the goal lies deeper
	OtherDrill // the race is run by the other preset of Drill
	OneLife    // a digger has a single life

	TwistCount // the number of twists
)

// twists has the twist of each step, for each game that the hero can choose.
var twists = [match.GameCount][Length]Twist{
	match.Puyo:  {Plain, Washout, Fever, DrillRace, Swap, Double, Exam, Showdown},
	match.Tetro: {Plain, Washout, RivalFever, DrillRace, Swap, Double, Exam, Showdown},
	match.Swap:  {Plain, Washout, Fever, DrillRace, QuickSwap, Double, Exam, Showdown},
	match.Drill: {PlainRace, Rubble, Landslide, LongRace, OtherDrill, Double, OneLife, Showdown},
}

// Twist is what sets the meeting apart.
func (m Meeting) Twist() Twist { return twists[m.Game][m.Step] }

// These numbers say how far each twist goes.
var (
	washedRows  = byDifficulty{2, 3, 4} // in Rensa; the taller field of Blocks gets twice as many
	darkLamps   = byDifficulty{2, 3, 4} // of a gauge that begins partly lit
	examLinks   = byDifficulty{2, 3, 4} // the shortest chain that attacks in the exam
	examLines   = byDifficulty{2, 3, 4} // the fewest lines that attack in the exam
	rubbleShare = byDifficulty{8, 11, 14}
)

// These are the depths of the races, in rows.
const (
	shortRace = 100 // for somebody who may never have played Drill
	longRace  = 250
)

// ExamLinks is the length of the shortest chain that sends garbage in the exam.
func (m Meeting) ExamLinks() int32 { return examLinks[m.Difficulty] }

// ExamLines is the fewest lines that send garbage in the exam, without a T-spin.
func (m Meeting) ExamLines() int32 { return examLines[m.Difficulty] }

// twisted returns the rules by which somebody plays the meeting, given those that they would play by otherwise.
func (m Meeting) twisted(rules match.Rules) match.Rules {
	switch m.Twist() {
	case Washout:
		if !rules.TakesGarbageRows() {
			return rules.Game.DefaultRules(match.Versus)
		}
	case Fever:
		return withFever(rules)
	case RivalFever:
		return withGauge(rules)
	case DrillRace:
		rules = match.Drill.DefaultRules(match.Versus)
		rules.Drill.RaceDepth = shortRace
	case Swap:
		return swapRules(rules)
	case Exam:
		return m.examined(rules)
	case QuickSwap:
		halveSwapTimer(&rules.Swap)
	case Rubble, Landslide, LongRace, OtherDrill, OneLife:
		return m.twistedRace(rules)
	case Plain, PlainRace, Double, Showdown, TwistCount:
	}
	return rules
}

// washedRows is the number of rows of garbage with which a board of a game begins.
func (m Meeting) washedRows(game match.Game) int32 {
	switch {
	case m.Twist() != Washout:
		return 0
	case game == match.Tetro:
		return 2 * washedRows[m.Difficulty]
	}
	return washedRows[m.Difficulty]
}

// withFever returns the rules of Fever. Pieces fall and drop as under the given rules, so that the player has only one
// new thing to learn. Blocks stays as it is.
func withFever(usual match.Rules) match.Rules {
	if usual.Game == match.Tetro || usual.HasFever() {
		return usual
	}
	rules, _ := match.Preset(match.Puyo, "fever")
	rules.Puyo.FallTicks = usual.Puyo.FallTicks
	rules.Puyo.HardDrop = usual.Puyo.HardDrop
	return rules
}

// withGauge returns rules of Rensa that have gained a fever and nothing else. All of Fever's rules together would be
// too strong against Blocks, which stays as it is.
func withGauge(rules match.Rules) match.Rules {
	if rules.Game == match.Puyo && !rules.HasFever() {
		rules.Puyo.Fever = puyo.Fever().Fever
	}
	return rules
}

// swapRules returns the preset of Swap whose Rensa is most like that of the given rules.
func swapRules(usual match.Rules) match.Rules {
	preset := "classic"
	if usual.Game == match.Puyo && !usual.Puyo.HardDrop {
		preset = "tsu"
	}
	rules, _ := match.Preset(match.Swap, preset)
	return rules
}

func halveSwapTimer(rules *match.SwapRules) {
	const shortest = 5 // the fewest seconds that the rules of Swap allow
	rules.Seconds = max(rules.Seconds/2, shortest)
	rules.LeastSeconds = max(rules.LeastSeconds/2, shortest)
}

// examined returns rules under which only long chains and large clears attack. A fever would hand out long chains, so
// the exam has none.
func (m Meeting) examined(rules match.Rules) match.Rules {
	if rules.HasFever() {
		rules = rules.Game.DefaultRules(match.Versus)
	}
	if rules.Game.HasBoard(match.Puyo) {
		ignoreShortChains(&rules.Puyo, m.ExamLinks())
	}
	if rules.Game.HasBoard(match.Tetro) {
		ignoreSmallClears(&rules.Tetro.Scoring.Attack, m.ExamLines())
	}
	return rules
}

// ignoreShortChains has a chain send the square of its links, or nothing if it is shorter than the given length.
func ignoreShortChains(rules *puyo.Rules, shortest int32) {
	rules.Attack = puyo.AttackSum
	rules.AttackPer = puyo.Width * (puyo.Height - 1) // Only a whole field of puyos would add to the table.
	rules.AllClearGarbage = 0
	rules.DropBonusCap = 0
	rules.AttackBonus = [puyo.MaxLinks]int32{}
	for links := shortest; links <= puyo.MaxLinks; links++ {
		rules.AttackBonus[links-1] = links * links
	}
}

// ignoreSmallClears has a clear of fewer than the given lines send nothing, unless it is a full T-spin.
func ignoreSmallClears(attack *tetro.Attack, fewest int32) {
	clear(attack.Lines[:fewest-1])
	clear(attack.Mini[:])
	clear(attack.Combo[:])
}

// twistedRace returns the rules of a race on the road of Drill.
func (m Meeting) twistedRace(rules match.Rules) match.Rules {
	race := &rules.Drill
	switch m.Twist() {
	case Rubble:
		for stage := range race.XPercent {
			race.XPercent[stage] = max(race.XPercent[stage], rubbleShare[m.Difficulty])
		}
	case Landslide:
		for stage := range race.Colours {
			race.Colours[stage] = 2
		}
	case LongRace:
		race.RaceDepth = max(race.RaceDepth, longRace)
	case OneLife:
		race.Lives = 1
	default:
		return otherDrill(rules)
	}
	return rules
}

// otherDrill returns the preset of Drill in which blocks are not drilled as they are under the given rules.
func otherDrill(usual match.Rules) match.Rules {
	preset := "classic"
	if usual.Drill.DrillByMoving {
		preset = "arcade"
	}
	rules, _ := match.Preset(match.Drill, preset)
	return rules
}
