package puyocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

// reading is what a player could work out as a pair appeared, from all the boards, the trays and the pairs in sight.
type reading struct {
	held    puyo.Chain // the chain that stood ready
	trigger puyo.Trigger

	threat    int32 // the garbage that waited, with all that the rivals' running chains had yet to send
	grace     int32 // the ticks until those chains would end
	rivalHeld int32 // the length of the longest chain that a rival held, apart from any that was running

	before finding.Odds

	played   option
	building *option // the most promising quiet move, or nil if there is none
	firing   *option // the move that fires the largest chain, or nil if none fires two links
}

func (c *coach) readTurn(t *turn) {
	t.held, t.trigger = t.seen.Field.Held(&t.seen.Rules.Scoring)
	t.played = t.try(t.piece.Move())
	t.weighOptions()
	t.before = finding.OddsIn(c.judge, t.start, c.seat, c.strengths, c.grade)

	for rival := range t.start.Rivals(c.seat).All() {
		board := boardOf(t.start, rival)
		if board == nil {
			continue
		}
		seen := board.Visible()
		left, chain, ticks := seen.Outlook()
		t.rivalHeld = max(t.rivalHeld, heldLinks(&left, seen.Rules))
		if chain.Links > 0 {
			t.grace = max(t.grace, ticks)
		}
	}

	t.threat = c.playFrozen(t, t.start.Tick+t.grace).Tray(c.seat).Total()
}

// playFrozen returns the scratch round as it would stand at a tick, if no pair had moved since the start of a turn.
func (c *coach) playFrozen(t *turn, tick int32) *match.Round {
	c.scratch.CopyFrom(t.start)
	finding.PlayFrozen(c.scratch, tick)
	return c.scratch
}

// rehearse plays another move of a turn by the game's own rules, and returns what comes of it. The move is made when the
// rivals' running chains have gone as far as they had when the real pair locked, and the rivals start nothing new.
func (c *coach) rehearse(t *turn, o *option) result {
	round := c.playFrozen(t, t.lockedAt-1)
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

// oddsAfter asks the judge about one of a turn's options, as if the pair had locked as soon as it appeared.
func (c *coach) oddsAfter(t *turn, o *option) finding.Odds {
	if c.judge == nil || !t.seen.Rules.HasRoom(&o.after) {
		return finding.Odds{}
	}

	placed := t.placed(o)
	return finding.Odds{
		Real: c.judge.ChancesWith(t.start, c.strengths, c.seat, placed)[c.seat],
		Even: c.judge.ChancesWith(t.start, finding.Equals(c.grade), c.seat, placed)[c.seat],
	}
}

// shownAfter is the chance that the graph would have shown after an option. Moves are judged by the players' strengths
// over the whole round, but the graph knows only how they had played so far.
func (c *coach) shownAfter(t *turn, o *option) chance.Chance {
	if c.judge == nil || !t.seen.Rules.HasRoom(&o.after) {
		return 0
	}
	return c.judge.ChancesWith(t.start, t.known, c.seat, t.placed(o))[c.seat]
}
