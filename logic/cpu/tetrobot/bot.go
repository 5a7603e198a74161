// Package tetrobot is the CPU player of Blocks. It sees what a person sees, and
// plays through the same buttons at a person's pace.
//
// For each piece it finds the places that its hands can reach in time, looks
// ahead from the best of them while it seems to think, and then presses the
// buttons of the route that it chose.
package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// tickCost makes the quicker of two equally good placements the better.
const tickCost = 1

type bot struct {
	skill  skill
	random logic.Rand

	rules  tetro.Rules
	state  tetro.VisibleState // when the piece in play was first seen
	routes routes
	beam   beam

	planned bool
	tick    int     // since the piece was first seen
	think   int     // the tick of the first press
	route   []int16 // the stops still to reach, the nearest last
	began   int     // the tick in which the action in hand began
}

// New returns a CPU of a level from 1 to 5; other levels count as the nearest.
// Its mistakes and the unevenness of its pace come from random.
func New(level int, random logic.Rand) logic.Player { return newBot(skillAt(level), random) }

// Trial returns level 5 with other weights and a narrower search, for the tuner.
func Trial(weights Weights, width int, random logic.Rand) logic.Player {
	s := skillAt(strongest)
	s.expert = weights
	s.width = min(width, maxWidth)
	return newBot(s, random)
}

func newBot(s skill, random logic.Rand) *bot {
	b := &bot{skill: s, random: random, routes: newRoutes(), beam: newBeam(), route: make([]int16, 0, maxPresses+1)}
	b.routes.rules = &b.rules
	b.routes.grid = &b.state.Grid
	b.beam.rules = &b.rules
	b.beam.width = b.skill.width
	return b
}

// Buttons plays one tick. On any board but one of Blocks it presses nothing.
func (b *bot) Buttons(view logic.View) logic.Pad {
	board, ok := view.Own.(*tetro.Board)
	if !ok || board.Phase() != tetro.Falling {
		b.planned = false
		return logic.Pad{}
	}
	b.tick++
	switch {
	case !b.planned || board.Status().Pieces != b.state.Pieces:
		b.rules, b.state = board.Rules(), board.Visible()
		b.planned = true
		b.tick = 0
		b.setPace()
		b.findRoutes()
		b.weighTargets(view.OwnTray)
	case b.tick < b.skill.depth && b.tick <= b.think && !logic.Late(view.Deadline):
		b.beam.deepen()
	}
	if b.tick < b.think {
		return logic.Pad{}
	}
	if b.tick == b.think {
		b.choose()
	}
	return b.press(board)
}

// setPace decides how long to think and how fast to press. Like a person, it
// hurries when the piece would soon lock by itself.
func (b *bot) setPace() {
	b.routes.motion = b.rules.Motion(&b.state.Grid, b.state.Level)
	think := b.skill.think*3/4 + b.random.Intn(b.skill.think/2+1)
	fall := b.state.Fall
	spare, _ := wait.rehearse(b.routes.motion, &fall, max(4*think, 10*b.skill.interval))
	b.think = min(think, spare/4)
	b.routes.interval = max(1, min(b.skill.interval, spare/10))
}

func (b *bot) findRoutes() {
	r := &b.routes
	r.stops = r.stops[:0]
	r.targets = r.targets[:0]
	r.tucks = b.skill.tucks && hasOverhang(r.grid)
	first := waypoint{fall: b.state.Fall, from: noStop}
	wait.rehearse(r.motion, &first.fall, b.think)
	r.explore(first)

	other := b.state.Held
	if other == tetro.Empty {
		other = b.state.Next[0]
	}
	if !b.skill.holds || !b.state.CanHold || other == tetro.Empty || other == first.fall.Kind {
		return
	}
	if fall, fits := r.motion.Spawn(other); fits {
		ticks, locked := swap.rehearse(r.motion, &fall, r.interval)
		r.explore(waypoint{fall: fall, from: 0, action: swap, ticks: int32(ticks), locked: locked, swapped: true})
	}
}

// weighTargets starts the look-ahead with every place that can be reached.
func (b *bot) weighTargets(tray logic.Tray) {
	b.beam.next = b.state.Next
	b.beam.holds = b.skill.holds && b.rules.Hold
	incoming := min(tray.Total(), b.rules.GarbageCap)
	b.beam.evaluator = newEvaluator(&b.skill, &b.rules, &b.state.Grid, incoming)
	b.beam.pending = tray.Due == 0
	b.beam.lines = b.beam.lines[:0]
	for _, t := range b.routes.targets {
		s := &b.routes.stops[t.stop]
		l := line{grid: b.state.Grid, streak: b.state.Streak, held: b.state.Held, first: t.stop, incoming: incoming}
		l.earned = int32(b.random.Intn(b.skill.blur+1)) - tickCost*s.ticks
		if s.swapped {
			if l.held == tetro.Empty {
				l.dealt++
			}
			l.held = b.state.Fall.Kind
		}
		b.beam.extend(l, t.piece, t.spin, true)
	}
}

// choose settles on the route that starts the best line of play.
func (b *bot) choose() {
	stops := b.routes.stops
	last := b.beam.lines[0].first
	if b.random.Chance(b.skill.slips) && stops[last].presses > 0 {
		last = stops[last].from
	}
	b.route = b.route[:0]
	b.began = b.tick
	for at := last; stops[at].from != noStop; at = stops[at].from {
		b.route = append(b.route, at)
	}
}

// press follows the route, and then drops the piece.
func (b *bot) press(board *tetro.Board) logic.Pad {
	if len(b.route) == 0 {
		return logic.Tap(logic.HardDrop)
	}
	next := &b.routes.stops[b.route[len(b.route)-1]]
	before := &b.routes.stops[next.from]
	if piece, _ := board.Falling(); b.tick == b.began && piece != before.fall.Piece {
		b.planned = false // a press was lost, so the route no longer holds
		return logic.Pad{}
	}
	pad := next.action.pad(b.tick - b.began)
	if b.tick+1 == b.think+int(next.ticks) {
		b.route = b.route[:len(b.route)-1]
		b.began = b.tick + 1
	}
	return pad
}
