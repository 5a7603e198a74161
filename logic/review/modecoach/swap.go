package modecoach

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// swapBoard is what differs between the two boards of Swap.
type swapBoard struct {
	kind cause.Kind
	// highRows is the height from which a board was left too high, and leastGarbage is the least that can be blamed.
	highRows, leastGarbage int32
	// These phrases blame new garbage, old garbage, the height at which the board came back, and the player's pieces.
	buried, clogged, leftHigh, filled *text.Phrase
}

var swapBoards = [...]swapBoard{
	match.Puyo: {
		kind: cause.LostOnPuyo, highRows: 9, leastGarbage: 2 * puyo.Width,
		buried: text.SwapRensaBuried, clogged: text.SwapRensaClogged,
		leftHigh: text.SwapRensaLeftHigh, filled: text.SwapRensaFilled,
	},
	match.Tetro: {
		kind: cause.LostOnTetro, highRows: 13, leastGarbage: 4,
		buried: text.SwapBlocksBuried, clogged: text.SwapBlocksClogged,
		leftHigh: text.SwapBlocksLeftHigh, filled: text.SwapBlocksFilled,
	},
}

// spell is the time for which one board has been in front.
type spell struct {
	board   match.Game
	began   int32 // the tick
	height  int32 // of the board when it came to the front
	garbage int32 // that entered it since
}

// swapCoach joins the coaches of a seat's two boards, and says on which of them the round was lost.
type swapCoach struct {
	seat          int
	rensa, blocks finding.Coach
	spell         spell
	outAt         int32 // the tick in which the seat lost, or 0
}

// Swap returns the coach of a seat of Swap, given those of its two boards.
func Swap(seat int, rensa, blocks finding.Coach) finding.Coach {
	return &swapCoach{seat: seat, rensa: rensa, blocks: blocks}
}

// Watch implements finding.Coach.
func (c *swapCoach) Watch(round *match.Round, events []logic.Event) {
	c.rensa.Watch(round, events)
	c.blocks.Watch(round, events)
	if c.outAt != 0 {
		return
	}

	if front := round.FrontGame(c.seat); c.spell.began == 0 || front != c.spell.board {
		height, _ := finding.HeightOf(round.Board[c.seat])
		c.spell = spell{board: front, began: round.Tick, height: height}
	}
	for _, event := range events {
		switch {
		case int(event.Seat) != c.seat+1 || event.Back:
		case event.Kind == logic.EventGarbage:
			c.spell.garbage += event.N
		case event.Kind == logic.EventTopOut:
			c.outAt = round.Tick
		}
	}
}

// garbageOn counts the garbage that a board holds, in lines or in puyos.
func garbageOn(board logic.Board) int32 {
	if blocks, isBlocks := board.(*tetro.Board); isBlocks {
		cells := blocks.Position(0).Cells
		return int32(cells.GarbageRows().Count())
	}
	field := board.(*puyo.Board).Visible().Field
	return int32(field.Holding(puyo.Garbage).Count())
}

// Think implements finding.Coach.
func (c *swapCoach) Think() (done bool) { return c.rensa.Think() && c.blocks.Think() }

// Report implements finding.Coach.
func (c *swapCoach) Report(ended *match.Round) (report finding.Report) {
	rensa := c.rensa.Report(ended)
	blocks := c.blocks.Report(ended)
	if finding.HasLost(ended, c.seat) && c.outAt != 0 {
		report.Cause = c.findCause(garbageOn(ended.BoardOf(c.seat, c.spell.board)))
	}

	faults, praise := split(slices.Concat(rensa.Moments, blocks.Moments))
	slices.SortStableFunc(faults, func(a, b finding.Moment) int { return cmp.Compare(b.Stake, a.Stake) })
	slices.SortStableFunc(praise, func(a, b finding.Moment) int { return cmp.Compare(a.Stake, b.Stake) })
	faults = faults[:min(len(faults), finding.MostFaults)]
	praise = praise[:min(len(praise), finding.MostPraise)]
	report.Moments = slices.Concat(faults, praise)

	report.Moves = slices.Concat(rensa.Moves, blocks.Moves)
	slices.SortFunc(report.Moves, func(a, b finding.Moment) int { return cmp.Compare(a.Tick, b.Tick) })
	return report
}

// findCause names the board that lost, and what filled it. It is given the garbage that the board held then.
func (c *swapCoach) findCause(garbage int32) *finding.Cause {
	board := &swapBoards[c.spell.board]
	seconds := max((c.outAt-c.spell.began)/logic.TicksPerSecond, 1)
	lost := &finding.Cause{Kind: board.kind, Tick: c.spell.began}
	switch {
	case c.spell.height >= board.highRows && garbage-c.spell.garbage < board.leastGarbage:
		lost.Sentence = finding.Say(board.leftHigh, c.spell.height)
	case garbage < board.leastGarbage:
		lost.Sentence = finding.Say(board.filled)
	case 2*c.spell.garbage >= garbage:
		lost.Sentence = finding.Say(board.buried, seconds, c.spell.garbage)
	default:
		lost.Sentence = finding.Say(board.clogged, garbage)
	}
	return lost
}
