// Package puyobot is the CPU player of Rensa. It sees what a person sees, chooses
// each move by beam search, and makes it with the game's buttons.
//
// The search is budgeted in work, so a seed gives the same game unless a deadline
// cuts in. It runs a little in every tick, mostly while the previous pair falls.
package puyobot

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/puyo"
)

type bot struct {
	level   level
	random  logic.Rand
	planner planner
	hand    hand

	tactician tactician
	judge     *Judge                 // nil for the one that suits the rules
	pick      func([]option) *option // nil to take the best

	state puyo.VisibleState
	timer turnTimer
	rival rival
	fired int32 // pairs placed when its last chain began
}

// New returns a player in a character's style, or in none. It allocates nothing afterwards.
func New(grade logic.Grade, style logic.Character, random logic.Rand) logic.Player {
	return newBot(levelAt(grade).styled(style), random)
}

func newBot(l level, random logic.Rand) *bot {
	b := new(bot)
	b.init(l, random)
	return b
}

func (b *bot) init(l level, random logic.Rand) {
	b.level, b.random, b.hand = l, random, newHand(l.pace)
	b.timer, b.rival.turnTimer = newTurnTimer(), newTurnTimer()
	b.planner.init(l.searchSize, l.every, logic.NewRand(b.random.Uint64(), logic.PlayerStream))
	b.planner.search.form = l.form
	if l.fights {
		b.tactician.init(&b.planner.search.evaluator, &b.level.pace)
		judges() // decoded now, not in a frame
	}
}

// Buttons implements logic.Player.
func (b *bot) Buttons(view logic.View) logic.Pad {
	board, ok := view.Own.(*puyo.Board)
	if !ok || board.Status().Outcome != logic.Playing {
		return logic.Pad{}
	}
	b.state = board.Visible()
	s := &b.state
	b.timer.watch(s)
	b.planner.palette.watch(s)
	b.rival.watch(view.Rival)
	if s.Phase == puyo.Popping && s.Chain.Links > 1 {
		b.fired = s.Pieces
	}

	pr := b.nextProblem(view)
	b.planner.setProblem(&pr)
	ready := b.planner.think(view.Deadline, pr.valuation.versus && b.level.hurries())
	if !b.hand.busy(s) {
		if s.Phase != puyo.Steering {
			return logic.Pad{}
		}
		if !b.mustAct() && (!ready || s.Control.Age < b.level.reaction) {
			return logic.Pad{Held: b.level.meanwhile(s)}
		}
		b.decide(view)
	}
	return b.hand.step(s)
}

// mustAct reports whether more delay could put a move out of reach.
func (b *bot) mustAct() bool {
	const presses = 3 // reach any move on an open field
	part, whole := b.state.Control.Fallen(b.state.Rules)
	ticksLeft := b.state.FallTicks * ((clearance(&b.state)+1)*whole - part) / whole
	return b.state.Control.Grounded || b.state.FallTicks > 0 && ticksLeft <= (presses+1)*b.level.every
}

func (b *bot) decide(view logic.View) {
	moves := b.planner.router.explore(b.state.Rules, &b.state.Field, b.state.Control, b.level.every)
	usual := moves
	if (b.level.pile > 0 || b.level.form != nil) && b.planner.threat.total() == 0 {
		usual = b.level.habits(&b.state.Field, b.state.Control.Pair.Colours, moves)
	}
	choice := b.planner.choose(usual)
	if b.fighting() {
		choice = b.fight(view, moves, choice)
	}
	if b.random.Chance(b.level.blunders) {
		if slip := puyo.Move(b.random.Intn(puyo.MoveCount)); moves.Has(slip) {
			choice = slip
		}
	}
	b.hand.begin(&b.state, &b.planner.router, choice)
}

// fighting reports whether the tactician has the last word.
func (b *bot) fighting() bool { return b.level.fights && b.rival.readable }

func (b *bot) fight(view logic.View, moves puyo.Moves, favourite puyo.Move) puyo.Move {
	s, t := &b.state, &b.tactician
	t.survey(s, b.timer.turnTicks, &b.rival, view, moves)
	quiet := moves &^ s.Field.Popping(s.Control.Pair.Colours)
	options := t.weigh(cmp.Or(b.judge, JudgeFor(s.Rules)), favourite, b.planner.nearlyBest(quiet))
	if b.pick != nil {
		return b.pick(options).move
	}
	return bestOption(options, b.level.daring).move
}
