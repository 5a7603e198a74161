package puyocoach

import "rensa/logic"

// level says what is worth telling to a player of some strength.
type level struct {
	// links is the shortest chain that matters to the player.
	links int32
	// basics says that the player is told of single pops, of links that were missed, and of a tall third column.
	// A stronger player who makes such a move has a reason for it.
	basics bool
	// timing says that the player is told of a chain that was fired at the wrong time. A beginner should be glad of any.
	timing bool
}

// These are the lowest grades of the levels above a beginner's.
const (
	learnerGrade logic.Grade = 20
	regularGrade logic.Grade = 30
	strongGrade  logic.Grade = 40
	expertGrade  logic.Grade = 48
)

func levelOf(grade logic.Grade) level {
	switch {
	case grade < learnerGrade:
		return level{links: 2, basics: true}
	case grade < regularGrade:
		return level{links: 2, basics: true, timing: true}
	case grade < strongGrade:
		return level{links: 3, basics: true, timing: true}
	case grade < expertGrade:
		return level{links: 4, timing: true}
	default:
		return level{links: 5, timing: true}
	}
}
