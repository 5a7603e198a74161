package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// These bound an adviser's look ahead. The depth is the pieces that are weighed together, the one in play among them,
// and the width is the lines of play that are kept from one piece to the next. The worth of a move that builds for a
// T-spin shows only some pieces later.
const (
	plainDepth, plainWidth = 4, 6
	spinDepth, spinWidth   = 5, 8
)

// Doomed is a rating below which a line of play loses the round.
const Doomed = -lossPenalty / 2

// Habits say how somebody plays, and so which advice they could follow.
type Habits struct {
	Level int  // the level of the CPU that presses its buttons as quickly
	Holds bool // uses the hold
	Tucks bool // lowers a piece to slide or turn it under an overhang
	Spins bool // builds for T-spins
}

// Placement is a place in which a piece locks.
type Placement struct {
	Piece tetro.Piece
	Spin  tetro.Spin
	Holds bool // the piece came out of the hold, or from the previews by way of an empty hold
}

// Adviser lists and rates the moves of one position, for a player with certain habits. It knows only what that player
// could see.
type Adviser struct {
	bot      *bot
	incoming int32 // the rows of garbage that may rise before the next piece
}

// NewAdviser returns an adviser for a player with the given habits.
func NewAdviser(habits Habits) *Adviser {
	pace := skillAt(habits.Level)
	s := skill{
		think:      pace.think,
		pressTicks: pace.pressTicks,
		holds:      habits.Holds,
		tucks:      habits.Tucks || habits.Spins,
		depth:      plainDepth,
		width:      plainWidth,
		ambition:   100,
		spins:      habits.Spins,
		expert:     ExpertWeights(),
	}
	if habits.Spins {
		s.depth, s.width = spinDepth, spinWidth
	}
	return &Adviser{bot: newBot(s, logic.Rand{})}
}

// Look sets the position that the other methods speak of. A piece must be in play.
func (a *Adviser) Look(rules *tetro.Rules, state *tetro.VisibleState, tray logic.Tray) {
	b := a.bot
	b.rules = *rules
	b.state = *state
	a.incoming = min(tray.Total(), rules.GarbageCap)

	b.beam.next = state.Next
	b.beam.holds = b.skill.holds && rules.Hold
	b.beam.evaluator = newEvaluator(&b.skill, &b.rules, &state.Grid, a.incoming)
	b.beam.pending = tray.Due == 0
}

// Placements lists every place that the player could have reached at their own pace, after a moment's thought.
func (a *Adviser) Placements() []Placement {
	b := a.bot
	b.random = logic.Rand{} // The same position always gets the same time to think.
	b.setPace()
	b.findRoutes()

	placements := make([]Placement, len(b.router.targets))
	for i, t := range b.router.targets {
		placements[i] = Placement{Piece: t.piece, Spin: t.spin, Holds: b.router.waypoints[t.waypoint].swapped}
	}
	return placements
}

// Glance rates a placement by its clear and the stack that it leaves. Higher is better.
func (a *Adviser) Glance(p Placement) int32 {
	b := a.bot
	l := line{grid: b.state.Grid, streak: b.state.Streak, held: b.state.Held, incoming: a.incoming}
	if p.Holds {
		l.swap(b.state.Fall.Kind)
	}
	b.beam.lines = b.beam.lines[:0]
	b.beam.extend(l, p.Piece, p.Spin, true)
	return b.beam.lines[0].rating
}

// Weigh rates a placement by the best that the pieces in the previews can make of it. Higher is better.
func (a *Adviser) Weigh(p Placement) int32 {
	a.Glance(p)
	beam := &a.bot.beam
	for preview := range uint8(a.bot.skill.depth - 1) {
		if beam.preview(preview) != tetro.Empty {
			beam.deepen()
		}
	}
	return beam.lines[0].rating
}

// SpinSlot reports whether a stack has a place that a T can be spun into, and how many rows the spin would clear.
func SpinSlot(grid *tetro.Grid) (rows int, found bool) {
	var heights surface
	heights.measure(grid)
	_, rows, found = findSlot(grid, &heights)
	return rows, found
}
