// Package drillbot is the CPU of Drill. It takes the cheapest way down, goes round X blocks, turns
// aside for capsules, keeps out from under loose blocks, and waits for them to pass. It never
// climbs, flies, drills upward or sets out to undermine a cage.
//
// Start reading at bot.Buttons. Before every step, bot.choose finds the route anew from the cells in sight.
package drillbot

import (
	"rensa/logic"
	"rensa/logic/drill"
)

// sightRows is how far above and below the digger the bot sees.
const sightRows = 8

// skill is how long the bot of one level stands still before every press, as a person would.
type skill struct {
	pause  int32 // the shortest wait, in ticks
	jitter int32 // up to so many ticks are added at random
}

// skills is indexed by level.
var skills = [...]skill{
	1: {pause: 22, jitter: 24},
	2: {pause: 15, jitter: 16},
	3: {pause: 9, jitter: 10},
	4: {pause: 4, jitter: 6},
	5: {pause: 1, jitter: 2},
}

type bot struct {
	skill  skill
	random logic.Rand
	wait   int32 // ticks of standing until the next press

	rules *drill.Rules
	top   int16 // the first row in sight
	seen  [2*sightRows + 1][drill.Columns]drill.Cell
}

// New returns the CPU of a grade. Between two whole levels, its pauses are part of the way to those of the next.
func New(grade logic.Grade, random logic.Rand) logic.Player {
	below := skills[grade.Level()]
	above := skills[min(grade.Level()+1, len(skills)-1)]
	between := skill{pause: grade.Between(below.pause, above.pause), jitter: grade.Between(below.jitter, above.jitter)}
	return newBot(between, random)
}

func newBot(s skill, random logic.Rand) *bot { return &bot{skill: s, random: random, wait: s.pause} }

// Buttons implements logic.Player.
func (b *bot) Buttons(view logic.View) logic.Pad {
	board := view.Own.(*drill.Board)
	digger := board.Digger()
	if digger.Action != drill.Stand {
		return logic.Pad{}
	}
	b.wait--
	if b.wait > 0 {
		return logic.Pad{}
	}
	b.wait = b.skill.pause + int32(b.random.Intn(int(b.skill.jitter)+1))

	b.rules = board.Rules()
	b.survey(board, digger.At.Y)
	direction := b.choose(board, digger.At)
	next := digger.At.Toward(direction)
	switch {
	case direction != logic.Down && b.impact(digger.At) == never && b.impact(next) < never:
		return logic.Pad{} // The digger is safe here, so it lets the loose blocks go by.
	case passable(b.look(next)):
		return logic.Tap(direction)
	default:
		return logic.Tap(direction | logic.Clockwise) // A turn button drills.
	}
}
