package puyobot

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/puyo"
)

// hurriedWidth is the widest beam of a bot whose round is being skipped. Only the strongest level has a wider one.
const hurriedWidth = 10

// bot is one CPU player.
type bot struct {
	level   level
	random  logic.Rand
	planner planner
	hand    hand

	tactician tactician
	judge     *Judge                 // nil means the judge that suits the rules
	pick      func([]option) *option // chooses for a SelfPlayer; nil means the best option

	state     puyo.VisibleState // the own board in this tick
	timer     turnTimer
	rival     rival
	crossfire crossfire
	fight     logic.FightView
	// fillsHeld says that the rival's running chain began before the bot's fever, so none of its garbage can fall in it.
	fillsHeld bool
	firedAt   int32 // the pieces that had been placed when the last chain of two or more links began
}

// New returns a player of the given strength, in a character's style. It allocates nothing afterwards.
func New(grade logic.Grade, character logic.Character, random logic.Rand) logic.Player {
	return newBot(levelAt(grade).styled(character), random)
}

func newBot(l level, random logic.Rand) *bot {
	b := new(bot)
	b.init(l, random)
	return b
}

func (b *bot) init(l level, random logic.Rand) {
	b.level = l
	b.random = random
	b.hand = newHand(l.pace)
	b.timer = newTurnTimer()
	b.rival.turnTimer = newTurnTimer()

	guesses := logic.NewRand(b.random.Uint64(), logic.PlayerStream)
	b.planner.init(l.searchSize, l.pressTicks, guesses)
	b.planner.search.form = l.form

	if l.fights {
		b.tactician.init(&b.planner.search.evaluator, &b.level.pace)
		judges() // Decoding the judges now keeps that work out of a frame.
	}
}

// Buttons implements logic.Player. The planner thinks about the next move in every tick, even while the previous piece
// is still being steered.
func (b *bot) Buttons(view logic.View) logic.Pad {
	board, ok := view.Own.(*puyo.Board)
	if !ok || board.Status().Outcome != logic.Playing || view.Fight.Still {
		return logic.Pad{}
	}
	b.watch(board, &view)
	if view.Hurry {
		b.planner.search.narrow(hurriedWidth)
	}

	var thought bool
	if pr, foreseen := b.nextProblem(view); foreseen {
		b.planner.setProblem(&pr)
		hurry := (pr.valuation.versus || pr.seed.active()) && b.level.hurries()
		thought = b.planner.think(view.Deadline, hurry)
	}

	s := &b.state
	if !b.hand.busy(s) {
		if s.Phase != puyo.Steering {
			return logic.Pad{}
		}
		ready := thought && s.Control.Age >= b.reaction()
		if !b.mustAct() && !ready {
			return logic.Pad{Held: b.level.heldMeanwhile(s)}
		}
		b.decide(view)
	}
	return b.hand.step(s)
}

// watch brings what the bot knows of the boards up to date.
func (b *bot) watch(own *puyo.Board, view *logic.View) {
	b.state = own.Visible()
	b.sufferTricks(&view.Fight)
	s := &b.state
	b.timer.watch(s)
	b.planner.dealt.watch(s)
	b.rival.watch(view.Rival)
	b.fillsHeld = b.rival.unsent > 0 && (b.fillsHeld || !s.Fever.Active)
	b.crossfire = crossfireOf(view)
	if s.Phase == puyo.Popping && s.Chain.Links > 1 {
		b.firedAt = s.Pieces
	}
}

// mustAct reports whether the piece has fallen so far that more delay could put a move out of reach.
func (b *bot) mustAct() bool {
	const presses = 3 // Three presses reach any move on an open field.
	s := &b.state
	if s.Control.Grounded {
		return true
	}
	part, whole := s.Control.Fallen(s.Rules)
	ticksLeft := s.FallTicks * ((clearance(s)+1)*whole - part) / whole
	return s.FallTicks > 0 && ticksLeft <= (presses+1)*b.level.pressTicks
}

// decide chooses the move of the piece in the air, and gives it to the hand, which presses the buttons.
func (b *bot) decide(view logic.View) {
	s := &b.state
	reachable := b.planner.router.explore(s.Rules, &s.Field, s.Control, b.level.pressTicks)

	preferred := reachable
	if b.level.buildsOwnShape() && b.planner.threat.total() == 0 && !s.Fever.Active && !b.fight.Task.Shown() {
		preferred = b.level.preferredMoves(&s.Field, s.Control.Piece, reachable)
	}
	choice := b.planner.choose(preferred)
	if b.judged() {
		choice = b.askTactician(view, reachable, choice)
	}

	if b.random.Chance(b.blunderPercent()) {
		const usualMoves = 4 * puyo.Width // These are four facings in each column.
		blunder := puyo.Move(b.random.Intn(usualMoves))
		if reachable.Has(blunder) {
			choice = blunder
		}
	}
	b.hand.hastens = b.hastens()
	b.hand.begin(s, &b.planner.router, choice)
}

// judged reports whether the tactician decides when to fire.
func (b *bot) judged() bool {
	return b.level.fights && b.rival.readable && Judgeable(b.state.Rules) && Judgeable(b.rival.state.Rules)
}

// askTactician weighs the planner's best moves against firing now, and returns the move that wins.
func (b *bot) askTactician(view logic.View, reachable puyo.Moves, favourite puyo.Move) puyo.Move {
	s := &b.state
	b.tactician.crossfire = b.crossfire
	b.tactician.survey(s, b.timer.turnTicks, &b.rival, view, reachable)

	judge := cmp.Or(b.judge, JudgeFor(s.Rules))
	quiet := reachable &^ s.Field.Popping(s.Control.Piece.Colours)
	options := b.tactician.weigh(judge, favourite, b.planner.nearlyBest(quiet))
	if b.pick != nil {
		return b.pick(options).move
	}
	return bestOption(options, b.level.fireBonus).move
}
