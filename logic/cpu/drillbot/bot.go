// Package drillbot is the CPU of Drill. It takes the cheapest way down, goes round X blocks, turns
// aside for capsules, keeps out from under loose blocks, and waits for them to pass. It never
// climbs, flies, drills upward or sets out to undermine a cage.
package drillbot

import (
	"rensa/logic"
	"rensa/logic/drill"
)

// sightRows is how far above and below the digger it sees.
const sightRows = 8

// skill is how long a level stands before every tap, as hands would: so many ticks, and up to so many more.
type skill struct{ pause, doubt int32 }

var skills = [...]skill{1: {22, 24}, {15, 16}, {9, 10}, {4, 6}, {1, 2}}

type bot struct {
	skill  skill
	random logic.Rand
	wait   int32

	rules *drill.Rules
	top   int16 // the first row in sight
	seen  [2*sightRows + 1][drill.Columns]drill.Cell
}

// New returns the CPU of a level from 1 to 5.
func New(level int, random logic.Rand) logic.Player { return newBot(skills[level], random) }

func newBot(s skill, random logic.Rand) *bot { return &bot{skill: s, random: random, wait: s.pause} }

// Buttons implements logic.Player.
func (c *bot) Buttons(view logic.View) logic.Pad {
	b := view.Own.(*drill.Board)
	d := b.Digger()
	if d.Action != drill.Stand {
		return logic.Pad{}
	}
	c.wait--
	if c.wait > 0 {
		return logic.Pad{}
	}
	c.wait, c.rules = c.skill.pause+int32(c.random.Intn(int(c.skill.doubt)+1)), b.Rules()
	c.survey(b, d.At.Y)
	direction := c.choose(b, d.At)
	next := d.At.Toward(direction)
	switch {
	case direction != logic.Down && c.impact(d.At) == never && c.impact(next) < never:
		return logic.Pad{} // it is safe here, so let the blocks go by
	case passable(c.look(next)):
		return logic.Tap(direction)
	default:
		return logic.Tap(direction | logic.Clockwise)
	}
}
