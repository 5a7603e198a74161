package tetrocoach

import (
	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
)

// longestRehearsal is more than the ticks from a lock to the next piece under any rules.
const longestRehearsal = 4 * logic.TicksPerSecond

// rehearsal is what came of a move on a copy of the round.
type rehearsal struct {
	outcome   finding.TetroOutcome
	odds      finding.Odds
	cancelled int32
	toppedOut bool
}

// rehearse plays a move on a copy of the round, until the next piece appears. The rivals press nothing meanwhile, so
// the only garbage is what was on its way when the player looked.
func (c *coach) rehearse(t *turn, p tetrobot.Placement) rehearsal {
	round := t.seen.round.Clone()
	board := round.Board[c.seat].(*tetro.Board)
	board.Aim(p.Piece, p.Spin, p.Holds)

	var pads match.Pads
	pads[c.seat] = logic.Tap(logic.HardDrop)
	var events logic.Events
	var after turn
	for range longestRehearsal {
		events.Reset()
		round.Step(pads, &events)
		pads = match.Pads{}
		for _, event := range events.List {
			if int(event.Seat) == c.seat+1 && !event.Back {
				after.noteAfterLock(event, board)
			}
		}
		waits := board.Phase() == tetro.Clearing || board.Phase() == tetro.Entering
		if !waits || round.Over || round.FrontGame(c.seat) != match.Tetro {
			break
		}
	}
	return rehearsal{
		outcome:   t.outcome(p, after.garbage),
		odds:      c.oddsIn(t, round),
		cancelled: after.cancelled,
		toppedOut: after.toppedOut,
	}
}

// oddsIn judges a position that a turn began with, or could have led to.
func (c *coach) oddsIn(t *turn, round *match.Round) finding.Odds {
	return finding.OddsIn(c.judge, round, c.seat, t.seen.known, c.grade())
}
