package puyo

import "rensa/logic"

// Phase is what a board is doing. A turn runs through Waiting, Steering and Settling, then
// through Popping and Settling for each link of a chain, and last through DroppingGarbage.
type Phase uint8

// The phases.
const (
	Waiting  Phase = iota // the next pair has yet to appear
	Steering              // the player moves the pair
	Settling              // puyos fall into place
	Popping               // groups flash before they vanish
	DroppingGarbage
	Over
)

// dangerRow is the height of the column where pairs appear at which a board is in danger.
const dangerRow = 9

// Board is one player's game of Rensa.
type Board struct {
	rules         Rules
	field         Field
	control       Control
	dealer        dealer
	next          [2]Colours
	garbageRandom logic.Rand // picks the columns where garbage falls
	versus        bool

	phase Phase
	timer int32 // ticks left of the phase
	ticks int32 // since control began; negative in the countdown
	falls Falls

	link    Link  // the latest link of the chain
	chain   Chain // the running chain, or else the last
	attack  attackState
	cleared int32 // coloured puyos popped in the round

	lastAllClear int32 // the value of ticks when the field was last emptied, or 0
	status       logic.Status
}

// New returns a board in its countdown.
func New(rules Rules, start logic.Start) *Board {
	countdown := max(start.Countdown, 1)
	b := &Board{
		rules:         rules,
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
	b.status.Attack = 0
	b.status.Taken = 0
	b.status.Spilled = 0
	b.falls.Age++
	if b.phase == Over {
		return
	}

	b.ticks++
	if b.versus && b.ticks%logic.TicksPerSecond == 0 {
		b.announceMargin(out)
	}

	if b.phase == Steering {
		b.steer(in, out)
	} else {
		pairIsNext := b.phase == Waiting && b.ticks >= 0
		b.control.Wait(&b.rules, in, pairIsNext)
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
			b.endChain(out)
			b.takeGarbage(due, out)
		}
	case Popping:
		b.collapse(out)
	default:
		lost := b.topOut(out)
		if !lost {
			b.enter(Waiting, b.rules.SpawnTicks)
		}
	}
}

// spawn brings the next pair into play.
func (b *Board) spawn(out *logic.Events) {
	// A starting field may be lost before its first pair.
	if lost := b.topOut(out); lost {
		return
	}
	b.control.Begin(b.next[0], b.rules.fallTicksAt(b.level()))
	b.next = [2]Colours{b.next[1], b.dealer.deal(&b.rules)}
	b.enter(Steering, 0)
	out.Add(logic.EventSpawn, 0)
}

// steer plays one tick of the pair in the air.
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

// lock fixes the pair in the field, where a half that overhangs falls on by itself.
func (b *Board) lock(out *logic.Events) {
	pair := b.control.Pair
	_, partnerY := pair.Partner()
	from := [2]int{int(pair.Y), int(partnerY)}
	b.falls = Falls{}
	for i, spot := range pair.Landing(&b.field) {
		if spot.Y < Height {
			b.falls.add(spot, from[i]-spot.Y)
		}
	}
	b.falls.Ticks = b.rules.SplitTicks.For(b.falls.Longest)

	b.field.Place(pair)
	b.chain = Chain{}
	b.status.Pieces++
	out.Put(logic.Event{Kind: logic.EventLock, X: int16(pair.X), Y: int16(pair.Y)})

	wait := b.falls.Ticks + b.rules.BounceTicks
	if b.rules.Brisk && wait > 0 {
		if _, pops := b.field.NextLink(&b.rules.Scoring, 0); !pops {
			wait = 0
		}
	}
	b.enter(Settling, wait)
}

// topOut deals with a field that has no room for the next pair, and reports whether the round is lost.
func (b *Board) topOut(out *logic.Events) bool {
	b.status.Danger = b.field.Top(SpawnX) >= dangerRow
	if b.field.HasRoom() || b.rules.WhenFull == Stay {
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

// takeGarbage drops the garbage that is due: full rows first, and the rest in different columns.
func (b *Board) takeGarbage(due int32, out *logic.Events) {
	count := min(due, b.rules.MaxGarbage)
	if count == 0 {
		b.enter(DroppingGarbage, 0)
		return
	}
	if b.falls.Age > 0 { // a fall that began in this very tick is shown along with the garbage
		b.falls = Falls{}
	}

	order := [Width]int{0, 1, 2, 3, 4, 5}
	logic.Shuffle(&b.garbageRandom, order[:])
	for i := range int(count) {
		fits := b.dropOneGarbage(order[i%Width], i/Width)
		if !fits {
			b.status.Spilled++
		}
	}
	b.status.Taken = count
	b.falls.Ticks = b.rules.GarbageTicks.For(b.falls.Longest)
	out.Add(logic.EventGarbage, count-b.status.Spilled)

	if b.rules.Brisk {
		b.enter(DroppingGarbage, 0)
	} else {
		b.enter(DroppingGarbage, b.falls.Ticks)
	}
}

// dropOneGarbage drops one garbage puyo on column x, and reports whether it fits. It starts so many
// rows above the field, so that several rows fall as one block.
func (b *Board) dropOneGarbage(x, row int) bool {
	y := b.field.Top(x)
	if y < Height {
		b.falls.add(Spot{x, y}, Height-y+row)
	}
	return b.field.Drop(x, Garbage)
}

// level counts from 1, or is 0 if the rules have no levels.
func (b *Board) level() int32 {
	if b.rules.LevelPuyos == 0 {
		return 0
	}
	return 1 + b.cleared/b.rules.LevelPuyos
}
