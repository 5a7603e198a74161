package match

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// A fighter is one seat's part in a boss fight. Only its own buttons and the orders that it obeys can change it.
type fighter struct {
	stance      stance
	stillTicks  int32 // how long the board that has been given back stands still yet
	graceTicks  int32 // until the pending garbage falls due
	bursts      int32 // the bursts that the seat has begun
	burstPieces int32 // the pieces that it has placed in those that are over
}

// A stance says which board a fighter has on show, and whether that can be played.
type stance uint8

const (
	onOwnBoard stance = iota
	awaitingBurst
	inBurst
	afterBurst
)

// steers reports whether the seat's buttons reach its board.
func (f *fighter) steers() bool {
	return f.stance == inBurst || f.stance == onOwnBoard && f.stillTicks == 0
}

// fightBoard is a board that can fight a giant.
type fightBoard interface {
	SetHurried(hurried bool)
	SetCavingIn(cavingIn bool)
	Revive()
	EndBurst(aside logic.Board)
}

// asFightBoard names the boards' own types, because an assertion to an interface allocates now and then.
func asFightBoard(board logic.Board) fightBoard {
	if rensa, isRensa := board.(*puyo.Board); isRensa {
		return rensa
	}
	return board.(*tetro.Board)
}

// stepFighter plays a tick of one seat, and reports what it has done.
func (r *Round) stepFighter(seat int, pad logic.Pad, out *logic.Events) boss.Report {
	f := &r.fight.fighters[seat]
	board := r.Board[seat]
	before := board.Status()
	r.Status[seat].BeginTick()

	var report boss.Report
	switch {
	case f.stance == inBurst:
		board.Step(pad, 0, out)
		report.Clear = clearOf(board)
	case f.stance != onOwnBoard:
		asSwapBoard(board).StepAside(out)
		report.Clear = clearOf(board)
	case f.stillTicks > 0:
		f.stillTicks--
	default:
		report = r.stepOwnBoard(seat, pad, out)
	}
	r.updateFighterStatus(seat)

	after := board.Status()
	report.Placed = after.Pieces > before.Pieces
	report.Down = after.Outcome == logic.Lost
	report.Tray = r.ExactTray(seat).Total()
	report.InBurst = f.stance != onOwnBoard
	report.Busy = f.stance == inBurst || isResolving(board)
	return report
}

// stepOwnBoard plays a tick of a seat outside a burst, with its trick, its tray and its attack.
func (r *Round) stepOwnBoard(seat int, pad logic.Pad, out *logic.Events) (report boss.Report) {
	state := &r.Fight().Seats[seat]
	board := r.Board[seat]
	if state.ReturnTicks > 0 {
		board.Step(logic.Pad{}, 0, out)
		state.ReturnTicks--
		if state.ReturnTicks == 0 {
			r.revive(seat, out)
		}
		return report
	}

	account := &r.exchange.accounts[seat]
	unit := r.TrayUnit(seat)
	board.Step(state.Trick.Hinder(pad), account.offered()/unit, out)
	r.runFighterTimers(seat)

	status := &r.Status[seat]
	*status = board.Status()
	status.Attack *= unit
	status.Taken *= unit
	status.Spilled *= unit
	if status.Taken > 0 {
		account.noteTaken(status)
	}

	report.Clear = clearOf(board)
	report.Attack = r.cancelOwnTray(seat, out)
	report.ToppedOut = status.Outcome == logic.Lost
	if report.ToppedOut {
		state.ReturnTicks = boss.ReturnTicks
		account.writeOff()
		r.setTrick(seat, boss.NoTrick, 0)
	}
	return report
}

// runFighterTimers passes a tick of a seat's trick and of its pending garbage.
func (r *Round) runFighterTimers(seat int) {
	if state := &r.Fight().Seats[seat]; state.TrickTicks > 1 {
		state.TrickTicks--
	} else if state.Trick != boss.NoTrick {
		r.setTrick(seat, boss.NoTrick, 0)
	}

	if f := &r.fight.fighters[seat]; f.graceTicks > 0 {
		f.graceTicks--
		if f.graceTicks == 0 {
			account := &r.exchange.accounts[seat]
			account.setTray(logic.Tray{Due: account.tray().Total()})
		}
	}
}

// cancelOwnTray spends a seat's attack of this tick on its own tray, and returns what is left.
func (r *Round) cancelOwnTray(seat int, out *logic.Events) int32 {
	attack := r.Status[seat].Attack
	if attack == 0 {
		return 0
	}

	account := &r.exchange.accounts[seat]
	attack = account.applyDial(attack)
	cancelled := account.remove(attack, 0).total
	account.ledger.Made += int64(attack)
	account.ledger.Cancelled += int64(cancelled)
	account.ledger.Sent += int64(attack - cancelled)
	if cancelled > 0 {
		out.Add(logic.EventOffset, r.inTrayUnits(seat, cancelled))
	}
	return attack - cancelled
}

// updateFighterStatus brings a seat's status up to date, apart from the garbage of this tick. The score and the pieces
// of bursts count in it, but their ready-made chains do not.
func (r *Round) updateFighterStatus(seat int) {
	f := &r.fight.fighters[seat]
	shown := r.Board[seat].Status()
	status := shown
	if f.stance != onOwnBoard {
		status = r.aside[seat].Status()
		status.Score = shown.Score
		status.Chaining = shown.Chaining
		status.Danger = false
	}
	status.Pieces = shown.Pieces + f.burstPieces

	status.Attack = r.Status[seat].Attack
	status.Taken = r.Status[seat].Taken
	status.Spilled = r.Status[seat].Spilled
	r.Status[seat] = status
}

// clearOf returns what a board has begun to clear in its latest tick.
func clearOf(board logic.Board) (cleared boss.Clear) {
	if !hasCleared(board) {
		return cleared
	}
	if blocks, isBlocks := board.(*tetro.Board); isBlocks {
		last := blocks.LastClear()
		return boss.Clear{Lines: last.Lines, Streak: last.Combo + 1}
	}

	state := board.(*puyo.Board).Visible()
	popping := state.Field
	popping.Remove(popping.Filled().Without(state.Link.Popped))
	return boss.Clear{
		Puyos:   int32(state.Link.Popped.Count()),
		Garbage: int32(state.Link.Garbage.Count()),
		Colours: uint8(popping.Colours()),
		Streak:  state.Chain.Links,
	}
}

// isResolving reports whether a board's chain or its clear of lines is still playing out.
func isResolving(board logic.Board) bool {
	if blocks, isBlocks := board.(*tetro.Board); isBlocks {
		return blocks.Phase() == tetro.Clearing
	}
	return board.(*puyo.Board).Resolving()
}
