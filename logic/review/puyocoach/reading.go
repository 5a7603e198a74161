package puyocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/chance"
)

// reading is what a player could work out as a pair appeared, from all the boards, the trays and the pairs in sight.
type reading struct {
	held    puyo.Chain // the chain that stood ready
	trigger puyo.Trigger

	threat    int32 // the garbage that waited, with all that the rivals' running chains had yet to send
	grace     int32 // the ticks until those chains would end
	rivalHeld int32 // the length of the longest chain that a rival held, apart from any that was running

	before odds

	played   option
	building *option // the most promising quiet move, or nil if there is none
	firing   *option // the move that fires the largest chain, or nil if none fires two links
}

func (c *coach) readTurn(t *turn) {
	t.held, t.trigger = t.seen.Field.Potential(&t.seen.Rules.Scoring, mostKeys)
	t.played = t.try(t.piece.Move())
	t.weighOptions()
	t.before = c.oddsBefore(t)

	for rival := range t.start.Rivals(c.seat).All() {
		board := boardOf(t.start, rival)
		if board == nil {
			continue
		}
		seen := board.Visible()
		left, chain, ticks := seen.Outlook()
		t.rivalHeld = max(t.rivalHeld, HeldLinks(&left, seen.Rules))
		if chain.Links > 0 {
			t.grace = max(t.grace, ticks)
		}
	}

	round := c.freeze(t)
	for range t.grace {
		round.Step(match.Pads{}, nil)
	}
	t.threat = round.Tray(c.seat).Total()
}

// freeze returns the scratch round at the start of a turn, with pairs that hang in the air. Stepping it plays out only
// what has already been set going.
func (c *coach) freeze(t *turn) *match.Round {
	c.scratch.CopyFrom(t.start)
	for seat := range c.scratch.Boards() {
		if board := boardOf(c.scratch, seat); board != nil {
			board.SetFallTicks(0)
		}
	}
	return c.scratch
}

// rehearse plays another move of a turn by the game's own rules, and returns what comes of it. The move is made when the
// rivals' running chains have gone as far as they had when the real pair locked, and the rivals start nothing new.
func (c *coach) rehearse(t *turn, o *option) result {
	round := c.freeze(t)
	for round.Tick < t.lockedAt-1 && !round.Over {
		round.Step(match.Pads{}, nil)
	}

	board := boardOf(round, c.seat)
	board.Play(o.move.Step(t.piece.Colours))
	r := result{piece: o.move.Pair(t.piece.Colours)}
	var events logic.Events
	for !round.Over && !r.toppedOut && board.Visible().Phase != puyo.Steering {
		events.Reset()
		round.Step(match.Pads{}, &events)
		for _, event := range events.List {
			if int(event.Seat) == c.seat+1 {
				r.note(event, round, c.seat)
			}
		}
	}
	return r
}

// odds are the seat's chances to win in one position.
type odds struct {
	real chance.Chance // between the players as they are
	// even is the chance if every player were as strong as the seat's own. Against a far stronger rival no move changes
	// the real chance much, so this is what tells a good move from a bad one.
	even chance.Chance
}

// oddsBefore asks the judge about a turn as its pair appeared. Both chances are 0 in a solo game.
func (c *coach) oddsBefore(t *turn) odds {
	if c.judge == nil {
		return odds{}
	}
	return odds{
		real: c.judge.Chances(t.start, c.strengths)[c.seat],
		even: c.judge.Chances(t.start, c.equals)[c.seat],
	}
}

// oddsAfter asks the judge about one of a turn's options, as if the pair had locked as soon as it appeared.
func (c *coach) oddsAfter(t *turn, o *option) odds {
	if c.judge == nil || !t.seen.Rules.HasRoom(&o.after) {
		return odds{}
	}

	placed := t.placed(o)
	return odds{
		real: c.judge.ChancesWith(t.start, c.strengths, c.seat, placed)[c.seat],
		even: c.judge.ChancesWith(t.start, c.equals, c.seat, placed)[c.seat],
	}
}
