package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

const strongest = 5

// level is one strength and manner of play.
type level struct {
	searchSize
	pace
	manner

	links    int32 // the chain it builds towards with four colours
	blunders int   // pairs in a hundred that it puts anywhere
	defends  bool  // it sees garbage coming
	finishes bool  // it fires early when the rival cannot answer
	patient  bool  // it builds as long as there is room, and counts chains that it cannot fire yet
	fights   bool  // a tactician decides when to fire at a rival that it can read
}

// searchSize is the size of the search.
type searchSize struct {
	width, depth int
	ahead        int   // futures to guess before the pair appears, if there is time
	fresh        int   // futures to guess after that, with one more pair in sight
	work         int32 // the most in a tick, in the evaluator's units
}

const usualWork = 40_000

// wholeDrop is longer than any soft drop under the presets.
const wholeDrop = 36

var levels = [strongest]level{
	// width, depth, ahead, fresh, work; reaction, every, linger, soft
	{searchSize: searchSize{2, 2, 0, 1, usualWork}, pace: pace{40, 18, 70, wholeDrop}, links: 1, blunders: 55},
	{searchSize: searchSize{3, 5, 0, 2, usualWork}, pace: pace{24, 12, 30, wholeDrop}, links: 3, blunders: 8},
	{searchSize: searchSize{5, 7, 1, 2, usualWork}, pace: pace{14, 8, 12, wholeDrop}, links: 5, blunders: 2, defends: true},
	{searchSize: searchSize{10, 9, 2, 2, usualWork}, pace: pace{9, 6, 4, 0}, links: 8, defends: true, finishes: true},
	{searchSize: searchSize{60, 9, 9, 3, 2 * usualWork}, pace: pace{0, 2, 0, 0}, links: 16, defends: true, patient: true, fights: true},
}

func levelOf(n int) level { return levels[n-1] }

// levelAt is the level below a grade, with hands and care that are part of the way to the next.
func levelAt(grade logic.Grade) level {
	l := levelOf(grade.Level())
	next := levelOf(min(grade.Level()+1, strongest))
	l.reaction, l.every, l.linger = grade.Between(l.reaction, next.reaction), grade.Between(l.every, next.every), grade.Between(l.linger, next.linger)
	l.soft = grade.Between(l.soft, next.soft)
	l.blunders = int(grade.Between(int32(l.blunders), int32(next.blunders)))
	if !next.patient {
		l.links, l.depth = grade.Between(l.links, next.links), int(grade.Between(int32(l.depth), int32(next.depth)))
	}
	return l
}

// chainLinks is the chain to build towards. A fifth colour makes chains shorter.
func (l *level) chainLinks(rules *puyo.Rules) int32 {
	if rules.Colours == puyo.MaxColours {
		return l.links - l.links/7
	}
	return l.links
}
