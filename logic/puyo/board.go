package puyo

import "rensa/logic"

// Phase is what a board is doing. A turn runs through Waiting, Steering and Settling, then
// through Popping and Settling for each link of a chain, and last through DroppingGarbage.
type Phase uint8

// The phases.
const (
	Waiting  Phase = iota // the next piece has yet to appear
	Steering              // the player moves the piece
	Settling              // puyos fall into place
	Popping               // groups flash before they vanish
	DroppingGarbage
	Over

	// Only rules with fever have these phases.

	EnteringFever // the field has been put aside
	DroppingSeed  // a ready-made chain falls
	LeavingFever  // the field that was put aside has come back
)

// Board is one player's game of Rensa.
type Board struct {
	rules         Rules // those in force, which differ in fever
	field         Field
	control       Control
	dealer        dealer
	next          [2]Colours
	garbageRandom logic.Rand // picks the columns where garbage falls
	garbageCursor int32      // the place in garbageCycle where the next fall begins
	cavingIn      bool       // whole rows of garbage rise from the floor
	versus        bool

	phase Phase
	timer int32 // ticks left of the phase
	ticks int32 // since control began; negative in the countdown
	falls Falls

	link    Link  // the latest link of the chain
	chain   Chain // the running chain, or else the last
	attack  attackState
	cleared int32 // coloured puyos popped in the round
	fever   fever
	burst   burst

	lastAllClear int32 // the value of ticks when the field was last emptied, or 0
	status       logic.Status
}

// New returns a board in its countdown.
func New(rules Rules, start logic.Start) *Board {
	countdown := max(start.Countdown, 1)
	b := &Board{
		rules:         rules.Prepared(),
		dealer:        newDealer(&rules, start.Seed),
		garbageRandom: logic.NewRand(start.Seed, logic.GarbageStream),
		versus:        start.Versus,
		timer:         countdown,
		ticks:         -countdown,
	}
	b.control.repeater.Quirks = start.Quirks
	b.next = [2]Colours{b.dealer.deal(&rules), b.dealer.deal(&rules)}
	for i := range Width * int(start.GarbageRows) {
		b.field.Drop(i%Width, Garbage)
	}
	b.prepareFever()
	return b
}

// Status implements logic.Board.
func (b *Board) Status() logic.Status { return b.status }

// Clone implements logic.Board.
func (b *Board) Clone() logic.Board { return new(*b) }

// CopyFrom implements logic.Board.
func (b *Board) CopyFrom(other logic.Board) { *b = *other.(*Board) }

// Step implements logic.Board.
func (b *Board) Step(in logic.Pad, due int32, out *logic.Events) {
	b.status.BeginTick()
	b.falls.Age++
	if b.phase == Over {
		return
	}

	b.ticks++
	if b.versus && b.ticks%logic.TicksPerSecond == 0 {
		b.announceMargin(out)
	}
	if b.rules.Fever.Mode != NoFever {
		b.runTimer(out)
	}

	if b.phase == Steering {
		b.steer(in, out)
	} else {
		pieceIsNext := b.phase == Waiting && b.ticks >= 0
		b.control.Wait(&b.rules, in, pieceIsNext)
		b.timer--
	}

	// A phase may last no ticks at all, so several can end at once.
	for b.timer == 0 && b.phase != Steering && b.phase != Over {
		b.endPhase(due, out)
	}
}

// announceMargin reports an event if garbage has just come to cost fewer points, as it does late in a round. See
// Rules.Target.
func (b *Board) announceMargin(out *logic.Events) {
	if target := b.rules.Target(b.ticks); target < b.rules.Target(b.ticks-1) {
		out.Add(logic.EventMargin, target)
	}
}

// enter begins a phase that lasts the given ticks.
func (b *Board) enter(phase Phase, ticks int32) {
	b.phase = phase
	b.timer = ticks
}

// endPhase moves on from a phase whose time is up.
func (b *Board) endPhase(due int32, out *logic.Events) {
	switch b.phase {
	case Waiting:
		b.spawn(out)
	case Settling:
		popped := b.pop(out)
		if !popped {
			b.endTurn(due, out)
		}
	case Popping:
		b.collapse(out)
	case EnteringFever:
		b.dropSeed(b.fever.SeedLinks, out)
	case LeavingFever:
		b.takeGarbage(due, out)
	default:
		b.awaitPiece(out)
	}
}

// awaitPiece begins the wait for the next piece, unless the round is lost, or a fever or a seed comes first.
func (b *Board) awaitPiece(out *logic.Events) {
	if lost := b.topOut(out); lost {
		return
	}
	if began := b.beginFeverOrSeed(out); !began {
		b.enter(Waiting, b.rules.SpawnTicks)
	}
}

// endTurn goes on from a field in which nothing more pops.
func (b *Board) endTurn(due int32, out *logic.Events) {
	b.endChain(out)
	if b.burst.on {
		b.endBurstTurn(out)
		return
	}
	if b.fever.Active {
		if ended := b.endFeverTurn(out); ended {
			return
		}
	}
	b.takeGarbage(due, out)
}

// spawn brings the next piece into play.
func (b *Board) spawn(out *logic.Events) {
	// A starting field may be lost before its first piece.
	if lost := b.topOut(out); lost {
		return
	}
	b.control.Begin(b.pieceOf(b.next[0]), b.rules.fallTicksAt(b.level()))
	b.next = [2]Colours{b.next[1], b.dealer.deal(&b.rules)}
	b.enter(Steering, 0)
	out.Add(logic.EventSpawn, 0)
}

// pieceOf returns a piece of the colours, in the shape that the drop set has for the next piece to lock.
func (b *Board) pieceOf(colours Colours) Piece {
	return NewPiece(b.rules.DropSet.At(b.status.Pieces), colours, b.dealer.inPlay(&b.rules))
}

// steer plays one tick of the piece in the air.
func (b *Board) steer(in logic.Pad, out *logic.Events) {
	before := b.control.SoftRows
	locks := b.control.Step(&b.rules, &b.field, in, out)
	if b.control.SoftRows > before && b.rules.DropBonusCap > 0 {
		b.status.Score++
		b.attack.dropBonus = min(b.attack.dropBonus+1, b.rules.DropBonusCap)
	}
	if locks {
		b.lock(out)
	}
}

// lock fixes the piece in the field, where a column of it that overhangs falls on by itself.
func (b *Board) lock(out *logic.Events) {
	piece := b.control.Piece
	inAir := piece.Cells()
	b.falls = Falls{}
	for i, landed := range piece.Landing(&b.field).All {
		if landed.Y < Height {
			b.falls.add(landed.Spot, inAir.At(i).Y-landed.Y)
		}
	}
	b.falls.Ticks = b.rules.SplitTicks.For(b.falls.Longest)

	b.field.Place(piece)
	b.chain = Chain{}
	b.status.Pieces++
	out.Put(logic.Event{Kind: logic.EventLock, X: int16(piece.X), Y: int16(piece.Y)})

	wait := b.falls.Ticks + b.rules.BounceTicks
	if b.rules.Brisk && wait > 0 {
		if _, pops := b.field.NextLink(&b.rules.Scoring, 0); !pops {
			wait = 0
		}
	}
	b.enter(Settling, wait)
}

// topOut deals with a field that has no room for the next piece, and reports whether the round is lost.
func (b *Board) topOut(out *logic.Events) bool {
	b.status.Danger = b.inDanger()
	if b.rules.HasRoom(&b.field) || b.rules.WhenFull == Stay {
		return false
	}
	if b.rules.WhenFull == Sweep {
		b.shatter(b.field.Filled(), out)
		b.SetField(Field{})
		return false
	}
	b.status.Outcome = logic.Lost
	b.enter(Over, 0)
	out.Add(logic.EventTopOut, 0)
	return true
}

// inDanger reports whether the field has come close to a cell that loses the round.
func (b *Board) inDanger() bool {
	near := b.rules.DeathCells.down()
	if !b.fever.Active { // A long seed stands high as it is dealt.
		near = near.down().down()
	}
	return b.field.Filled().And(near).Any()
}

// replaceField puts a settled field in place of the board's.
func (b *Board) replaceField(f Field) {
	b.field = f
	b.falls = Falls{}
	b.status.Danger = b.inDanger()
}

// level counts from 1, or is 0 if the rules have no levels.
func (b *Board) level() int32 {
	if b.rules.LevelPuyos == 0 {
		return 0
	}
	return 1 + b.cleared/b.rules.LevelPuyos
}
