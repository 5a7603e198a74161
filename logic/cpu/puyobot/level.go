package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// strongest is the highest level. The lowest is 1.
const strongest = 5

// level is one strength and style of play.
type level struct {
	searchSize
	pace
	style
	seeds seedPlay

	links    int32 // the length of the chain that it builds towards, with four colours
	blunders int   // the percent of pieces that it places at random
	// defends makes the CPU plan for garbage that is on its way.
	defends bool
	// finishes makes the CPU start its chain early when the rival cannot answer.
	finishes bool
	// patient makes the CPU build as long as there is room, and count chains that it cannot start yet.
	patient bool
	fights  bool // the tactician decides when to fire, if there is a judge for the rules of both sides
}

// searchSize says how much the planner thinks.
type searchSize struct {
	width int   // the fields that the beam keeps after each piece
	depth int   // the pieces that one search follows
	ahead int   // how many guesses at later pieces to search before the piece appears, if time allows
	fresh int   // how many such guesses to search once the piece has appeared
	work  int32 // the most work in a tick, as evaluator.work counts it
}

// usualWork is the work in a tick of every level but the strongest, and of the hint.
const usualWork = 40_000

// wholeDrop is more ticks than any soft drop takes under the presets, so a CPU that soft drops for so long seldom hard
// drops.
const wholeDrop = 36

var levels = [strongest]level{
	{
		searchSize: searchSize{width: 2, depth: 2, fresh: 1, work: usualWork},
		pace:       pace{reaction: 40, pressTicks: 18, dropDelay: 70, softDropTicks: wholeDrop},
		links:      1, blunders: 55,
		seeds: seedPlay{haste: 10, misreads: 2},
	},
	{
		searchSize: searchSize{width: 3, depth: 5, fresh: 2, work: usualWork},
		pace:       pace{reaction: 24, pressTicks: 12, dropDelay: 30, softDropTicks: wholeDrop},
		links:      3, blunders: 8,
		seeds: seedPlay{haste: 10, misreads: 2},
	},
	{
		searchSize: searchSize{width: 5, depth: 7, ahead: 1, fresh: 2, work: usualWork},
		pace:       pace{reaction: 14, pressTicks: 8, dropDelay: 12, softDropTicks: wholeDrop},
		links:      5, blunders: 2, defends: true,
		seeds: seedPlay{haste: 8, misreads: 1},
	},
	{
		searchSize: searchSize{width: 10, depth: 9, ahead: 2, fresh: 2, work: usualWork},
		pace:       pace{reaction: 9, pressTicks: 6, dropDelay: 4},
		links:      8, defends: true, finishes: true,
		seeds: seedPlay{extension: 1, haste: 8, clears: true},
	},
	{
		searchSize: searchSize{width: 60, depth: 9, ahead: 9, fresh: 3, work: 2 * usualWork},
		pace:       pace{pressTicks: 2},
		links:      16, defends: true, patient: true, fights: true,
		seeds: seedPlay{extension: 3, haste: 8, clears: true},
	},
}

func levelOf(n int) level { return levels[n-1] }

// levelAt returns the play of a grade, such as 2.5. It is the level below the grade, with a pace,
// blunders and a chain that are part of the way to the next level's.
func levelAt(grade logic.Grade) level {
	l := levelOf(grade.Level())
	next := levelOf(min(grade.Level()+1, strongest))

	l.reaction = grade.Between(l.reaction, next.reaction)
	l.pressTicks = grade.Between(l.pressTicks, next.pressTicks)
	l.dropDelay = grade.Between(l.dropDelay, next.dropDelay)
	l.softDropTicks = grade.Between(l.softDropTicks, next.softDropTicks)
	l.blunders = int(grade.Between(int32(l.blunders), int32(next.blunders)))
	l.seeds.misreads = grade.Between(l.seeds.misreads, next.seeds.misreads)
	if !next.patient {
		l.links = grade.Between(l.links, next.links)
		l.depth = int(grade.Between(int32(l.depth), int32(next.depth)))
	}
	return l
}

// blunderPercent is the chance that the player places the piece in the air at random. A long seed is hard to read.
func (l *level) blunderPercent(s *puyo.VisibleState) int {
	if s.Fever.Active {
		return l.blunders + int(l.seeds.misreads*s.Fever.SeedLinks)
	}
	return l.blunders
}

// chainLinks is the chain to build towards. A fifth colour makes chains shorter.
func (l *level) chainLinks(rules *puyo.Rules) int32 {
	if rules.Colours == puyo.MaxColours {
		return l.links - l.links/7
	}
	return l.links
}
