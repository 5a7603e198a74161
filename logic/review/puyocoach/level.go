package puyocoach

import (
	"rensa/logic"
	"rensa/logic/review/chance"
)

// level says what is worth telling to a player of some strength.
type level struct {
	// links is the shortest chain that matters to the player.
	links int32
	// leastWeight is the least chance that a move must throw away to be told.
	leastWeight chance.Chance
	// colours says that the player is told to put each colour beside its own.
	colours bool
	// firstSteps says that the player is told of any needless single pop, and of any missed chain.
	firstSteps bool
	// basics says that the player is told of a single pop in place of a chain, of a missed link, and of a tall column.
	// A stronger player who makes such a move has a reason for it.
	basics bool
	// timing says that the player is told of a chain that was fired at the wrong time. A beginner should be glad of any.
	timing bool
	// detours says that the player takes chains apart on purpose, to add a link or to make a short attack. A chain that
	// comes back nearly whole has then not been cut.
	detours bool
}

// These are the lowest grades of the levels above a beginner's.
const (
	learnerGrade logic.Grade = 20
	regularGrade logic.Grade = 30
	strongGrade  logic.Grade = 40
	expertGrade  logic.Grade = 48
)

const (
	// clearWeight is a loss of chance that is well beyond the judge's error.
	clearWeight chance.Chance = 50
	// largeWeight is the least that is told to a strong player.
	largeWeight chance.Chance = 150
	// graveWeight is the least that is told to an expert, whose moves often have a point that the judge misses.
	graveWeight chance.Chance = 200
)

func levelOf(grade logic.Grade) level {
	switch {
	case grade < learnerGrade:
		return level{links: 2, leastWeight: clearWeight, colours: true, firstSteps: true, basics: true}
	case grade < regularGrade:
		return level{links: 2, leastWeight: clearWeight, firstSteps: true, basics: true, timing: true}
	case grade < strongGrade:
		return level{links: 3, leastWeight: clearWeight, basics: true, timing: true}
	case grade < expertGrade:
		return level{links: 4, leastWeight: largeWeight, timing: true}
	default:
		return level{links: 5, leastWeight: graveWeight, timing: true, detours: true}
	}
}
