package puyocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// tally counts what a seat has done with its time and its puyos since the round began.
type tally struct {
	pairs    int32 // placed
	ticks    int32 // that have passed outside its own chains
	inSingle int32 // puyos that popped in a chain of one link
	inChains int32 // puyos that popped in longer chains
}

// pace is the ticks that the seat takes over a pair.
func (t tally) pace() int32 { return max(t.ticks/max(t.pairs, 1), 1) }

// tallies has a tally for each seat. That of a seat which plays another game stays empty.
type tallies [logic.MaxSeats]tally

func (ts *tallies) watch(round *match.Round, events []logic.Event) {
	for seat := range round.Boards() {
		if boardOf(round, seat) != nil && !round.Status[seat].Chaining {
			ts[seat].ticks++
		}
	}

	for _, event := range events {
		seat := int(event.Seat) - 1
		if event.Kind != logic.EventLock || boardOf(round, seat) == nil {
			continue
		}
		ts[seat].pairs++
		switch _, chain := chainOf(round, seat); chain.Links {
		case 0:
		case 1:
			ts[seat].inSingle += chain.Cleared
		default:
			ts[seat].inChains += chain.Cleared
		}
	}
}

// chainOf returns the whole of the chain that a seat's latest pair has started, and the field that it will leave.
func chainOf(round *match.Round, seat int) (puyo.Field, puyo.Chain) {
	seen := boardOf(round, seat).Visible()
	left, chain, _ := seen.Outlook()
	return left, chain
}

// attack is one chain of a rival, or one batch of garbage from a rival who plays Blocks.
type attack struct {
	sender  int
	tick    int32      // when it began
	garbage int32      // what reached the tray of the coach's seat
	chain   puyo.Chain // the zero value if the sender plays Blocks
	left    int32      // the coloured puyos that the chain left in the sender's field
	tallies tallies    // as it began, so the sender's tally includes the chain
}

// noteAttack notes an event that begins an attack on the coach's seat, or adds to one.
func (c *coach) noteAttack(round *match.Round, event logic.Event) {
	seat := int(event.Seat) - 1
	switch {
	case event.Kind == logic.EventPop && event.N == 1 && seat != c.seat:
		left, chain := chainOf(round, seat)
		begun := attack{sender: seat, tick: round.Tick, chain: chain, left: colouredIn(&left), tallies: c.tallies}
		c.attacks = append(c.attacks, begun)
	case event.Kind == logic.EventReceive && seat == c.seat:
		c.receive(round, int(event.Other)-1, event.N)
	}
}

// receive adds garbage to its sender's latest attack.
func (c *coach) receive(round *match.Round, sender int, garbage int32) {
	if boardOf(round, sender) == nil {
		c.attacks = append(c.attacks, attack{sender: sender, tick: round.Tick, tallies: c.tallies})
	}
	for i := len(c.attacks) - 1; i >= 0; i-- {
		if c.attacks[i].sender == sender {
			c.attacks[i].garbage += garbage
			return
		}
	}
}

func garbageIn(field *puyo.Field) int32 { return int32(field.Holding(puyo.Garbage).Count()) }

func colouredIn(field *puyo.Field) int32 { return int32(field.Filled().Count()) - garbageIn(field) }
