// Package tetrobot is the CPU player of Blocks. It sees only what a person sees, and plays through
// the same buttons at a person's pace. Start reading at bot.Buttons, which is called once in every tick.
//
// Each piece is played in three steps:
//
//  1. The router finds every place that the piece can reach in time, with the presses that lead there.
//  2. The beam looks ahead from the best of those places, one preview in each tick, while the CPU seems to think.
//     The evaluator rates each stack on the way by its features, which weights.go lists.
//  3. The bot presses the buttons of the route that starts the best line of play.
package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// tickCost makes the quicker of two equally good placements the better.
const tickCost = 1

// hurriedDepth is the most pieces that a bot weighs together while its round is being skipped.
const hurriedDepth = 2

// bot is one CPU player.
type bot struct {
	skill  skill
	random logic.Rand

	rules  tetro.Rules
	state  tetro.VisibleState // the board as it was when the piece in play was first seen
	router router
	beam   beam

	planned bool    // the members below describe the piece in play
	tick    int     // the ticks since that piece was first seen
	think   int     // the tick in which thinking ends and the first press comes
	route   []int16 // the waypoints still to reach, the nearest last
	began   int     // the tick in which the current action began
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
	b := &bot{skill: s, random: random, router: newRouter(), beam: newBeam(), route: make([]int16, 0, maxPresses+1)}
	b.router.rules = &b.rules
	b.router.grid = &b.state.Grid
	b.beam.rules = &b.rules
	b.beam.width = b.skill.width
	return b
}

// Buttons plays one tick. On any board but one of Blocks it presses nothing.
func (b *bot) Buttons(view logic.View) logic.Pad {
	board, ok := view.Own.(*tetro.Board)
	if !ok || board.Phase() != tetro.Falling || view.Fight.Still {
		b.planned = false
		return logic.Pad{}
	}

	if view.Hurry {
		b.skill.depth = min(b.skill.depth, hurriedDepth)
	}
	b.tick++
	switch {
	case !b.planned || board.Status().Pieces != b.state.Pieces:
		b.beginPiece(board, &view)
	case b.tick < b.skill.depth && b.tick <= b.think && !logic.Late(view.Deadline):
		b.beam.deepen()
	}

	if b.tick < b.think {
		return logic.Pad{}
	}
	if b.tick == b.think {
		b.choose()
	}
	if len(b.route) == 0 && b.waitsForSwap(board, view.Swap) {
		return logic.Pad{}
	}
	return b.press(board)
}

// beginPiece starts to think about the piece in play.
func (b *bot) beginPiece(board *tetro.Board, view *logic.View) {
	b.rules = board.Rules()
	b.state = board.Visible()
	b.planned = true
	b.tick = 0
	b.sufferTricks(&view.Fight)
	b.setPace()
	b.findRoutes()
	if board.InBurst() {
		b.aimAtMark(board)
	}
	b.weighTargets(view)
}

// setPace decides how long to think and how fast to press. Like a person, it
// hurries when the piece would soon lock by itself.
func (b *bot) setPace() {
	b.router.motion = b.rules.Motion(&b.state.Grid, b.state.Level)
	think := b.skill.think*3/4 + b.random.Intn(b.skill.think/2+1)
	fall := b.state.Fall
	untilLock, _ := wait.simulate(b.router.motion, &fall, max(4*think, 10*b.skill.pressTicks))
	b.think = min(think, untilLock/4)
	b.router.pressTicks = max(1, min(b.skill.pressTicks, untilLock/10))
}

// findRoutes finds the places of the piece in play, and of the one that the hold would bring.
// The routes begin where the piece will have fallen to once the thinking is over.
func (b *bot) findRoutes() {
	r := &b.router
	r.waypoints = r.waypoints[:0]
	r.targets = r.targets[:0]
	r.tucks = b.skill.tucks && hasOverhang(r.grid)

	first := waypoint{fall: b.state.Fall, from: noWaypoint}
	wait.simulate(r.motion, &first.fall, b.think)
	r.explore(first)

	other := b.state.Held
	if other == tetro.Empty {
		other = b.state.Next[0]
	}
	if !b.skill.holds || !b.state.CanHold || other == tetro.Empty || other == first.fall.Kind {
		return
	}
	fall, fits := r.motion.Spawn(other)
	if fits {
		ticks, locked := hold.simulate(r.motion, &fall, r.pressTicks)
		r.explore(waypoint{fall: fall, from: 0, action: hold, ticks: int32(ticks), locked: locked, swapped: true})
	}
}

// weighTargets starts the beam search with a line of play for every place that the piece can reach.
func (b *bot) weighTargets(view *logic.View) {
	tray := view.OwnTray
	b.beam.next = b.state.Next
	b.beam.holds = b.skill.holds && b.rules.Hold
	incoming := min(tray.Total(), b.rules.GarbageCap)
	b.beam.evaluator = newEvaluator(&b.skill, &b.rules, &b.state.Grid, incoming)
	b.beam.pending = tray.Due == 0
	b.beam.lines = b.beam.lines[:0]

	firstBonus, laterBonus := b.swapBonuses(view.Swap)
	b.beam.evaluator.clearBonus = firstBonus + taskBonusOf(&view.Fight.Task)
	for _, t := range b.router.targets {
		end := &b.router.waypoints[t.waypoint]
		l := line{grid: b.state.Grid, streak: b.state.Streak, held: b.state.Held, first: t.waypoint, incoming: incoming}
		l.earned = int32(b.random.Intn(b.noise(&view.Fight)+1)) - tickCost*end.ticks
		if end.swapped {
			l.swap(b.state.Fall.Kind)
		}
		b.beam.extend(l, t.piece, t.spin, true)
	}
	b.beam.evaluator.clearBonus = laterBonus
}

// choose settles on the route that starts the best line of play.
func (b *bot) choose() {
	waypoints := b.router.waypoints
	last := b.beam.lines[0].first
	if b.random.Chance(b.skill.blunders) && waypoints[last].presses > 0 {
		last = waypoints[last].from // A blunder leaves out the last press.
	}
	b.route = b.route[:0]
	b.began = b.tick
	for at := last; waypoints[at].from != noWaypoint; at = waypoints[at].from {
		b.route = append(b.route, at)
	}
}

// press follows the route, and then drops the piece.
func (b *bot) press(board *tetro.Board) logic.Pad {
	if len(b.route) == 0 {
		return logic.Tap(logic.HardDrop)
	}
	next := &b.router.waypoints[b.route[len(b.route)-1]]
	before := &b.router.waypoints[next.from]
	piece, _ := board.Falling()
	if b.tick == b.began && piece != before.fall.Piece {
		b.planned = false // A press was lost, so the route no longer holds.
		return logic.Pad{}
	}
	pad := next.action.pad(b.tick - b.began)
	if b.tick+1 == b.think+int(next.ticks) {
		b.route = b.route[:len(b.route)-1]
		b.began = b.tick + 1
	}
	return pad
}
